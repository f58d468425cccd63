// What is outside each kind of building.

import type { Size } from '../../grid/cell.ts';
import type { Flooring } from '../../model/floorings.ts';
import { BACK, type Furniture, lining, near, RIGHT, ranks, strewn } from './designs.ts';
import type { BuildingKind } from './interiors.ts';
import { LOOT } from './rooms.ts';

export interface Premises {
  /** One is chosen. */
  signs: readonly string[];
  /** The yard is beside the building, and takes this share of the frontage. */
  yard: { share: number; floor?: Flooring; furniture: readonly Furniture[] };
  /** Between the building and the pavement. */
  forecourt?: { floor: Flooring; furniture: readonly Furniture[] };
  /** It stands on the far side of the yard. */
  outbuilding?: BuildingKind;
  /** On the road, besides the cars. */
  traffic?: readonly Furniture[];
  /** Of its map, if that is not the usual. */
  size?: Size;
  /** A dirt track in place of the street. */
  isRural?: boolean;
}

const ALLEY: Premises['yard'] = {
  share: 0.14,
  floor: 'cobbles',
  furniture: [
    near('dumpster', 1, 0.1, { turn: 1, loot: LOOT.rubbish }),
    near('bins', 1, 0.4, { loot: LOOT.rubbish }),
    near('barrel', 1, 0.6),
    near('bins', 1, 0.8),
    strewn('litter', 12),
  ],
};

function carPark(type: 'car' | 'patrol' | 'ambulance', loot: readonly string[]): Premises['yard'] {
  return {
    share: 0.2,
    floor: 'tarmac',
    furniture: [
      near('dumpster', 1, 0, { loot: LOOT.rubbish }),
      ranks(type, [0.3, 0.2, 1, 0.9], [9, 3], { turn: 2, loot }),
      near('streetlight', 1, 0.45, { turn: 1, lamp: 3 }),
      strewn('oil', 25),
    ],
  };
}

const AMBULANCE = near('ambulance', 0.2, 0.3, { turn: 2, loot: LOOT.emergency });

export const PREMISES = {
  pharmacy: { signs: ['Pharmacy'], size: { width: 25, height: 17 }, yard: ALLEY, traffic: [AMBULANCE] },
  grocer: {
    signs: ['Grocer', 'Food Market'],
    yard: { ...ALLEY, furniture: [...ALLEY.furniture, strewn('trolley', 16)] },
  },
  police: {
    signs: ['Police'],
    yard: carPark('patrol', LOOT.arms),
    traffic: [near('patrol', 0.4, 0.2, { loot: LOOT.arms })],
  },
  clinic: { signs: ['Clinic'], yard: carPark('ambulance', LOOT.emergency), traffic: [AMBULANCE] },
  school: {
    signs: ['School'],
    yard: {
      share: 0.17,
      floor: 'tarmac',
      furniture: [
        near('hopscotch', 0.5, 0.45),
        lining('fence', [RIGHT]),
        near('bench', 0.5, 0),
        near('bench', 0.5, 0.8),
      ],
    },
    traffic: [near('bus', 0.3, 0.2, { loot: LOOT.school })],
  },
  garage: {
    signs: ['Garage', 'Fuel & Motors'],
    yard: {
      share: 0.2,
      floor: 'dirt',
      furniture: [
        lining('fence', [RIGHT]),
        ranks('car', [0.1, 0, 0.8, 0.8], [9, 3], { wrecked: 0.6, loot: LOOT.tools }),
        strewn('tyres', 12),
      ],
    },
    forecourt: {
      floor: 'tarmac',
      furniture: [
        near('pump', 0.66, 0.5, { loot: LOOT.fuel }),
        near('pump', 0.82, 0.5, { loot: LOOT.fuel }),
        near('car', 0.75, 1, { loot: LOOT.car }),
        strewn('oil', 16),
      ],
    },
  },
  church: {
    signs: ["St Anne's Church", "St Jude's Church", 'Hope Church'],
    yard: {
      share: 0.24,
      furniture: [lining('fence', [RIGHT]), near('tree', 0.6, 0), ranks('grave', [0.1, 0.1, 0.9, 1], [2, 2])],
    },
  },
  farm: {
    signs: ['Hill Farm', 'Oak Farm', 'Mill Farm'],
    yard: {
      share: 0.28,
      floor: 'dirt',
      furniture: [lining('fence', [BACK]), ranks('crops', [0.08, 0.12, 0.92, 1], [3, 1], { loot: ['Raw Food*2'] })],
    },
    forecourt: { floor: 'dirt', furniture: [near('tractor', 0.5, 0.6, { loot: LOOT.fuel }), strewn('hay', 22)] },
    outbuilding: 'barn',
    isRural: true,
  },
  flats: { signs: ['Elm Court Flats', 'Park View Flats'], yard: ALLEY },
} satisfies Partial<Record<BuildingKind, Premises>>;

export type FurnishedKind = keyof typeof PREMISES;
