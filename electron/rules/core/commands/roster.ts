import { z } from 'zod';
import { commandFor } from '#shared/commands/command.ts';
import { ADD, KILL, REMOVE, REPLACE, SET } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import type { Character } from '#shared/records.ts';
import { rule } from '../arguments.ts';
import { defineBlock } from '../blocks.ts';
import { governingRuleSet, modulesOf } from '../campaign.ts';
import { createCharacter, kill, moveTo, partyOf, removeCharacter, startingGear } from '../characters.ts';
import { writeFields } from '../fields.ts';
import type { Offer, Rule } from '../game.ts';
import { atOnce } from '../offers.ts';
import { roomNear } from '../room.ts';
import { names, say } from '../say.ts';
import { sheetFields } from '../sheet-fields.ts';
import { newcomerName } from './recruiting.ts';

const add = rule(ADD, (play, { name, side = 'player', gear }, fields) => {
  const character = createCharacter(play, name, side, gear ?? (side === 'player' ? startingGear(play) : {}));
  writeFields(play, character, sheetFields(play, character), fields);
  if (character.at && character.life !== 'dead')
    governingRuleSet(play, character).checkStanding?.(play, character, character.at);
  for (const { text, fine } of modulesOf(play).flatMap((module) => module.vet?.(character) ?? []))
    play.require(fine, text);
  const arrives = side === 'player' ? 'joins the party' : character.at ? 'appears' : 'is added to the roster';
  play.tell('add', say`${character} ${arrives}${character.at ? ` at ${cellName(character.at)}` : ''}`);
});

const set = rule(SET, (play, { who: group }, fields) => {
  if (fields.length === 0) throw new Mistake('Say what to set, as in health=80.');
  const isPlacing = fields.length === 1 && fields[0]?.[0] === 'at';
  for (const who of group) {
    const changes = writeFields(play, who, sheetFields(play, who), fields);
    const placed = who.at ? `is placed at ${cellName(who.at)}` : 'is taken off the map';
    play.tell('set', say`${who} ${isPlacing ? placed : `is edited: ${changes.join(', ')}`}`, { audience: 'gm' });
  }
});

const remove = rule(REMOVE, (play, { who: group }) => {
  play.tell('remove', say`${names(group, ['is', 'are'])} removed from the roster`, {
    audience: 'gm',
  });
  for (const who of group) removeCharacter(play, who);
});

const slay = rule(KILL, (play, { who }) => {
  if (who.life === 'dead') throw new Mistake(`${who.name} is already dead.`);
  kill(play, who);
});

export const LOSS = defineBlock('core', z.strictObject({ replaced: z.boolean() }), () => ({ replaced: false }));

function isLost({ life, side }: Character): boolean {
  return life === 'undead' || (life === 'dead' && side === 'player');
}

const replace = rule(REPLACE, (play, { who: lost, name }) => {
  play.require(isLost(lost), `${lost.name} is not a player character who has died or turned.`);
  play.require(!LOSS.of(lost).replaced, `${lost.name} has been replaced already.`);
  LOSS.edit(lost).replaced = true;
  const placed = partyOf(play).filter(({ at }) => at);
  const meeting = (placed.find(({ at }) => at?.map === lost.at?.map) ?? placed[0] ?? lost).at;
  const successor = createCharacter(play, name ?? newcomerName(play), 'player', startingGear(play));
  Object.assign(successor, { player: lost.player, forumName: lost.forumName, group: lost.group });
  for (const module of modulesOf(play)) module.onReplaced?.(successor, lost);
  const [place] = meeting ? roomNear(play, meeting, 1) : [];
  if (place) moveTo(play, successor, place);
  play.tell('add', say`${successor} joins the party${place ? ` at ${cellName(place)}` : ''}, in place of ${lost}`);
});

export function replacementOffers(character: Character): Offer[] {
  const offer = atOnce('Bring in a replacement', '', commandFor(REPLACE, { who: character.name }));
  return isLost(character) && !LOSS.of(character).replaced ? [{ ...offer, forTheDead: true }] : [];
}

export const ROSTER: Rule[] = [add, set, remove, slay, replace];
