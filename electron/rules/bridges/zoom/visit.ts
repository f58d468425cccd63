// What a fight map remembers while it stands for a square of the town.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import { isStanding } from '#world/characters/characters.ts';

export const ID = 'zoom';
export const ZOOM = withSwitch(
  house(
    'bridge.zoom',
    'A horde can be fought on a skirmish or survival map',
    'Guns use Ammo as in town. On return the kills count toward levels, and the zombies still standing are the horde. If they attacked, that was its round for the turn.',
  ),
  true,
);

const visitSchema = z.strictObject({
  square: z.strictObject({ map: z.string(), x: z.int().min(0), y: z.int().min(0) }),
  party: z.array(z.string()),
  /** Those who were on the map before, and stay on it. */
  residents: z.array(z.string()),
  zombies: z.array(z.string()),
  /** By the killer's id. */
  kills: z.record(z.string(), z.int().min(0)),
  fought: z.boolean(),
  /** The zombies have attacked, which is their round for the turn. */
  answered: z.boolean().optional(),
  /** The map was made for this, and goes again if nothing happens on it. */
  generated: z.boolean(),
  /** Those who have yet to come, how many are on the map at once, and where they come in. */
  waves: z
    .strictObject({ left: z.int().min(0), size: z.int().min(1), x: z.int().min(0), y: z.int().min(0) })
    .optional(),
});
type Visit = z.infer<typeof visitSchema>;

/** A fight map has this block only while it stands for a square. */
export const VISIT = defineBlock<Visit>(ID, visitSchema, () => ({
  square: { map: '', x: 0, y: 0 },
  party: [],
  residents: [],
  zombies: [],
  kills: {},
  fought: false,
  generated: false,
}));

export function isVisited(map: GameMap): boolean {
  return ID in map.blocks;
}

/** The square of the town that a fight map stands for, while it does. */
export function squareOfFight(map: Readonly<GameMap>): Place | undefined {
  return isVisited(map) ? VISIT.of(map).square : undefined;
}

export function standingIn(game: Game, map: GameMap): number {
  return VISIT.of(map)
    .zombies.flatMap((id) => game.get('character', id) ?? [])
    .filter((zombie) => isStanding(game, zombie)).length;
}
