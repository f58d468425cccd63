// What the window lists for a character, and what pointing at a square means. The rules decide what is allowed.

import { atOnce, onCells, towards } from '#engine/actions.ts';
import type { Game } from '#engine/context.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { cellName, sameCell } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { capitalised } from '#shared/words.ts';
import { figures, figuresAt, isBeside } from '#world/board/board.ts';
import { apText } from '#world/characters/acting.ts';
import { isAble } from '#world/characters/characters.ts';
import { weaponInHand, weaponsOf } from '#world/characters/packs.ts';
import { ATTACK, ATTACK_AP } from './attack.ts';
import { DETAIN, DETAIN_AP, ESCAPE, RELEASE } from './detaining.ts';
import { engagedWith } from './engagement.ts';
import { apOf, FIGHTER, SKIRMISH } from './fighter.ts';
import { AMBUSH } from './first-strike.ts';
import { CROUCH, coverBeside, destinations, GAITS, type Gait, LEAVE, LEAVING_AP, squaresOf } from './moving.ts';
import { RULINGS } from './rulings.ts';
import { ABSENT } from './turns.ts';

function mapActions(game: Game, character: Character, at: Place): AvailableAction[] {
  const who = character.name;
  const others = figures(game, (other) => other.id !== character.id && other.at?.map === at.map);
  const foes = others
    .filter(({ side }) => side !== character.side)
    .sort((a, b) => distance(at, placeOf(a)) - distance(at, placeOf(b)));
  const beside = others.filter((other) => isBeside(game, at, other.at));
  const cover = coverBeside(game, at);
  const moves = Object.values(GAITS).map((gait): AvailableAction => {
    const cells = destinations(game, character, gait).map(({ cell }) => cell);
    return {
      label: capitalised(gait.spec.verb),
      cost: apText(gait.ap),
      ...onCells(gait.spec.verb, { who }, 'to', cells),
      otherwise: 'There is nowhere to go.',
    };
  });
  return [
    {
      label: `Attack with ${weaponInHand(game, character)?.name ?? 'bare hands'}`,
      cost: apText(ATTACK_AP),
      how: 'point',
      ...towards(ATTACK.verb, { who }, 'target', foes),
      otherwise: 'There is no foe on the map.',
    },
    ...weaponsOf(game, character)
      .filter(({ id }) => id !== character.inHand)
      .map(
        ({ id, name }): AvailableAction => ({
          label: `Attack with ${name}`,
          item: id,
          cost: apText(ATTACK_AP),
          how: 'point',
          ...towards(ATTACK.verb, { who, with: name }, 'target', foes),
        }),
      ),
    ...(character.side === 'player' ? [] : [atOnce('Strike first', apText(0), commandFor(AMBUSH, { who }))]),
    ...moves,
    atOnce(cover ? `Crouch behind the ${cover}` : 'Crouch', apText(0), commandFor(CROUCH, { who })),
    {
      label: 'Detain',
      cost: apText(DETAIN_AP),
      how: 'point',
      occasional: true,
      ...towards(DETAIN.verb, { who }, 'target', beside),
      otherwise: 'Nobody is beside.',
    },
    atOnce('Leave the map', apText(LEAVING_AP), commandFor(LEAVE, { who }), true),
  ];
}

export function actions(game: Game, character: Character): AvailableAction[] {
  if (governingRuleSet(game, character).id !== SKIRMISH) return [];
  const who = character.name;
  const captivity = [
    atOnce('Try to escape', apText(RULINGS.escape.of(game)), commandFor(ESCAPE, { who })),
    atOnce('Release', apText(0), commandFor(RELEASE, { who })),
  ];
  return [
    ...(FIGHTER.of(character).detained ? captivity : []),
    ...(character.at ? mapActions(game, character, character.at) : []),

    ...(character.side === 'player' ? [atOnce('Mark absent', apText(0), commandFor(ABSENT, { who }), true)] : []),
  ];
}

function furthestGait(game: Game, character: Character): Gait | undefined {
  const ap = apOf(game, character);
  if (!isAble(game, character) || ap < GAITS.walk.ap) return undefined;
  return ap >= GAITS.run.ap && engagedWith(game, character).length === 0 ? GAITS.run : GAITS.walk;
}

export function reach(game: Game, character: Character): Sheet['reach'] {
  const gait = furthestGait(game, character);
  return gait
    ? destinations(game, character, gait).map(({ cell, steps }) => ({
        cell,
        band: steps <= squaresOf(game, character, GAITS.walk) ? 0 : 1,
      }))
    : [];
}

/** A foe is attacked; a free square is walked to, or run to when it is further. An ally means nothing. */
export function point(game: Game, character: Character, place: Place): Command | undefined {
  const who = character.name;
  const [figure] = figuresAt(game, place);
  if (figure) return figure.side === character.side ? undefined : commandFor(ATTACK, { who, target: figure.name });
  if (sameCell(placeOf(character), place)) return undefined;
  const walk = squaresOf(game, character, GAITS.walk);
  const isNear = distance(placeOf(character), place) <= walk;
  const takesARun = destinations(game, character, GAITS.run).some(
    ({ cell, steps }) => steps > walk && sameCell(cell, place),
  );
  return commandFor((isNear && !takesARun ? GAITS.walk : GAITS.run).spec, { who, to: cellName(place) });
}
