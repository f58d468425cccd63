// What the window lists for a character, and what pointing at a hex means. The rules decide what is allowed.

import { atOnce, byForm, onCells, towards } from '#engine/actions.ts';
import type { Game } from '#engine/context.ts';
import { governingRuleSet, sceneOf } from '#engine/in-force.ts';
import type { AvailableAction, AvailablePrompt } from '#engine/module.ts';
import { placeOf, samePlace } from '#engine/places.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { TURN } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { HEXES } from '#shared/grid/hexes.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { countOf, listOf } from '#shared/words.ts';
import { figures, figuresAt } from '#world/board/board.ts';
import { isWithinTouch, workCost } from '#world/characters/acting.ts';
import { isAble, isSurvivor, partyOf, statusOf } from '#world/characters/characters.ts';
import { weaponInHand, weaponsOf } from '#world/characters/packs.ts';
import { BODY } from './body.ts';
import { actionsLeft, actionText, FIGHT, isFighting } from './fights.ts';
import { SURVIVAL } from './gear.ts';
import { CHECK, EXTINGUISH, FALL, HAZARD, IGNITE } from './hazards.ts';
import { treatmentBy } from './panels.ts';
import { destinations, STEP } from './stepping.ts';
import { STRIKE } from './striking.ts';
import { REVIVE, TREAT } from './treatment.ts';
import { preyOn, RISE, readyZombies, ZOMBIES_ACT } from './zombies.ts';

function isFoe(one: Character, other: Character): boolean {
  return one.side !== other.side;
}

function hexActions(game: Game, character: Character, at: Place): AvailableAction[] {
  const [who, cost] = [character.name, actionText(game, character)];
  const foes = figures(game, (other) => other.at?.map === at.map && isFoe(character, other));
  foes.sort((a, b) => HEXES.distance(at, placeOf(a)) - HEXES.distance(at, placeOf(b)));
  const inHand = weaponInHand(game, character);
  const near = foes.filter((foe) => HEXES.distance(at, placeOf(foe)) <= 1);
  const isCrowded = new Set(near.map(placeOf).map(cellName)).size < near.length;
  const striking = { cost, how: 'point', otherwise: 'There is no foe on the map.' } as const;
  return [
    {
      label: `Strike with ${inHand?.name ?? 'bare hands'}`,
      ...striking,
      ...towards(STRIKE.verb, { who }, 'target', foes),
    },
    // Pointing cannot tell apart those who share a hex.
    ...(isCrowded
      ? [{ label: 'Strike one by name', cost, how: 'menu', ...towards(STRIKE.verb, { who }, 'target', near) } as const]
      : []),
    ...weaponsOf(game, character)
      .filter(({ id }) => id !== inHand?.id)
      .map(
        ({ id, name }): AvailableAction => ({
          label: `Strike with ${name}`,
          item: id,
          ...striking,
          ...towards(STRIKE.verb, { who, with: name }, 'target', foes),
        }),
      ),
    {
      label: 'Step',
      cost,
      ...onCells(STEP.verb, { who }, 'to', destinations(game, character)),
      otherwise: 'There is nowhere to go.',
    },
  ];
}

function careActions(game: Game, character: Character): AvailableAction[] {
  const who = character.name;
  const near = figures(
    game,
    (other) => other.id !== character.id && isSurvivor(other) && isWithinTouch(game, character, other),
  );
  const hurt = near.filter((other) => BODY.of(other).injuries > 0);
  const downed = near.filter((other) => BODY.of(other).downed);
  const afire = figures(
    game,
    (one) => one.id !== character.id && BODY.of(one).fire !== null && isWithinTouch(game, character, one),
  );
  return [
    ...afire.map(({ name }) =>
      atOnce(`Put out the fire on ${name}`, workCost(game, character), commandFor(EXTINGUISH, { who: name, by: who })),
    ),
    {
      label: 'Treat',
      cost: workCost(game, character),
      how: 'menu',
      partial: { verb: TREAT.verb, args: { who } },
      occasional: hurt.length === 0,
      choices: [...new Set([...hurt, ...near])].map((patient) => treatmentBy(game, character, patient)),
      otherwise: 'Nobody is beside.',
    },
    ...(downed.length > 0
      ? [
          {
            label: 'Revive',
            cost: '10 rounds',
            how: 'menu',
            ...towards(REVIVE.verb, { who }, 'patient', downed),
          } as const,
        ]
      : []),
  ];
}

export function actions(game: Game, character: Character): AvailableAction[] {
  const args = { who: character.name };
  if (character.life === 'dead')
    return [{ ...atOnce('Rise as a zombie', '', commandFor(RISE, args)), forTheDead: true }];
  const isUnder = governingRuleSet(game, character).id === SURVIVAL;
  const terms = { difficulty: '0', complexity: '1' };
  const burning = BODY.of(character).fire !== null;
  return [
    ...(burning ? [atOnce('Put the fire out', actionText(game, character), commandFor(EXTINGUISH, args))] : []),
    ...(isUnder && character.at ? hexActions(game, character, character.at) : []),
    ...(isSurvivor(character) ? careActions(game, character) : []),
    byForm('Check', actionText(game, character), { verb: CHECK.verb, args }, terms, !isUnder),
    byForm('Hazard', '', { verb: HAZARD.verb, args }, { ...terms, damage: '0' }, true),
    byForm('Fall', '', { verb: FALL.verb, args }, { feet: '20', ...terms }, true),
    ...(burning ? [] : [atOnce('Catch fire', '', commandFor(IGNITE, args), true)]),
  ];
}

export function reach(game: Game, character: Character): Sheet['reach'] {
  return isAble(game, character) && actionsLeft(game, character) > 0
    ? destinations(game, character).map((cell) => ({ cell, band: 0 }))
    : [];
}

/** A foe is struck, one still standing first. Any other hex is stepped to. */
export function point(game: Game, character: Character, place: Place): Command | undefined {
  const here = figuresAt(game, place);
  const foes = here.filter((other) => isFoe(character, other));
  const target = foes.find((foe) => isAble(game, foe)) ?? foes[0];
  if (target) return commandFor(STRIKE, { who: character.name, target: target.name });
  return samePlace(character.at, place) ? undefined : commandFor(STEP, { who: character.name, to: cellName(place) });
}

/** A fire harms only when its check is rolled, so the GM is reminded of the next one that is owed. */
export function firePrompts(game: Game): AvailablePrompt[] {
  const owesCheck = (one: Character): boolean => {
    const { fire } = BODY.of(one);
    return (
      fire !== null && !(fire.tried && isFighting(game, one)) && ['active', 'undead'].includes(statusOf(game, one))
    );
  };
  const [first] = game.all('character', owesCheck).sort(byRank);
  if (!first) return [];
  const action = atOnce('Put the fire out', '', commandFor(EXTINGUISH, { who: first.name }));
  return [{ text: `${first.name} is on fire.`, secret: first.hidden, actions: [action] }];
}

/** Players act, then monsters. The order is shown, and never enforced. */
export function roundPrompts(game: Game): AvailablePrompt[] {
  const map = sceneOf(game);
  if (map?.ruleSet !== SURVIVAL) return [];
  const zombies = preyOn(game, map).length > 0 ? readyZombies(game, map).length : 0;
  const actions = zombies > 0 ? [atOnce('Zombies act', '', commandFor(ZOMBIES_ACT, {}))] : [];
  if (!FIGHT.of(map).fight)
    return zombies > 0
      ? [{ text: `${countOf(zombies, 'zombie')} about. The first strike starts a fight.`, actions }]
      : [];
  const waiting = partyOf(game)
    .filter(
      (one) =>
        one.at?.map === map.id &&
        statusOf(game, one) === 'active' &&
        actionsLeft(game, one) > 0 &&
        (isAble(game, one) || BODY.of(one).fire !== null),
    )
    .map(({ name }) => name);
  if (waiting.length > 0) {
    const whose = waiting.length > 3 ? `${waiting.length} players` : listOf(waiting);
    return [{ text: `To act: ${whose}${zombies > 0 ? `, then ${countOf(zombies, 'zombie')}` : ''}.`, actions }];
  }
  return [
    {
      text: zombies > 0 ? 'The players have acted.' : 'Everyone has acted.',
      actions: zombies > 0 ? actions : [atOnce('Next round', '', commandFor(TURN, {}))],
    },
  ];
}
