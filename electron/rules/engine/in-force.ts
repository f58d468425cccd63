// Which rules are in force.

import { InvalidInput } from '#shared/errors.ts';
import { type Character, type GameMap, type Kind, type Records, SOLE } from '#shared/model/records.ts';
import type { Part } from '#shared/model/totals.ts';
import type { Game } from './context.ts';
import type { Circumstances, Stat } from './modifiers.ts';
import type { AddOn, Bridge, Module, Registry, RuleSet } from './module.ts';

/** A record that another points at, and that therefore exists. */
export function recordOf<K extends Kind>(game: Game, kind: K, id: string): Records[K] {
  const record = game.get(kind, id);
  if (!record) throw new InvalidInput(`The campaign refers to a ${kind} that is not there.`);
  return record;
}

export function campaignOf(game: Game): Records['campaign'] {
  return recordOf(game, 'campaign', SOLE);
}

export function clockOf(game: Game): Records['clock'] {
  return recordOf(game, 'clock', SOLE);
}

/** A rule set that this build does not have is left out, and its data is kept. */
export function ruleSetsOf(game: Game): RuleSet[] {
  const { ruleSets } = game.peek('campaign', SOLE) ?? campaignOf(game);
  return game.registry.ruleSets.filter((ruleSet) => ruleSets.includes(ruleSet.id));
}

/** All that can be switched on and off. */
export function optionalIn({ ruleSets, addOns }: Registry): (RuleSet | AddOn)[] {
  return [...ruleSets, ...addOns];
}

export function addOnsOf(game: Game): AddOn[] {
  const { ruleSets } = game.peek('campaign', SOLE) ?? campaignOf(game);
  return game.registry.addOns.filter(({ id }) => ruleSets.includes(id));
}

export function bridgesOf(game: Game): Bridge[] {
  const on = ruleSetsOf(game).map(({ id }) => id);
  return game.registry.bridges.filter((bridge) => bridge.joins(on));
}

const modules = new WeakMap<Registry, Map<string, readonly Module[]>>();
let latest: { registry: Registry; ruleSets: readonly string[]; modules: readonly Module[] } | undefined;

/** Nearly every step of a rule asks, so the list for each choice of rule sets is kept, and the last one is at hand. */
export function modulesOf(game: Game): readonly Module[] {
  const [{ registry }, { ruleSets }] = [game, game.peek('campaign', SOLE) ?? campaignOf(game)];
  if (latest?.registry === registry && latest.ruleSets === ruleSets) return latest.modules;
  const known = modules.get(registry) ?? new Map<string, readonly Module[]>();
  const list = known.get(ruleSets.join()) ?? [
    ...registry.general,
    ...ruleSetsOf(game),
    ...bridgesOf(game),
    ...addOnsOf(game),
  ];
  modules.set(registry, known.set(ruleSets.join(), list));
  latest = { registry, ruleSets, modules: list };
  return list;
}

export function turnOf(game: Game, ruleSetId: string): number {
  return clockOf(game).turns[ruleSetId] ?? 1;
}

export function sceneOf(game: Game): GameMap | undefined {
  return game.scene === null ? undefined : game.get('map', game.scene);
}

export function currentMap(game: Game): GameMap {
  const map = sceneOf(game);
  if (!map) throw new InvalidInput('There is no map yet. Make one first.');
  return map;
}

export function ruleSetOfMap(game: Game, map: GameMap): RuleSet {
  const ruleSet = game.registry.ruleSets.find(({ id }) => id === map.ruleSet);
  if (!ruleSet)
    throw new InvalidInput(`${map.name} is played under ${map.ruleSet}, a rule set that this Holdout does not have.`);
  return ruleSet;
}

/** The rules of the map that a character is on; else of the current map; else the campaign's first. */
export function governingRuleSet(game: Game, character?: Character): RuleSet {
  const ruleSets = ruleSetsOf(game);
  const map = character?.at ? game.get('map', character.at.map) : sceneOf(game);
  const ruleSet = ruleSets.find(({ id }) => id === map?.ruleSet) ?? ruleSets[0];
  if (!ruleSet) throw new InvalidInput("This Holdout has none of the campaign's rule sets.");
  return ruleSet;
}

/** The rules that a character is under, then the other rule sets, the bridges, and last what every campaign has. */
export function modulesFor(game: Game, character: Character): Module[] {
  const { general } = game.registry;
  const particular = modulesOf(game).filter((module) => !general.includes(module));
  return [...new Set([governingRuleSet(game, character), ...particular, ...general])];
}

/** What bears on a character's stat: from what every campaign has, then the rule sets, then the bridges. */
export function modifiersFor(game: Game, character: Character, stat: Stat, circumstances: Circumstances = {}): Part[] {
  const parts: Part[] = [];
  for (const { modifiers } of modulesOf(game)) {
    const own = modifiers?.(game, character, stat, circumstances);
    if (own) parts.push(...own);
  }
  return parts;
}
