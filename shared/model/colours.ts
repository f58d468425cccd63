import type { Character } from './records.ts';

export const PLAYER_COLOURS: Record<Character['colour'], string> = {
  blue: '#6fb3e3',
  green: '#8fd3b4',
  lilac: '#d5b3f0',
  yellow: '#f0cf7d',
  pink: '#f2a9c8',
  teal: '#8fdbe3',
  indigo: '#b4bdf7',
  ivory: '#d9d3c3',
};
