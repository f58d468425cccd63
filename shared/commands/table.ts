// The grammar of the verbs for an evening at the table.

import type { Forecast } from '../model/chances.ts';
import { returns, spec } from './command.ts';

export const OPPOSITION = spec({
  verb: 'opposition',
  summary: "Play the opposition's turn on the current map, with plain tactics",
  params: {},
});
export const REROLL = spec({
  verb: 'reroll',
  summary: 'Play the last step again with fresh dice; both tries stay in the timeline',
  params: {},
  result: returns<object>(),
});
export const FORECAST = spec({
  verb: 'forecast',
  summary: 'Play the current fight or horde many times, and keep nothing; hidden brings in those who are hiding',
  params: {
    runs: { type: 'number', label: 'Runs', keyed: true, optional: true, min: 10, max: 100_000 },
    hidden: { type: 'flag', label: 'With the hidden', optional: true },
  },
  result: returns<Forecast>(),
});
export const EXPORT_PLAYERS = spec({
  verb: 'export players',
  summary: "Write a players' copy: a new campaign file that holds only what they may know",
  params: { path: { type: 'path', label: 'File' } },
  result: returns<{ path: string }>(),
});
