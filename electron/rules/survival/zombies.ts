// The zombies' half of a round as one step, and making more of them.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { figures } from '#world/board/board.ts';
import { isAble, isSurvivor, moveTo, noteWayGone, raise, statusOf } from '#world/characters/characters.ts';
import { nearerCell, quarryOf } from '#world/tactics/tactics.ts';
import { vision } from '#world/vision/vision.ts';
import { BODY, newBody, WORST_INJURY_PENALTY } from './body.ts';
import { actionsLeft, isFighting, spendAction } from './fights.ts';
import { SURVIVAL } from './gear.ts';
import { RULINGS } from './rulings.ts';
import { destinations, footingFor } from './stepping.ts';
import { outOfReach, strikeAt } from './striking.ts';

export const ZOMBIES_ACT = spec({
  verb: 'zombies',
  summary: 'Every zombie on the current map strikes, or steps toward the nearest survivor',
  params: {},
  result: returns<{ struck: number; moved: number }>(),
});
export const RISE = spec({ verb: 'rise', summary: "One of the dead rises as the GM's zombie", params: { who: WHO } });

export function readyZombies(game: Game, map: GameMap): Character[] {
  const isHere = ({ side, hidden, at }: Character): boolean => side === 'zombie' && !hidden && at?.map === map.id;
  return figures(game, isHere).filter((zombie) => isAble(game, zombie) && actionsLeft(game, zombie) > 0);
}

export function preyOn(game: Game, map: GameMap): Character[] {
  return figures(game, (one) => isSurvivor(one) && !one.hidden && one.at?.map === map.id);
}

/** It stops beside its prey, as that is near enough to strike. */
function shamble(context: RuleContext, zombie: Character, scent: (cell: Cell) => number): Cell[] | undefined {
  const from = placeOf(zombie);
  const best = nearerCell(from, destinations(context, zombie), scent);
  // One that can get no nearer has had its go all the same, or the round would wait for it for ever.
  if (best) spendAction(context, zombie);
  else if (isFighting(context, zombie)) BODY.edit(zombie).acted = true;
  if (!best) return undefined;
  const way = shortestRoute(footingFor(context, zombie), from, best)?.cells;
  moveTo(context, zombie, { ...from, ...best });
  return way;
}

const zombiesAct = rule(ZOMBIES_ACT, (context) => {
  const map = currentMap(context);
  if (map.ruleSet !== SURVIVAL) throw new InvalidInput(`${map.name} is not a survival map.`);
  const zombies = readyZombies(context, map);
  if (zombies.length === 0) throw new InvalidInput(`No zombie on ${map.name} is ready to act.`);
  if (preyOn(context, map).length === 0)
    throw new InvalidInput(`There is nobody on ${map.name} for the zombies to go after.`);
  context.aim({ title: 'Zombies act' });
  const areSeen = zombies.some((one) => vision(context).sees(one));
  context.tell(areSeen ? 'players' : 'gm', 'zombies', say`The zombies act`, [RULINGS.zombiesAct]);
  const victimOf = (zombie: Character): Character | undefined => {
    const inReach = preyOn(context, map).filter((prey) => !outOfReach(context, zombie, prey, null));
    return inReach.find((prey) => statusOf(context, prey) === 'active') ?? inReach[0];
  };
  // Strikes come first, so that the fight has begun by the time that the others spend their action on a step.
  const others = zombies.filter((zombie) => {
    if (!isAble(context, zombie)) return false;
    const victim = victimOf(zombie);
    if (victim) strikeAt(context, zombie, victim, null);
    return !victim;
  });
  const prey = preyOn(context, map);
  const quarry = quarryOf(context, map, () => prey);
  // The nearest go first, to leave room for those behind.
  const moves = others
    .map((zombie) => ({ zombie, steps: quarry.trailOf(zombie).scent(placeOf(zombie)) }))
    .sort((a, b) => a.steps - b.steps || 0)
    .flatMap(({ zombie }) => {
      const { scent, breakIn } = quarry.trailOf(zombie);
      if (isAble(context, zombie) && actionsLeft(context, zombie) > 0 && breakIn?.()) return [];
      const way = isAble(context, zombie) && actionsLeft(context, zombie) > 0 && shamble(context, zombie, scent);
      return way ? [{ zombie, way, to: cellName(placeOf(zombie)) }] : [];
    });
  // Told apart, so that the players do not learn where those under fog have got to.
  for (const [isOpen, some] of Map.groupBy(moves, ({ zombie }) => vision(context).sees(zombie))) {
    const steps = some.flatMap(({ zombie, to }, index) => say`${index === 0 ? '' : ', '}${zombie} to ${to}`);
    context.tell('players', 'move', say`Closing in${isOpen ? '' : ', unseen'}: ${steps}`);
  }
  for (const { zombie, way } of moves) noteWayGone(context, zombie, way);
  return { struck: zombies.length - others.length, moved: moves.length };
});

const rise = rule(RISE, (context, { who }) => {
  context.require(who.life === 'dead', `${who.name} is not dead.`);
  raise(context, who, say`${who} rises`, [RULINGS.risen]);
});

export function becomeZombie(_: RuleContext, character: Character): void {
  const injuries = Math.floor(Math.min(WORST_INJURY_PENALTY, BODY.of(character).injuries) / 2);
  Object.assign(BODY.edit(character), { ...newBody(), injuries });
}

export const ZOMBIE_RULES: Rule[] = [zombiesAct, rise];
