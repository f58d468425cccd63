import type { ReactElement } from 'react';

interface Solid {
  outline: string;
  /** The face that is up. */
  face: string;
  edges: string;
}

const HEXAGON = '50,2 92,26 92,74 50,98 8,74 8,26';
const KITE: Solid = {
  outline: '50,2 96,42 96,60 50,98 4,60 4,42',
  face: '50,2 78,58 50,76 22,58',
  edges: 'M78 58 96 60M22 58 4 60M50 76V98',
};
const CUBE: Solid = {
  outline: '16,8 84,8 92,16 92,84 84,92 16,92 8,84 8,16',
  face: '18,18 82,18 82,82 18,82',
  edges: 'M18 18 12 12M82 18 88 12M82 82 88 88M18 82 12 88',
};
const SOLIDS: Record<number, Solid> = {
  4: { outline: '50,0 100,84 0,84', face: '50,14 88,77 12,77', edges: '' },
  8: { outline: HEXAGON, face: '50,2 92,74 8,74', edges: '' },
  10: KITE,
  100: KITE,
  12: {
    outline: '50,2 78,11 96,35 96,65 78,89 50,98 22,89 4,65 4,35 22,11',
    face: '50,19 80,41 68,76 32,76 20,41',
    edges: 'M50 19V2M80 41 96 35M68 76 78 89M32 76 22 89M20 41 4 35',
  },
  20: {
    outline: HEXAGON,
    face: '50,20 80,70 20,70',
    edges: 'M50 2V20L92 26 80 70 92 74M50 20 8 26 20 70 8 74M20 70 50 98 80 70',
  },
};

export function Die({ sides, shows }: { sides: number; shows: number }): ReactElement {
  const { outline, face, edges } = SOLIDS[sides] ?? CUBE;
  return (
    <svg className="die" viewBox="-2 -2 104 104" role="img" aria-label={`d${sides}`}>
      <polygon points={outline} />
      <polygon points={face} className="up" />
      <path d={edges} />
      <text x="50" y="54" fontSize={shows > 99 ? 22 : SOLIDS[sides] ? 29 : 42}>
        {shows}
      </text>
    </svg>
  );
}
