// The zombies' half of a round as one step, and making more of them.

import { rule } from '#core/arguments.ts';
import { currentMap } from '#core/campaign.ts';
import { isAble, isSurvivor, moveTo, raise, statusOf } from '#core/characters.ts';
import type { Game, Play, Rule } from '#core/game.ts';
import { figures, placeOf } from '#core/maps.ts';
import { say } from '#core/say.ts';
import { nearerCell, scentOf } from '#core/tactics.ts';
import { isSeen } from '#core/visibility.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character, GameMap } from '#shared/records.ts';
import { BODY, newBody, SURVIVAL, WORST_INJURY_PENALTY } from './body.ts';
import { isFighting } from './fights.ts';
import { RULINGS } from './rulings.ts';
import { destinations } from './stepping.ts';
import { outOfReach, strikeAt } from './striking.ts';

export const ZOMBIES_ACT = spec({
  verb: 'zombies',
  summary: 'Every zombie on the current map strikes, or steps toward the nearest survivor',
  params: {},
});
export const RISE = spec({ verb: 'rise', summary: "One of the dead rises as the GM's zombie", params: { who: WHO } });

export function readyZombies(game: Game, map: GameMap): Character[] {
  const isHere = ({ side, hidden, at }: Character): boolean => side === 'zombie' && !hidden && at?.map === map.id;
  return figures(game, isHere).filter((zombie) => isAble(game, zombie) && !BODY.of(zombie).acted);
}

export function preyOn(game: Game, map: GameMap): Character[] {
  return figures(game, (one) => isSurvivor(one) && !one.hidden && one.at?.map === map.id);
}

/** It stops beside its prey, as that is near enough to strike. */
function shamble(play: Play, zombie: Character, scent: (cell: Cell) => number): string | undefined {
  const from = placeOf(zombie);
  const best = nearerCell(from, destinations(play, zombie), scent);
  // One that can get no nearer has had its go all the same, or the round would wait for it for ever.
  if (isFighting(play, zombie)) BODY.edit(zombie).acted = true;
  if (!best) return undefined;
  moveTo(play, zombie, { ...from, ...best });
  return cellName(best);
}

const zombiesAct = rule(ZOMBIES_ACT, (play) => {
  const map = currentMap(play);
  if (map.ruleSet !== SURVIVAL) throw new Mistake(`${map.name} is not a survival map.`);
  const zombies = readyZombies(play, map);
  if (zombies.length === 0) throw new Mistake(`No zombie on ${map.name} is ready to act.`);
  if (preyOn(play, map).length === 0) throw new Mistake(`There is nobody on ${map.name} for the zombies to go after.`);
  play.aim({ title: 'Zombies act' });
  const told = {
    rulings: [RULINGS.zombiesAct],
    ...(zombies.some((one) => isSeen(play, one)) ? {} : { audience: 'gm' as const }),
  };
  play.tell('zombies', say`The zombies act`, told);
  const victimOf = (zombie: Character): Character | undefined => {
    const inReach = preyOn(play, map).filter((prey) => !outOfReach(play, zombie, prey, null));
    return inReach.find((prey) => statusOf(play, prey) === 'active') ?? inReach[0];
  };
  // Strikes come first, so that the fight has begun by the time that the others spend their action on a step.
  const others = zombies.filter((zombie) => {
    const victim = victimOf(zombie);
    if (victim) strikeAt(play, zombie, victim, null);
    return !victim;
  });
  const scent = scentOf(play, map, preyOn(play, map));
  // The nearest go first, to leave room for those behind.
  const moves = others
    .sort((a, b) => scent(placeOf(a)) - scent(placeOf(b)) || 0)
    .flatMap((zombie) => {
      const to = shamble(play, zombie, scent);
      return to ? [{ zombie, to }] : [];
    });
  // Told apart, so that the players do not learn where those under fog have got to.
  for (const [isOpen, some] of Map.groupBy(moves, ({ zombie }) => isSeen(play, zombie))) {
    const steps = some.flatMap(({ zombie, to }, index) => say`${index === 0 ? '' : ', '}${zombie} to ${to}`);
    play.tell('move', say`Closing in${isOpen ? '' : ', unseen'}: ${steps}`);
  }
  return { struck: zombies.length - others.length, moved: moves.length };
});

const rise = rule(RISE, (play, { who }) => {
  play.require(who.life === 'dead', `${who.name} is not dead.`);
  raise(play, who, say`${who} rises`, { rulings: [RULINGS.risen] });
});

export function becomeZombie(_: Play, character: Character): void {
  const injuries = Math.floor(Math.min(WORST_INJURY_PENALTY, BODY.of(character).injuries) / 2);
  Object.assign(BODY.edit(character), { ...newBody(), injuries });
}

export const ZOMBIE_RULES: Rule[] = [zombiesAct, rise];
