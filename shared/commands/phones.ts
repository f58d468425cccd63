// The grammar of the verbs for the players' phones, and for what passes in private between a player and the GM.

import { returns, spec } from './command.ts';
import { SECRET, WHO } from './core.ts';

export const PHONE_MODES = ['look', 'propose', 'act'] as const;
export type PhoneMode = (typeof PHONE_MODES)[number];

const TEXT = { type: 'words', label: 'The message', example: 'The cut is hot to the touch.\n' } as const;

export const PHONES_ON = spec({
  verb: 'phones on',
  summary: "Serve the players' page on the table's own network, until phones off or the campaign is closed",
  params: {
    host: { type: 'text', label: 'An address of this computer', keyed: true, optional: true },
    port: { type: 'number', label: 'Port', min: 0, max: 65_535, keyed: true, optional: true },
  },
  result: returns<{ url: string }>(),
});
export const PHONES_OFF = spec({
  verb: 'phones off',
  summary: 'Stop serving it; the seats are remembered',
  params: {},
});
export const PHONES_MAY = spec({
  verb: 'phones may',
  summary: 'Say whether players only look, propose actions for you to accept, or act freely',
  params: { mode: { type: 'choice', label: 'Players may', choices: PHONE_MODES } },
});
export const SEAT = spec({
  verb: 'seat',
  summary: "Give the address of a survivor's own page, which needs no accepting",
  params: { who: WHO },
  result: returns<{ url: string }>(),
});
export const UNSEAT = spec({
  verb: 'unseat',
  summary: "Take a survivor's seat away, so that its address no longer works",
  params: { who: WHO },
});
export const ACCEPT = spec({
  verb: 'accept',
  summary: "Accept a survivor's proposed action, or the phone that asks to play them",
  params: { who: WHO },
});
export const DECLINE = spec({ verb: 'decline', summary: 'Decline it', params: { who: WHO } });

export const WHISPER = spec({
  verb: 'whisper',
  summary: "Tell one survivor's player something, on their phone or in a private message",
  params: { who: WHO, text: TEXT },
});
export const SPEAK = spec({
  verb: 'speak',
  summary: 'A survivor tells the party something; with secret, their player tells you alone',
  params: { who: WHO, text: TEXT, secret: SECRET },
});
