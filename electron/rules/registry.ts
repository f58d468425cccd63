import type { RuleSet } from './core/game.ts';
import { skirmish } from './skirmish/index.ts';

/** A rule set is a folder beside this file, and a place in this list. */
export const RULE_SETS: readonly RuleSet[] = [skirmish];
