// Tries an effect that is being written against a sample foe, in each game, by the real rules.

import { throwawayDice } from '#engine/dice.ts';
import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import { execute } from '#engine/execute.ts';
import { ruleSetsOf } from '#engine/in-force.ts';
import { named } from '#engine/lookup.ts';
import type { RuleSet } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import type { Replies } from '#shared/api/requests.ts';
import type { Command } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { ADD } from '#shared/commands/core.ts';
import { APPLY } from '#shared/commands/effects.ts';
import { MAP } from '#shared/commands/maps.ts';
import { isUserError } from '#shared/errors.ts';
import { describeEffect } from '#shared/model/effects.ts';
import { applyChange, copyState, emptyState } from '#shared/model/state.ts';
import type { EffectTrial } from '#shared/views/characters.ts';
import { namerOf } from '#world/effects/effect-fields.ts';
import { previewOf } from './previews.ts';

const [BEARER, FOE, ARENA] = ['Sample survivor', 'Sample foe', 'Sample ground'];

function played(snapshot: GameSnapshot, commands: readonly Command[]): GameSnapshot {
  const next = { ...snapshot, state: copyState(snapshot.state) };
  for (const command of commands) {
    const { changes, shows } = execute(next, { ...command, force: true }, { dice: throwawayDice(0) });
    for (const change of changes) applyChange(next.state, change);
    next.scene = shows ?? next.scene;
  }
  return next;
}

function prospectOf(snapshot: GameSnapshot, command: Command): EffectTrial['before'] {
  const { odds, hope, refusal } = previewOf(snapshot, command);
  const chance = odds?.chances.reduce(
    (sum, [outcome, share]) => sum + (hope?.outcomes.includes(outcome) ? share : 0),
    0,
  );
  return { chance: chance ?? 0, stake: refusal ? 'and cannot' : (hope?.stake ?? '') };
}

function trialsUnder(snapshot: GameSnapshot, ruleSet: RuleSet, effect: string): EffectTrial[] {
  const { id, name: game, sampleFight = [], point } = ruleSet;
  const before = played(snapshot, [
    commandFor(MAP, { name: ARENA, rules: id, size: '2x2' }),
    commandFor(ADD, { name: BEARER }, [['at', 'A1']]),
    commandFor(ADD, { name: FOE, side: 'zombie' }, [['at', 'A2']]),
    ...sampleFight.slice(0, -1),
  ]);
  const after = played(before, [commandFor(APPLY, { effect, who: BEARER })]);
  const stage = gameOf(before);
  const [bearer, foe] = [named(stage, 'character', BEARER), named(stage, 'character', FOE)];
  const rolls =
    sampleFight.length > 0
      ? ([['It meets a horde', sampleFight.at(-1)]] as const)
      : ([
          ['It attacks a zombie', point(stage, bearer, placeOf(foe), [])],
          ['A zombie attacks it', point(stage, foe, placeOf(bearer), [])],
        ] as const);
  return rolls.flatMap(([label, command]) =>
    command ? { game, label, before: prospectOf(before, command), after: prospectOf(after, command) } : [],
  );
}

export function effectTrialsOf(snapshot: GameSnapshot, command: Command): Replies['effectTrials'] {
  // Nobody else has any part in it, and without them it is quick however large the campaign.
  const { character, map, chunk, fog, wall, site, pin, reply } = emptyState();
  try {
    const written = played(
      { ...snapshot, scene: null, state: { ...snapshot.state, character, map, chunk, fog, wall, site, pin, reply } },
      [command],
    );
    const game = gameOf(written);
    const effect = named(game, 'effect', command.args.name ?? '');
    return {
      sentence: describeEffect(effect, namerOf(game)),
      trials: ruleSetsOf(game).flatMap((ruleSet) => trialsUnder(written, ruleSet, effect.name)),
    };
  } catch (error) {
    if (isUserError(error)) return { problem: error.message };
    throw error;
  }
}
