import { z } from 'zod';
import { byForm } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, Rule } from '#engine/context.ts';
import { writeFields } from '#engine/fields.ts';
import { governingRuleSet, modulesOf } from '#engine/in-force.ts';
import { findNamed } from '#engine/lookup.ts';
import type { AvailableAction } from '#engine/module.ts';
import { names, say } from '#engine/say.ts';
import { livingAmong } from '#engine/targets.ts';
import { commandFor } from '#shared/commands/command.ts';
import { ADD, KILL, REMOVE, REPLACE, SET } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { roomNear } from '../board/room.ts';
import { createCharacter, kill, moveTo, partyOf, removeCharacter, startingGear } from '../characters/characters.ts';
import { arrivalOf } from '../vision/vision.ts';
import { newcomerName } from './recruiting.ts';
import { sheetFields } from './sheet-fields.ts';

const add = rule(ADD, (context, { name, side = 'player', gear }, fields) => {
  const character = createCharacter(context, name, side, gear ?? (side === 'player' ? startingGear(context) : {}));
  writeFields(context, character, sheetFields(context, character), fields);
  if (character.at && character.life !== 'dead')
    governingRuleSet(context, character).checkStanding?.(context, character, character.at);
  for (const { text, fine } of modulesOf(context).flatMap((module) => module.vet?.(character) ?? []))
    context.require(fine, text);
  const arrives = side === 'player' ? 'joins the party' : character.at ? 'appears' : 'is added to the roster';
  context.tell(
    arrivalOf(character),
    'add',
    say`${character} ${arrives}${character.at ? ` at ${cellName(character.at)}` : ''}`,
  );
});

const set = rule(SET, (context, { who: group }, fields) => {
  if (fields.length === 0) throw new InvalidInput('Say what to set, as in health=80.');
  const isPlacing = fields.length === 1 && fields[0]?.[0] === 'at';
  for (const who of group) {
    const changes = writeFields(context, who, sheetFields(context, who), fields);
    const placed = who.at ? `is placed at ${cellName(who.at)}` : 'is taken off the map';
    context.tell('gm', 'set', say`${who} ${isPlacing ? placed : changes}`);
  }
});

const remove = rule(REMOVE, (context, { who: group }) => {
  context.tell('gm', 'remove', say`${names(group, ['is', 'are'])} removed from the roster`);
  for (const who of group) removeCharacter(context, who);
});

const slay = rule(KILL, (context, { who }) => {
  for (const one of livingAmong(who.characters)) kill(context, one, 'The GM said so');
});

export const LOSS = defineBlock('core', z.strictObject({ replaced: z.boolean() }), () => ({ replaced: false }));

function isLost({ life, side }: Character): boolean {
  return life === 'undead' || (life === 'dead' && side === 'player');
}

const replace = rule(REPLACE, (context, { who: lost, name, at }) => {
  context.require(isLost(lost), `${lost.name} is not a player character who has died or turned.`);
  context.require(!LOSS.of(lost).replaced, `${lost.name} has been replaced already.`);
  LOSS.edit(lost).replaced = true;
  const placed = partyOf(context).filter(({ at }) => at);
  const meeting = at ?? (placed.find((one) => one.at?.map === lost.at?.map) ?? placed[0] ?? lost).at;
  const namesake = name === undefined ? undefined : findNamed(context, 'character', name);
  const promoted =
    namesake?.side === 'npc' && namesake.life === 'alive'
      ? Object.assign(namesake, { side: 'player', hidden: false })
      : undefined;
  const successor =
    promoted ?? createCharacter(context, name ?? newcomerName(context), 'player', startingGear(context));
  Object.assign(successor, { player: lost.player, forumName: lost.forumName, group: lost.group });
  if (!promoted) for (const module of modulesOf(context)) module.onReplaced?.(successor, lost);
  const [place] = meeting && (at || !successor.at) ? roomNear(context, meeting, 1) : [];
  if (place) moveTo(context, successor, place);
  context.tell(
    'players',
    'add',
    say`${successor} joins the party${place ? ` at ${cellName(place)}` : ''}, in place of ${lost}`,
  );
});

export function replacementActions(game: Game, character: Character): AvailableAction[] {
  if (!isLost(character) || LOSS.of(character).replaced) return [];
  const action = byForm('Bring in a replacement', '', commandFor(REPLACE, { who: character.name }), {
    name: newcomerName(game),
  });
  return [{ ...action, forTheDead: true }];
}

export const ROSTER: Rule[] = [add, set, remove, slay, replace];
