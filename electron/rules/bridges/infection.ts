import type { Bridge } from '#engine/module.ts';
import { house, withSwitch } from '#engine/rulings.ts';
import { say } from '#engine/say.ts';
import { momentOf } from '#shared/model/time.ts';
import type { Infection } from '#world/characters/hooks.ts';
import { infectionsOf, isKnownInfected } from '#world/characters/infection.ts';
import { OVERLAND } from '../overland/survivor.ts';
import { SURVIVAL } from '../survival/gear.ts';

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
  onInfected(context, character) {
    const endOf = (infection: Infection): number => infection.end(context, character) ?? 0;
    const [sooner, ...later] = infectionsOf(context, character).sort((a, b) => endOf(a) - endOf(b));
    if (!sooner || later.length === 0 || !ONE_INFECTION.of(context)) return;
    if (isKnownInfected(context, character)) sooner.reveal(character);
    for (const infection of later) infection.cure(character);
    const words = say`${character} was infected already. The earlier end stands: ${momentOf(endOf(sooner))}`;
    context.tell('secret', 'infection', words, [ONE_INFECTION]);
  },
};
