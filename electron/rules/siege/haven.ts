// The square that the party has claimed: who lives there, and what they have built.

import type { Game } from '#engine/context.ts';
import type { Goods, Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Part, Total } from '#shared/model/totals.ts';
import { totalOf } from '#shared/model/totals.ts';
import { figures } from '#world/board/board.ts';
import { isAble, isSurvivor } from '#world/characters/characters.ts';
import { defendersAt } from '../overland/square.ts';
import type { Haven } from './blocks.ts';
import { GROUND, groundOf, type JOBS, MIND, type WORK_NAMES } from './blocks.ts';

export interface Work {
  /** By item id. */
  materials: Goods;
  /** For one builder. */
  turns: number;
  most: number;
  gives: string;
}

export const WORKS: Record<(typeof WORK_NAMES)[number], Work> = {
  walls: {
    materials: { wood: 4, scrap: 2 },
    turns: 4,
    most: 2,
    gives: '+2 TT in a round here, and +2 on the outer doors and windows of its map',
  },
  'rain barrel': { materials: { scrap: 2 }, turns: 2, most: 3, gives: '2 Water each day' },
  garden: { materials: { wood: 2, water: 2 }, turns: 6, most: 3, gives: '1 Food each day, or 3 with a gardener' },
  infirmary: {
    materials: { cloth: 3, alcohol: 1 },
    turns: 3,
    most: 1,
    gives: 'Mends one scrape of each resident each day; with a medic, Injuries and Health too',
  },
  lookout: {
    materials: { wood: 3 },
    turns: 2,
    most: 1,
    gives: 'Shows hordes within 4 squares, and nobody here is caught asleep',
  },
};

export function havenOf(game: Game): { at: Place; haven: Readonly<Haven> } | undefined {
  const [site] = game.look('site', (one) => GROUND.of(one).haven !== undefined);
  const haven = GROUND.of(site).haven;
  return site && haven && { at: site.at, haven };
}

export function built({ works }: Readonly<Haven>, work: Haven['works'][number]): number {
  return works.filter((one) => one === work).length;
}

/** On its square, or indoors on its fight map. */
export function atHome(game: Game, at: Place): Character[] {
  const { haven } = groundOf(game, at);
  const indoors = haven?.map ? figures(game, (one) => one.at?.map === haven.map && isSurvivor(one)) : [];
  return [...defendersAt(game, at), ...indoors];
}

/** The party while they are there, and anyone else who has been taken in. */
export function residentsOf(game: Game, at: Place): Character[] {
  return atHome(game, at).filter((one) => one.side === 'player' || MIND.of(one).job !== undefined);
}

export function working(game: Game, at: Place, job: (typeof JOBS)[number]): Character[] {
  return residentsOf(game, at).filter((one) => MIND.of(one).job === job && isAble(game, one));
}

/** How many squares away the dead notice it. */
export function drawOf(game: Game, { at, haven }: { at: Place; haven: Readonly<Haven> }): Total {
  return totalOf(
    { label: 'a haven', value: 1 },
    { label: 'half its residents', value: Math.floor(residentsOf(game, at).length / 2) },
    { label: 'half its works', value: Math.floor(haven.works.length / 2) },
  );
}

export function shelterAt(game: Game, place: Place): Part[] {
  const { haven } = groundOf(game, place);
  return haven
    ? [
        { label: 'walls', value: 2 * built(haven, 'walls') },
        { label: 'guards', value: Math.min(2, working(game, place, 'guard').length) },
      ]
    : [];
}
