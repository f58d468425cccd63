import type { Registry } from '#engine/module.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import { drawings } from '#world/drawings/drawings.ts';
import { effects } from '#world/effects/index.ts';
import { carrying } from '#world/gear/carrying.ts';
import { core } from '#world/index.ts';
import { plot } from '#world/plot/plot.ts';
import { byPost } from '#world/posts/by-post.ts';
import { darkness } from '#world/scenery/darkness.ts';
import { props } from '#world/scenery/props.ts';
import { sounds } from '#world/sounds/sounds.ts';
import { vision } from '#world/vision/vision.ts';
import { ADD_ONS, BRIDGES, RULE_SETS } from '../../rules/registry.ts';
import { shelf } from '../content/shelf.ts';
import { enlistStatLines } from '../readers/enlisting.ts';
import { showMap, typeMap } from '../readers/text-maps.ts';

export const REGISTRY: Registry = {
  general: [
    core,
    carrying,
    effects,
    darkness,
    props,
    drawings,
    sounds,
    plot,
    byPost,
    { id: 'formats', name: 'Formats', rules: [enlistStatLines, typeMap, shelf], questions: [showMap] },
  ],
  ruleSets: RULE_SETS,
  bridges: BRIDGES,
  addOns: ADD_ONS,
  vision,
};

export function summariesOf({ ruleSets }: Pick<Registry, 'ruleSets'>): RuleSetSummary[] {
  return ruleSets.map(({ id, name, summary, terrain, grid, onCeasefire, heat }) => ({
    id,
    name,
    summary,
    terrain,
    grid,
    hasFights: onCeasefire !== undefined,
    hasHeat: heat !== undefined,
  }));
}
