import { CLOCK } from './commands/clock.ts';
import { GEAR, gearOffers } from './commands/gear.ts';
import { LIBRARY } from './commands/library.ts';
import { MAPPING } from './commands/mapping.ts';
import { roll } from './commands/rolling.ts';
import { ROSTER } from './commands/roster.ts';
import { CORE_RULINGS } from './core-rulings.ts';
import type { Module } from './game.ts';
import { QUESTIONS } from './questions.ts';

export const core: Module = {
  id: 'core',
  name: 'Every rule set',
  rules: [...MAPPING, ...ROSTER, ...GEAR, ...CLOCK, roll, ...LIBRARY],
  questions: QUESTIONS,
  rulings: Object.values(CORE_RULINGS),
  offers: gearOffers,
};
