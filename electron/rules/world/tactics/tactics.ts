// What every rule set's plain tactics have in common: the two sides, and closing in.

import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { currentMap, modulesOf, ruleSetOfMap } from '#engine/in-force.ts';
import type { Tactics } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { OPPOSITION } from '#shared/commands/table.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { LONGEST_MAP_SIDE } from '#shared/grid/cell.ts';
import { stepsToNearest } from '#shared/grid/route.ts';
import type { Held } from '#shared/model/kinds/effect.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { fold, someOf } from '#shared/words.ts';
import { figures, layoutOf } from '../board/board.ts';
import { isStanding } from '../characters/characters.ts';
import { hasEffects } from '../characters/effects.ts';
import type { Trail } from '../characters/hooks.ts';

const SIDES_STATED =
  'NPCs and zombies are the opposition, except an NPC who shares a group with a player character. The party acts first. Nobody heals, takes cover or flees.';

/** The hidden are biding their time, and are on neither side. */
export function sidesOn(game: Game, { id }: GameMap): Record<'party' | 'opposition', Character[]> {
  const present = figures(game, ({ at, hidden }) => at?.map === id && !hidden);
  const groups = present.flatMap(({ side, group }) => (side === 'player' && group ? [group] : []));
  const attitudes = new Map(game.look('group', () => true).map(({ name, attitude }) => [fold(name), attitude]));
  const attitudeOf = ({ side, group }: Character): string => {
    if (side !== 'npc') return side === 'player' ? 'allied' : 'hostile';
    return groups.includes(group) ? 'allied' : (attitudes.get(fold(group)) ?? 'hostile');
  };
  const { allied = [], hostile = [] } = Object.groupBy(present, attitudeOf);
  return { party: allied, opposition: hostile };
}

/** More than any walk. */
const BEHIND_A_DOOR = LONGEST_MAP_SIDE ** 2;

/** The steps from each cell to the nearest of them, over the terrain alone. With no way open, it leads to a shut door. */
function scentOf(game: Game, map: GameMap, prey: readonly Character[]): (cell: Cell) => number {
  const [{ width }, starts] = [map, prey.map(placeOf)];
  const direct = stepsToNearest(layoutOf(game, map), starts);
  let throughDoors: Float32Array | undefined;
  return ({ x, y }) => {
    const steps = direct[y * width + x] ?? Number.POSITIVE_INFINITY;
    if (Number.isFinite(steps)) return steps;
    throughDoors ??= stepsToNearest(layoutOf(game, map, 'doorless'), starts);
    return BEHIND_A_DOOR + (throughDoors[y * width + x] ?? Number.POSITIVE_INFINITY);
  };
}

/** The cell that is nearest the prey, if any is nearer than `from`. Beside them is near enough. */
export function nearerCell(from: Cell, cells: readonly Cell[], scent: (cell: Cell) => number): Cell | undefined {
  let best: Cell | undefined;
  let least = scent(from);
  for (const cell of cells) {
    const steps = Math.max(1, scent(cell));
    if (steps < least) [best, least] = [cell, steps];
  }
  return best;
}

/** The living keep out of a zone that they can see would hurt them. */
export function safeCells(game: Game, who: Character, cells: Cell[]): Cell[] {
  if (who.side === 'zombie' || !hasEffects(game)) return cells;
  const hurts = ({ id }: Held): boolean => {
    const effect = game.peek('effect', id);
    return (
      effect !== undefined &&
      !effect.secret &&
      effect.consequences.some(({ verb }) => verb === 'hurt' || verb === 'ignite')
    );
  };
  return cells.filter((cell) => !game.peek('site', siteId({ ...placeOf(who), ...cell }))?.effects?.some(hurts));
}

/** One figure's foes who are still standing, and its way to them. */
export interface Quarry {
  foes(): Character[];
  trailOf(who: Character): Trail;
}

export function quarryOf(context: RuleContext, map: GameMap, foes: () => Character[]): Quarry {
  const senses = modulesOf(context).flatMap(({ trails }) => trails?.(context, map, foes) ?? []);
  let plain: { foes: number; scent: Trail['scent'] } | undefined;
  const known = (): Trail => {
    const prey = foes();
    if (plain?.foes !== prey.length) plain = { foes: prey.length, scent: scentOf(context, map, prey) };
    return plain;
  };
  return { foes, trailOf: (who) => senses.map((sense) => sense(who)).find(Boolean) ?? known() };
}

/** Tactics for a map of figures. `fight` plays one character's whole turn, and answers whether they did anything. */
export function figureTactics(
  statement: string,
  fight: (context: RuleContext, who: Character, quarry: Quarry) => boolean,
): Tactics {
  return {
    statement: `${statement} ${SIDES_STATED}`,
    party: (game, map) => sidesOn(game, map).party,
    threat(game, map) {
      const names = sidesOn(game, map).opposition.flatMap((one) => (isStanding(game, one) ? [one.name] : []));
      const coming = modulesOf(game).reduce(
        (sum, { reserves }) => sum + (reserves?.(game.peek('map', map.id) ?? map) ?? 0),
        0,
      );
      return [someOf(names), coming > 0 && `${coming} more to come`].filter(Boolean).join(', and ');
    },
    act(context, map, side) {
      const sides = sidesOn(context, map);
      let foes = sides[side === 'party' ? 'opposition' : 'party'];
      const quarry = quarryOf(context, map, () => {
        foes = foes.filter((foe) => isStanding(context, foe));
        return foes;
      });
      const tends = (who: Character): boolean => modulesOf(context).some(({ tendSelf }) => tendSelf?.(context, who));
      return sides[side].filter((who) => [tends(who), fight(context, who, quarry)].includes(true)).length > 0;
    },
  };
}

export const opposition = rule(OPPOSITION, (context) => {
  const map = currentMap(context);
  const { tactics } = ruleSetOfMap(context, map);
  if (!tactics.threat(context, map)) throw new InvalidInput(`Nothing in the open opposes the party on ${map.name}.`);
  if (!tactics.party(context, map).some((one) => isStanding(context, one)))
    throw new InvalidInput(`Nobody of the party is standing on ${map.name}.`);
  if (!tactics.act(context, map, 'opposition'))
    throw new InvalidInput('The opposition can do nothing more this turn: it has acted, or cannot get any nearer.');
});
