import type { Character } from '#shared/records.ts';
import type { Card, Condition } from '#shared/views.ts';
import { capitalised } from '#shared/words.ts';
import { governingRuleSet, modulesOf } from './campaign.ts';
import { statusOf } from './characters.ts';
import type { Game } from './game.ts';

export function cardOf(game: Game, character: Character): Card {
  const parts = modulesOf(game).flatMap((module) => module.card?.(game, character) ?? []);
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
    status,
    points: character.life === 'dead' ? undefined : governingRuleSet(game, character).points(game, character),
    meters: parts.flatMap(({ meters = [] }) => meters),
    stats: parts.flatMap(({ stats = [] }) => stats),
    conditions: [
      ...general.filter((condition) => condition !== false),
      ...parts.flatMap(({ conditions = [] }) => conditions),
    ],
  };
}
