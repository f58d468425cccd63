import { rule } from '#engine/arguments.ts';
import type { Rule } from '#engine/context.ts';
import { say } from '#engine/say.ts';
import { readNote } from '#engine/values.ts';
import { SPEAK, WHISPER } from '#shared/commands/phones.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';

function readMessage({ side, name }: Character, text: string): string {
  if (side !== 'player') throw new InvalidInput(`${name} has no player.`);
  const message = readNote(text);
  if (message === '') throw new InvalidInput('Say what the message is.');
  return message;
}

const whisper = rule(WHISPER, (context, { who, text }) =>
  context.tell({ player: who.id }, 'note', say`For ${who} alone: ${readMessage(who, text)}`),
);

const speak = rule(SPEAK, (context, { who, text, secret }) => {
  const message = readMessage(who, text);
  if (secret) context.tell({ player: who.id }, 'answer', say`${who}, to the GM: ${message}`);
  else context.tell('players', 'story', say`${who} tells the party: “${message}”`);
});

export const WHISPER_RULES: Rule[] = [whisper, speak];
