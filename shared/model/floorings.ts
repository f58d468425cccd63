// What a floor can be made of. In play each is plain floor.

/** Each with the symbol that it is stored as. A text map has plain floor in their place. */
export const FLOORINGS = {
  tile: 'τ',
  mosaic: 'μ',
  lino: 'λ',
  boards: 'β',
  carpet: 'κ',
  flagstones: 'φ',
  concrete: 'γ',
  paving: 'π',
  cobbles: 'σ',
  tarmac: 'α',
  dirt: 'δ',
};

export type Flooring = keyof typeof FLOORINGS;
