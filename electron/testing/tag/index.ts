// The smallest rule set that plays: a runner tags a neighbour on 4 or more. It proves that a rule set is one folder.

import { z } from 'zod';
import { rule } from '#engine/arguments.ts';
import { defineBlock } from '#engine/blocks.ts';
import { campaignOf, modifiersFor } from '#engine/in-force.ts';
import { stat } from '#engine/modifiers.ts';
import type { RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { STREET } from '#world/board/street.ts';

const RUNNER = defineBlock('tag', z.strictObject({ tags: z.int() }), () => ({ tags: 0 }));
const GAME = defineBlock('tag', z.strictObject({ rounds: z.int() }), () => ({ rounds: 0 }));
const NIMBLE = stat('rolls');

const TAG = spec({
  verb: 'tag',
  summary: 'Tag someone',
  params: { who: { type: 'character', label: 'Who' }, whom: { type: 'character', label: 'Whom' } },
});

const tag = rule(TAG, (context, { who, whom }) => {
  context.require(who.side !== whom.side, 'They are on one side');
  const modifiers = modifiersFor(context, who, NIMBLE);
  const { passed } = context.roll({ label: 'tag', by: who, sides: 6, atLeast: 4, modifiers });
  if (passed) RUNNER.edit(who).tags += 1;
  context.tell('players', 'attack', say`${who} ${passed ? 'tags' : 'misses'} ${whom}`);
  return { outcome: passed ? 'tagged' : 'missed' };
});

export const tagGame: RuleSet = {
  id: 'tag',
  name: 'Tag',
  summary: 'A playground game',
  grid: 'squares',
  terrain: STREET,
  capacity: 1,
  rules: [tag],
  blocks: { character: RUNNER, campaign: GAME },
  sheet: (game, character) => ({ ...RUNNER.of(character), ...GAME.of(campaignOf(game)) }),
  tactics: { statement: 'Nobody moves.', party: () => [], threat: () => '', act: () => false },
  startingGear: () => ({}),
  newCharacter: () => ({ tags: 0 }),
  newItem: () => undefined,
  describeItem: () => '',
  turnLength: () => 60,
  endTurn(context) {
    GAME.edit(campaignOf(context)).rounds += 1;
  },
  points: () => undefined,
  handle() {},
  handlingCost: () => '',
  reach: () => [],
  point: () => undefined,
};
