import type { Bridge, Infection } from '#core/game.ts';
import { infectionsOf, isKnownInfected } from '#core/infection.ts';
import { house, withSwitch } from '#core/rulings.ts';
import { say } from '#core/say.ts';
import { momentOf } from '#shared/time.ts';
import { OVERLAND } from '../overland/survivor.ts';
import { SURVIVAL } from '../survival/body.ts';

const ONE_INFECTION = withSwitch(
  house(
    'bridge.infection',
    'A character has one infection',
    'When both games infect, the one that would turn them sooner stands.',
  ),
  true,
);

export const infectionBridge: Bridge = {
  id: 'infection',
  name: 'Between the games',
  joins: (on) => on.includes(OVERLAND) && on.includes(SURVIVAL),
  rulings: [ONE_INFECTION],
  onInfected(play, character) {
    const endOf = (infection: Infection): number => infection.end(play, character) ?? 0;
    const [sooner, ...later] = infectionsOf(play, character).sort((a, b) => endOf(a) - endOf(b));
    if (!sooner || later.length === 0 || !ONE_INFECTION.of(play)) return;
    if (isKnownInfected(play, character)) sooner.reveal(character);
    for (const infection of later) infection.cure(character);
    const words = say`${character} was infected already. The earlier end stands: ${momentOf(endOf(sooner))}`;
    play.tell('infection', words, { secret: true, rulings: [ONE_INFECTION] });
  },
};
