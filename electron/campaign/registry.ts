import type { Registry } from '#core/game.ts';
import { core } from '#core/index.ts';
import type { RuleSetSummary } from '#shared/views.ts';
import { RULE_SETS } from '../rules/registry.ts';
import { enlistStatLines } from './enlisting.ts';

export const REGISTRY: Registry = {
  general: [core, { id: 'formats', name: 'Formats', rules: [enlistStatLines] }],
  ruleSets: RULE_SETS,
};

export function summariesOf({ ruleSets }: Pick<Registry, 'ruleSets'>): RuleSetSummary[] {
  return ruleSets.map(({ id, name, summary, terrain }) => ({ id, name, summary, terrain }));
}
