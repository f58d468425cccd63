import type { AddOn, Bridge, RuleSet } from '#engine/module.ts';
import { infectionBridge } from './bridges/infection.ts';
import { penaltyBridge } from './bridges/penalty.ts';
import { woundsBridge } from './bridges/wounds.ts';
import { zoomBridge } from './bridges/zoom/zoom.ts';
import { overland } from './overland/index.ts';
import { siege } from './siege/index.ts';
import { skirmish } from './skirmish/index.ts';
import { survival } from './survival/index.ts';

/** A rule set is a folder beside this file, and a place in this list. */
export const RULE_SETS: readonly RuleSet[] = [skirmish, overland, survival];

/** Each is in force only in a campaign that has the rule sets that it joins. */
export const BRIDGES: readonly Bridge[] = [penaltyBridge, woundsBridge, infectionBridge, zoomBridge];

export const ADD_ONS: readonly AddOn[] = [siege];
