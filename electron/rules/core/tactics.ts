// What every rule set's plain tactics have in common: the two sides, and closing in.
import { OPPOSITION } from '#shared/commands/table.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { withinSteps } from '#shared/grid/route.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, GameMap } from '#shared/records.ts';
import { someOf } from '#shared/words.ts';
import { rule } from './arguments.ts';
import { currentMap, ruleSetOfMap } from './campaign.ts';
import { statusOf } from './characters.ts';
import type { Game, Play, Tactics } from './game.ts';
import { figures, layoutOf, placeOf } from './maps.ts';

const SIDES_STATED =
  'NPCs and zombies are the opposition, except an NPC who shares a group with a player character. The party acts first. Nobody heals, takes cover or flees.';

/** They are still in the fight. */
export function isStanding(game: Game, character: Character): boolean {
  const status = statusOf(game, character);
  return status === 'active' || status === 'undead';
}

/** The hidden are biding their time, and are on neither side. */
function sidesOn(game: Game, { id }: GameMap): Record<'party' | 'opposition', Character[]> {
  const present = figures(game, ({ at, hidden }) => at?.map === id && !hidden);
  const groups = present.flatMap(({ side, group }) => (side === 'player' && group ? [group] : []));
  const isFriend = ({ side, group }: Character): boolean =>
    side === 'player' || (side === 'npc' && groups.includes(group));
  return { party: present.filter(isFriend), opposition: present.filter((one) => !isFriend(one)) };
}

/** The steps from each cell to the nearest of them, over the terrain alone. */
export function scentOf(game: Game, map: GameMap, prey: readonly Character[]): (cell: Cell) => number {
  const starts = prey.map(placeOf);
  const { width, height } = map;
  const stepsAt = new Float32Array(width * height).fill(Number.POSITIVE_INFINITY);
  for (const { cell, steps } of withinSteps(layoutOf(game, map), starts, width * height))
    stepsAt[cell.y * width + cell.x] = steps;
  for (const { x, y } of starts) stepsAt[y * width + x] = 0;
  return ({ x, y }) => stepsAt[y * width + x] ?? Number.POSITIVE_INFINITY;
}

/** The cell that is nearest the prey, if any is nearer than `from`. Beside them is near enough. */
export function nearerCell(from: Cell, cells: readonly Cell[], scent: (cell: Cell) => number): Cell | undefined {
  const nearness = (cell: Cell): number => Math.max(1, scent(cell));
  const best = cells.reduce((sofar, cell) => (nearness(cell) < nearness(sofar) ? cell : sofar), from);
  return best === from ? undefined : best;
}

/** One figure's foes who are still standing, and the way to them. */
export interface Quarry {
  foes(): Character[];
  scent(cell: Cell): number;
}

/** Tactics for a map of figures. `fight` plays one character's whole turn, and answers whether they did anything. */
export function figureTactics(
  statement: string,
  fight: (play: Play, who: Character, quarry: Quarry) => boolean,
): Tactics {
  return {
    statement: `${statement} ${SIDES_STATED}`,
    party: (game, map) => sidesOn(game, map).party,
    threat(game, map) {
      const names = sidesOn(game, map).opposition.flatMap((one) => (isStanding(game, one) ? [one.name] : []));
      return someOf(names);
    },
    act(play, map, side) {
      const sides = sidesOn(play, map);
      let foes = sides[side === 'party' ? 'opposition' : 'party'];
      let trail: { foes: number; scent: Quarry['scent'] } | undefined;
      const quarry: Quarry = {
        foes() {
          foes = foes.filter((foe) => isStanding(play, foe));
          return foes;
        },
        scent(cell) {
          if (trail?.foes !== foes.length) trail = { foes: foes.length, scent: scentOf(play, map, foes) };
          return trail.scent(cell);
        },
      };
      return sides[side].filter((who) => fight(play, who, quarry)).length > 0;
    },
  };
}

export const opposition = rule(OPPOSITION, (play) => {
  const map = currentMap(play);
  const { tactics } = ruleSetOfMap(play, map);
  if (!tactics.threat(play, map)) throw new Mistake(`Nothing in the open opposes the party on ${map.name}.`);
  if (!tactics.party(play, map).some((one) => isStanding(play, one)))
    throw new Mistake(`Nobody of the party is standing on ${map.name}.`);
  if (!tactics.act(play, map, 'opposition'))
    throw new Mistake('The opposition can do nothing more this turn: it has acted, or cannot get any nearer.');
});
