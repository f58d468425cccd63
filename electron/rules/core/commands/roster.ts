import { ADD, REMOVE, SET } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { Mistake } from '#shared/problems.ts';
import { rule } from '../arguments.ts';
import { governingRuleSet, modulesOf } from '../campaign.ts';
import { createCharacter, startingGear } from '../characters.ts';
import { writeFields } from '../fields.ts';
import type { Rule } from '../game.ts';
import { say } from '../say.ts';
import { sheetFields } from '../sheet-fields.ts';

const add = rule(ADD, (play, { name, side = 'player', gear }, fields) => {
  const character = createCharacter(play, name, side, gear ?? (side === 'player' ? startingGear(play) : {}));
  writeFields(play, character, sheetFields(play, character), fields);
  if (character.at && character.life !== 'dead')
    governingRuleSet(play, character).checkStanding(play, character, character.at);
  const arrives = side === 'player' ? 'joins the party' : character.at ? 'appears' : 'is added to the roster';
  play.tell('add', say`${character} ${arrives}${character.at ? ` at ${cellName(character.at)}` : ''}`);
});

const set = rule(SET, (play, { who }, fields) => {
  if (fields.length === 0) throw new Mistake('Say what to set, as in health=80.');
  const changes = writeFields(play, who, sheetFields(play, who), fields);
  const isPlacing = fields.length === 1 && fields[0]?.[0] === 'at';
  const placed = who.at ? `is placed at ${cellName(who.at)}` : 'is taken off the map';
  play.tell('set', say`${who} ${isPlacing ? placed : `is edited: ${changes.join(', ')}`}`, { audience: 'gm' });
});

const remove = rule(REMOVE, (play, { who }) => {
  play.tell('remove', say`${who} is removed from the roster`, { audience: 'gm' });
  for (const module of modulesOf(play)) module.onGone?.(play, who);
  play.remove('character', who.id);
});

export const ROSTER: Rule[] = [add, set, remove];
