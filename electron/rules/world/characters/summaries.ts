import type { Game } from '#engine/context.ts';
import { governingRuleSet, modulesFor } from '#engine/in-force.ts';
import type { Character } from '#shared/model/records.ts';
import type { CharacterSummary, Condition, OfGame } from '#shared/views/characters.ts';
import { capitalised } from '#shared/words.ts';
import { statusOf } from './characters.ts';

export function summaryOf(game: Game, character: Character): CharacterSummary {
  const parts = modulesFor(game, character).map((module) => ({
    name: module.name,
    ...module.summarise?.(game, character),
  }));
  const tagged = <T>(name: string, list: T[] = []): OfGame<T>[] => list.map((one) => ({ ...one, game: name }));
  const status = statusOf(game, character);
  const general: (Condition | false)[] = [
    status !== 'active' && {
      label: capitalised(status),
      tone: 'warning',
      mark: status === 'dead' || status === 'undead' ? undefined : '!',
    },
    character.hidden && { label: 'Hidden from players', tone: 'secret' },
    character.hunger > 0 && { label: `Hunger ${character.hunger}`, tone: 'plain' },
    character.thirst > 0 && { label: `Thirst ${character.thirst}`, tone: 'plain' },
  ];
  return {
    id: character.id,
    game: governingRuleSet(game, character).name,
    status,
    points: character.life === 'dead' ? undefined : governingRuleSet(game, character).points(game, character),
    meters: parts.flatMap(({ name, meters }) => tagged(name, meters)),
    tallies: parts.flatMap(({ name, tallies }) => tagged(name, tallies)),
    stats: parts.flatMap(({ name, stats }) => tagged(name, stats)),
    conditions: [
      ...general.filter((condition) => condition !== false),
      ...parts.flatMap(({ conditions = [] }) => conditions),
    ],
  };
}
