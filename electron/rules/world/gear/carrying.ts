// Carrying someone who cannot walk.

import { z } from 'zod';
import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import type { Module } from '#engine/module.ts';
import { placeOf, samePlace } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import { commandFor, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { figuresAt, placesAround } from '../board/board.ts';
import { roomNear } from '../board/room.ts';
import { depart, isWithinTouch, payForWork, requireBeside, workCost } from '../characters/acting.ts';
import { isStanding, isSurvivor, moveTo } from '../characters/characters.ts';
import { CORE_RULINGS } from '../characters/rulings.ts';

const ID = 'carrying';

const CARRY = spec({
  verb: 'carry',
  summary: 'Pick up someone beside who cannot act; they go wherever the bearer does',
  params: { who: WHO, patient: { type: 'character', label: 'Whom' } },
});
const SET_DOWN = spec({ verb: 'lower', summary: 'Set down whoever they carry', params: { who: WHO } });

const BURDEN = defineBlock(ID, z.strictObject({ carries: z.string() }), () => ({ carries: '' }));

/** It ends by itself when the two are parted, the bearer falls or the other gets up. */
function burdenOf(game: Game, bearer: Character, at = bearer.at): Character | undefined {
  const { carries } = BURDEN.of(bearer);
  const burden = carries ? game.get('character', carries) : undefined;
  return burden && samePlace(burden.at, at) && !isStanding(game, burden) && isStanding(game, bearer)
    ? burden
    : undefined;
}

const carry = rule(CARRY, (context, { who, patient }) => {
  if (who.id === patient.id) throw new InvalidInput(`${who.name} cannot carry themselves.`);
  if (isStanding(context, patient)) throw new InvalidInput(`${patient.name} can walk.`);
  const [place, other] = [placeOf(who), burdenOf(context, who)];
  context.require(!other, `${who.name} is carrying ${other?.name} already.`);
  payForWork(context, who);
  requireBeside(context, who, patient);
  for (const bearer of context.all('character', (one) => BURDEN.of(one).carries === patient.id))
    delete bearer.blocks[ID];
  BURDEN.edit(who).carries = patient.id;
  moveTo(context, patient, place);
  context.tell('players', 'move', say`${who} picks up ${patient}`, [CORE_RULINGS.carrying]);
});

const setDown = rule(SET_DOWN, (context, { who }) => {
  const burden = burdenOf(context, who);
  if (!burden) throw new InvalidInput(`${who.name} is carrying nobody.`);
  const at = placeOf(who);
  delete who.blocks[ID];
  context.place(burden, null);
  moveTo(context, burden, roomNear(context, at, 1)[0] ?? at);
  context.tell('players', 'move', say`${who} sets ${burden} down at ${cellName(placeOf(burden))}`);
});

export const carrying: Module = {
  id: ID,
  name: 'Every rule set',
  rules: [carry, setDown],
  blocks: { character: BURDEN },
  modifiers(game, character, { names }) {
    const burden = names.includes('speed') ? burdenOf(game, character) : undefined;
    return burden && [{ label: `carrying ${burden.name}`, value: -1 }];
  },
  summarise(game, character) {
    const burden = burdenOf(game, character);
    return { conditions: burden ? [{ label: `Carrying ${burden.name}`, tone: 'plain' }] : [] };
  },
  actions(game, character) {
    const { at, name: who } = character;
    const burden = burdenOf(game, character);
    if (burden) return [atOnce(`Set ${burden.name} down`, '', commandFor(SET_DOWN, { who }))];
    const near = at ? [at, ...placesAround(game, at)].flatMap((place) => figuresAt(game, place)) : [];
    return near
      .filter(
        (one) =>
          one.id !== character.id && isSurvivor(one) && !isStanding(game, one) && isWithinTouch(game, character, one),
      )
      .map(({ name }) => atOnce(`Carry ${name}`, workCost(game, character), commandFor(CARRY, { who, patient: name })));
  },
  onMoved(context, bearer, from) {
    const burden = burdenOf(context, bearer, from);
    if (burden) depart(context, burden, bearer.at);
    if (!burden || !bearer.at) delete bearer.blocks[ID];
  },
};
