import type { Grid, GridKind } from './grid.ts';
import { HEXES } from './hexes.ts';
import { SQUARES } from './squares.ts';

export const GRIDS: Record<GridKind, Grid> = { squares: SQUARES, hexes: HEXES };
