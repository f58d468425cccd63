// The replies of this turn: putting them on the desk, trying their plans, and resolving them a step at a time.

import type { Game, RuleContext } from '#engine/context.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { recordOf } from '#engine/in-force.ts';
import { named } from '#engine/lookup.ts';
import { names, say } from '#engine/say.ts';
import type { Command, ResultOf } from '#shared/commands/command.ts';
import { consoleLine } from '#shared/commands/command.ts';
import { ABSENTEES, ORDERS, REPLY, RESOLVE } from '#shared/commands/posts.ts';
import { InvalidInput, isUserError, RuleViolation } from '#shared/errors.ts';
import type { Character, Records } from '#shared/model/records.ts';
import { writingKey } from '#shared/model/writings.ts';
import { type Desk, isTaken, planSchema, type Step, type TriedStep } from '#shared/views/posts.ts';
import { capitalised, countOf, quoted } from '#shared/words.ts';
import { consentNeeded, keepStanding, noteAbsence, noteReply, repliesOf, silentOf } from '#world/posts/by-post.ts';
import { parseLine } from '../../formats/console.ts';
import { standingOrdersIn } from '../../formats/threads/standing-orders.ts';
import { withoutPage } from '../../formats/threads/thread.ts';
import { readArchive } from '../../storage/posts.ts';
import type { Campaign } from '../store/campaign.ts';
import { commit, hostCommand, textResult } from '../store/host-command.ts';
import { failureOf, nextTargets } from './failures.ts';
import { planOf } from './orders.ts';
import type { Pasted } from './pasting.ts';
import { CHOICE, earlierReplies, noteSource, partsOf } from './pasting.ts';
import { titleOf } from './plan.ts';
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

/** Null for a question, or a line that cannot be read. */
function commandOfStep(game: Game, { line }: Step): Command | null {
  try {
    return line === null ? null : commandIn(game, line);
  } catch (error) {
    if (isUserError(error)) return null;
    throw error;
  }
}

/** The first of `steps`, and those straight after it with the same target, aimed at another. */
function offerOf(game: Game, steps: Step[], target: string): NonNullable<Step['options']>[number] {
  const commands = steps.map((step) => commandOfStep(game, step));
  const end = commands.findIndex((one) => !one || one.args.target !== commands[0]?.args.target);
  const lines = commands
    .slice(0, end < 0 ? undefined : end)
    .flatMap((one) =>
      one ? consoleLine(ruleFor(game, one.verb).spec, { ...one, args: { ...one.args, target } }) : [],
    );
  return { label: `${capitalised(commands[0]?.verb ?? '')} ${target} instead`, lines, spans: lines.length };
}

function tried(trial: Trial, who: Character, step: Step, isBehind: boolean, later: Step[] = []): TriedStep {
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
      failure:
        problem && step.isWaived
          ? failureOf(trial.snapshot, trial.game.get('character', who.id) ?? who, step, command)
          : undefined,
      offers:
        problem &&
        nextTargets(trial, who, command, known.dice).map((target) => offerOf(trial.game, [step, ...later], target)),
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
      ...{ id: reply.id, who: reply.who, state: reply.state, played: reply.played, isStanding: reply.isStanding },
      text: campaign.writings.get(writingKey('reply', reply)) ?? '',
      steps: storedPlan(campaign, reply).map((step, index, plan) =>
        tried(
          trial,
          recordOf(game, 'character', reply.who),
          step,
          reply.state === 'done' || index < reply.played,
          plan.slice(index + 1),
        ),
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

/** What one command has worked out so far. */
interface Foresight {
  /** The plans that it has made, which are not stored until it ends. */
  written: Map<string, Step[]>;
  /** Its latest trial, and the ids of the replies played in it. The next reply of a thread goes on from there. */
  latest?: { trial: Trial; played: string[] };
}
const foresights = new WeakMap<RuleContext, Foresight>();

/** The game as it will be once the others' replies that are waiting have been resolved. */
function boardAhead(
  campaign: Campaign,
  game: Game,
  who: Character,
  known: Foresight = { written: new Map() },
): GameSnapshot {
  const replies = repliesOf(game).filter(({ state }) => state === 'waiting');
  const own = replies.findLastIndex((one) => one.who === who.id);
  const ahead = replies.slice(0, own < 0 ? undefined : own).filter((one) => one.who !== who.id);
  const { trial, played } = known.latest?.played.every((id, index) => ahead[index]?.id === id)
    ? known.latest
    : { trial: new Trial(campaign.snapshot(game.scene ?? undefined)), played: [] };
  for (const reply of ahead.slice(played.length))
    for (const step of (known.written.get(reply.id) ?? storedPlan(campaign, reply)).slice(reply.played))
      tried(trial, recordOf(game, 'character', reply.who), step, false);
  known.latest = { trial, played: ahead.map(({ id }) => id) };
  return trial.snapshot;
}

export const orders = hostCommand(ORDERS, (campaign, { who, text }, game) => {
  const steps = planOf(boardAhead(campaign, game, who), who, standingOrdersIn(withoutPage(text)).today);
  const plan = steps.flatMap(({ line, broken }) => (line && !broken ? [line] : []));
  const questions = steps.flatMap(({ line, broken, remark, words }) =>
    line && !broken ? [] : [`${quoted(words)}: ${broken ?? remark}`],
  );
  return textResult([...plan, ...questions].join('\n') || 'It asks for nothing.', { plan, questions });
});

function putOnDesk(
  campaign: Campaign,
  context: RuleContext,
  who: Character,
  text: string,
  orders = text,
  isStanding = false,
): Records['reply'] {
  const record = noteReply(context, who, 'waiting');
  context.write(writingKey('reply', record), text);
  const known: Foresight = foresights.get(context) ?? { written: new Map() };
  const plan = planSchema.parse(planOf(boardAhead(campaign, context, who, known), who, orders, isStanding));
  known.written.set(record.id, plan);
  foresights.set(context, known);
  context.write(writingKey('plan', record), JSON.stringify(plan));
  return record;
}

/** An edit takes its original's place in the order, as a late reply does that of standing orders. */
function takeReply(campaign: Campaign, context: RuleContext, part: Pasted): Character {
  const who = named(context, 'character', part.who ?? '');
  const { today, standing } = standingOrdersIn(part.text);
  const [original] = context.all(
    'reply',
    (one) => one.id === part.replaces || (one.who === who.id && one.isStanding === true && one.played === 0),
  );
  const record = putOnDesk(campaign, context, who, part.text, today);
  noteSource(context, record, part);
  if (original) {
    record.rank = original.rank;
    context.remove('reply', original.id);
  }
  if (standing !== undefined) keepStanding(context, who, standing);
  return who;
}

export const reply = hostCommand(REPLY, (campaign, { thread = '' }, _game, { fields = [] }) => {
  const { choices = [], typed = [] } = Object.groupBy(fields, ([key]) =>
    thread && CHOICE.test(key) ? 'choices' : 'typed',
  );
  const parts = partsOf(campaign, thread, choices);
  const stranger = parts.find(({ fate }) => fate === 'unknown');
  if (stranger)
    throw new InvalidInput(
      stranger.author
        ? `${quoted(stranger.author)} is not the forum name of one living player.`
        : `There is no name over ${quoted(stranger.text)}.`,
    );
  const earlier = earlierReplies(campaign).map(({ text }) => text);
  const given = [
    ...parts.filter(isTaken),
    ...typed.map(
      ([who, text]): Pasted => ({ author: '', who, text: withoutPage(text, earlier), fate: 'new', stamp: {} }),
    ),
  ];
  const skipped = parts.filter((part) => !isTaken(part)).length;
  const late = parts
    .flatMap(({ fate, who }) => (fate === 'late' ? `. ${who}'s was edited after it was played` : []))
    .join('');
  const passed = skipped > 0 ? `. ${countOf(skipped, 'post is', 'posts are')} skipped${late}` : '';
  if (given.length === 0 && skipped > 0) return textResult(`Nothing in it is new${passed}.`, { replies: 0, skipped });
  if (given.length === 0) throw new InvalidInput('Give a reply as NAME="their words", or a thread.');
  if (given.length > MOST_REPLIES)
    throw new InvalidInput(`That is more than the ${MOST_REPLIES} replies that can be taken at once.`);
  const run = (context: RuleContext): ResultOf<typeof REPLY> => {
    const authors = given.map((part) => takeReply(campaign, context, part));
    const edits = given.filter(({ fate }) => fate === 'edit').length;
    const edited = edits > 0 ? `, with ${countOf(edits, 'edit')}` : '';
    context.tell(
      'gm',
      'reply',
      say`${authors.length > 1 ? 'Replies' : 'A reply'} from ${names([...new Set(authors)])}${edited}${passed}`,
    );
    return { replies: authors.length, skipped };
  };
  return commit(campaign, { verb: REPLY.verb, args: {} }, { spec: REPLY, run });
});

export const absentees = hostCommand(ABSENTEES, (campaign, _, game, command) => {
  if (silentOf(game).length === 0) throw new InvalidInput('Everyone has replied, or is excused or absent already.');
  const run = (context: RuleContext): ResultOf<typeof ABSENTEES> => {
    const result: ResultOf<typeof ABSENTEES> = { absent: [], standing: [] };
    for (const who of silentOf(context)) {
      result[who.standing ? 'standing' : 'absent'].push(who.name);
      if (who.standing) {
        putOnDesk(campaign, context, who, who.standing, who.standing, true).isStanding = true;
        context.tell('players', 'absent', say`${who} follows standing orders`);
      } else noteAbsence(context, who);
    }
    return result;
  };
  return commit(campaign, command, { spec: ABSENTEES, run });
});

/** The plan with its step `at`, if that is refused, aimed at the next foe or left to fail. A choice is left to the GM. */
function settled(campaign: Campaign, who: Character, plan: Step[], at: number): Step[] {
  const [step, trial] = [plan[at], new Trial(campaign.snapshot())];
  const command = step && commandOfStep(trial.game, step);
  if (!command || step.isWaived || step.editing !== undefined || consentNeeded(command)) return plan;
  const { broken, offers: [offer] = [] } = tried(trial, who, step, false, plan.slice(at + 1));
  if (offer) return plan.toSpliced(at, offer.lines.length, ...offer.lines.map((line) => ({ words: step.words, line })));
  return broken && !step.options?.some(({ lines }) => lines.length > 0)
    ? plan.with(at, { ...step, isWaived: true })
    : plan;
}

/** The entry is that of the action itself, so it is undone, rerolled and told like any other. */
export const resolve = hostCommand(RESOLVE, (campaign, { skip, settle }, game, { dice, force }) => {
  const next = repliesOf(game).find(({ state }) => state === 'waiting');
  if (!next) throw new InvalidInput('No reply is waiting.');
  const [who, stored] = [recordOf(game, 'character', next.who), storedPlan(campaign, next)];
  const plan = settle && !skip && !force ? settled(campaign, who, stored, next.played) : stored;
  const step = plan[next.played];
  const advance = (context: RuleContext): { waiting: number } => {
    if (plan !== stored) context.write(writingKey('plan', next), JSON.stringify(plan));
    const played = Math.min(plan.length, next.played + 1);
    Object.assign(recordOf(context, 'reply', next.id), { played, state: played < plan.length ? 'waiting' : 'done' });
    return { waiting: repliesOf(context).filter(({ state }) => state === 'waiting').length };
  };
  const doubted = step && (skip || step.isWaived) && commandOfStep(game, step);
  const failure = doubted && failureOf(campaign.snapshot(), who, step, { ...doubted, force });
  if (!step || skip || (step.isWaived && (!doubted || (failure && !force)))) {
    const run = (context: RuleContext): ResultOf<typeof RESOLVE> => {
      if (failure) context.tell('players', 'failure', say`${who}${failure}`);
      else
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
