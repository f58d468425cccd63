// The replies of this turn: putting them on the desk, trying their plans, and resolving them a step at a time.

import type { Game, RuleContext } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { recordOf } from '#engine/in-force.ts';
import { named } from '#engine/lookup.ts';
import { names, say } from '#engine/say.ts';
import type { Command, ResultOf } from '#shared/commands/command.ts';
import { ORDERS, REPLY, RESOLVE } from '#shared/commands/posts.ts';
import { InvalidInput, isUserError, RuleViolation } from '#shared/errors.ts';
import type { Character, Records } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { type Desk, planSchema, type Step, type ThreadPart, type TriedStep } from '#shared/views/posts.ts';
import { fold, quoted } from '#shared/words.ts';
import { consentNeeded, noteReply, repliesOf, silentOf } from '#world/posts/by-post.ts';
import { parseLine } from '../../formats/console.ts';
import { splitThread } from '../../formats/replies/forum-text.ts';
import { readArchive } from '../../storage/posts.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';
import { planOf, titleOf } from './orders.ts';
import { Trial } from './trial.ts';
import { specOf } from './vocabulary.ts';

const MOST_REPLIES = 200;

function storedPlan({ writings }: Campaign, reply: Records['reply']): Step[] {
  try {
    return planSchema.parse(JSON.parse(writings.get(writingKey('plan', reply)) ?? ''));
  } catch {
    return [{ words: '', line: null, remark: 'The plan for this reply cannot be read. Add its actions again.' }];
  }
}

/** A plan can hold only rules of the game, so nothing in a stranger's file can export or import anything. */
function commandIn(game: Game, line: string): Command {
  const spec = specOf(game, line.split(' ')[0] ?? '');
  return parseLine(line, spec ? [spec] : [], () => '');
}

function tried(trial: Trial, who: Character, step: Step, isBehind: boolean): TriedStep {
  const bare = { ...step, title: '', dice: [], rolls: false };
  if (step.line === null) return bare;
  try {
    const command = commandIn(trial.game, step.line);
    const known = { ...bare, title: titleOf(command), dice: command.dice?.faces ?? [] };
    if (isBehind) return known;
    const attempt = trial.attempt(who, command, known.dice);
    trial.keep(attempt);
    const consent = command.force ? undefined : consentNeeded(command);
    const { problem = consent === undefined ? undefined : new RuleViolation(consent), rolls, trace } = attempt;
    return {
      ...known,
      rolls,
      trace,
      apLeft: trial.apLeft(who),
      broken: problem?.message,
      forceable: problem instanceof RuleViolation,
    };
  } catch (error) {
    if (isUserError(error)) return { ...bare, title: step.line, broken: error.message };
    throw error;
  }
}

export async function deskOf(campaign: Campaign): Promise<Desk> {
  const snapshot = campaign.snapshot();
  const [game, trial] = [gameOf(snapshot), new Trial(snapshot)];
  const archive = await campaign.transact(readArchive);
  return {
    replies: repliesOf(game).map((reply) => ({
      ...{ id: reply.id, who: reply.who, state: reply.state, played: reply.played },
      text: campaign.writings.get(writingKey('reply', reply)) ?? '',
      steps: storedPlan(campaign, reply).map((step, index) =>
        tried(trial, recordOf(game, 'character', reply.who), step, reply.state === 'done' || index < reply.played),
      ),
    })),
    silent: silentOf(game).map(({ id }) => id),
    deadline: archive.at(-1)?.deadline ?? null,
    published: archive.length,
  };
}

/** The GM's own words for a step, read on the state that the steps before it leave. */
export function reword(
  campaign: Campaign,
  { reply: id, before, text }: { reply: string; before: number; text: string },
): Step[] {
  const game = gameOf(campaign.snapshot());
  const reply = recordOf(game, 'reply', id);
  const [who, trial] = [recordOf(game, 'character', reply.who), new Trial(campaign.snapshot())];
  for (const step of storedPlan(campaign, reply).slice(reply.played, before)) tried(trial, who, step, false);
  return planSchema.parse(planOf(trial.snapshot, who, text));
}

export function partsOf(campaign: Campaign, thread: string): ThreadPart[] {
  const party = gameOf(campaign.snapshot()).all('character', ({ side }) => side === 'player');
  const namesOf = ({ forumName, player, name }: Character): string[] => [forumName, player, name];
  return splitThread(thread, party.flatMap(namesOf)).map(({ author, text }) => {
    const theirs = party.filter((one) => author && namesOf(one).some((name) => fold(name) === fold(author)));
    const living = theirs.filter(({ life }) => life === 'alive');
    return { author, text, who: living.length === 1 ? (living[0]?.name ?? null) : null };
  });
}

export const orders = hostCommand(ORDERS, (campaign, { who, text }, game) => {
  const steps = planOf(campaign.snapshot(game.scene ?? undefined), who, text);
  const plan = steps.flatMap(({ line, broken }) => (line && !broken ? [line] : []));
  const questions = steps.flatMap(({ line, broken, remark, words }) =>
    line && !broken ? [] : [`${quoted(words)}: ${broken ?? remark}`],
  );
  return textResult([...plan, ...questions].join('\n') || 'It asks for nothing.', { plan, questions });
});

export const reply = hostCommand(REPLY, (campaign, { thread = '' }, game, command) => {
  const parts = partsOf(campaign, thread);
  const stranger = parts.find(({ who }) => who === null);
  if (stranger)
    throw new InvalidInput(
      stranger.author
        ? `${quoted(stranger.author)} is not the forum name of one living player.`
        : `There is no name over ${quoted(stranger.text)}.`,
    );
  const given = [...parts.map(({ who, text }) => [who ?? '', text] as const), ...(command.fields ?? [])];
  if (given.length === 0) throw new InvalidInput('Give a reply as NAME="their words", or a thread.');
  if (given.length > MOST_REPLIES)
    throw new InvalidInput(`That is more than the ${MOST_REPLIES} replies that can be taken at once.`);
  const run = (context: RuleContext): ResultOf<typeof REPLY> => {
    const authors = given.map(([name, text]) => {
      const who = named(game, 'character', name);
      const record = noteReply(context, who, 'waiting');
      context.write(writingKey('reply', record), text);
      context.write(
        writingKey('plan', record),
        JSON.stringify(planSchema.parse(planOf(campaign.snapshot(), who, text))),
      );
      return who;
    });
    context.tell(
      'gm',
      'reply',
      say`${authors.length > 1 ? 'Replies' : 'A reply'} from ${names([...new Set(authors)])}`,
    );
    return { replies: authors.length };
  };
  return commit(campaign, { verb: REPLY.verb, args: {} }, { spec: REPLY, run });
});

/** The entry is that of the action itself, so it is undone, rerolled and told like any other. */
export const resolve = hostCommand(RESOLVE, (campaign, { skip }, game, { dice, force }) => {
  const next = repliesOf(game).find(({ state }) => state === 'waiting');
  if (!next) throw new InvalidInput('No reply is waiting.');
  const [who, plan] = [recordOf(game, 'character', next.who), storedPlan(campaign, next)];
  const step = plan[next.played];
  const advance = (context: RuleContext): { waiting: number } => {
    const played = Math.min(plan.length, next.played + 1);
    Object.assign(recordOf(context, 'reply', next.id), { played, state: played < plan.length ? 'waiting' : 'done' });
    return { waiting: repliesOf(context).filter(({ state }) => state === 'waiting').length };
  };
  if (!step || skip) {
    const run = (context: RuleContext): ResultOf<typeof RESOLVE> => {
      context.tell(
        'gm',
        'reply',
        step ? say`Passed over in ${who}'s reply: ${quoted(step.words)}` : say`${who}'s reply asks for nothing more`,
      );
      return advance(context);
    };
    return commit(campaign, { verb: RESOLVE.verb, args: skip ? { skip: 'on' } : {} }, { spec: RESOLVE, run });
  }
  if (step.editing !== undefined) throw new InvalidInput(`An action of ${who.name}'s is being reworded.`);
  if (step.line === null)
    throw new InvalidInput(`${who.name}'s reply needs an answer. ${quoted(step.words)}: ${step.remark}`);
  const planned = commandIn(game, step.line);
  const command = { ...planned, dice: planned.dice ?? dice, force: force || planned.force, map: who.at?.map };
  const rule = ruleFor(game, command.verb);
  const consent = consentNeeded(command);
  return commit(campaign, command, {
    spec: rule.spec,
    run(context): ResultOf<typeof RESOLVE> {
      if (consent) context.require(false, consent);
      return { ...rule.run(context, command), ...advance(context) };
    },
  });
});
