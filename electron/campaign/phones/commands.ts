import type { PhoneMode } from '#shared/commands/phones.ts';
import { ACCEPT, DECLINE, PHONES_MAY, PHONES_OFF, PHONES_ON, SEAT, UNSEAT } from '#shared/commands/phones.ts';
import type { HostCommand } from '../store/host-command.ts';
import { hostCommand, textResult } from '../store/host-command.ts';
import { phonesOf } from './phones.ts';

const MODE_TEXTS: Record<PhoneMode, string> = {
  look: 'Players can only look.',
  propose: 'Players propose actions, and you accept them.',
  act: 'Players act freely.',
};

export const PHONE_COMMANDS: HostCommand[] = [
  hostCommand(PHONES_ON, async (campaign, { host, port }) => {
    const url = await phonesOf(campaign).on(host, port);
    return textResult(`Phones on this network can open ${url}`, { url });
  }),
  hostCommand(PHONES_OFF, (campaign) => {
    phonesOf(campaign).off();
    return textResult('The phones are off.', {});
  }),
  hostCommand(PHONES_MAY, (campaign, { mode }) => {
    phonesOf(campaign).allow(mode);
    return textResult(MODE_TEXTS[mode], {});
  }),
  hostCommand(SEAT, (campaign, { who }) => {
    const url = phonesOf(campaign).seat(who);
    return textResult(`The seat of ${who.name} is ${url}`, { url });
  }),
  hostCommand(UNSEAT, (campaign, { who }) => {
    phonesOf(campaign).unseat(who);
    return textResult(`${who.name} no longer has a seat.`, {});
  }),
  ...[ACCEPT, DECLINE].map((grammar) =>
    hostCommand(grammar, async (campaign, { who }) => {
      const text = await phonesOf(campaign).settle(({ character }) => character === who.id, grammar === ACCEPT);
      return textResult(text || (grammar === ACCEPT ? 'Accepted.' : 'Declined.'), {});
    }),
  ),
];
