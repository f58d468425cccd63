import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { campaignOf, clockOf, currentMap, governingRuleSet, modulesOf, ruleSetsOf, turnOf } from '#engine/in-force.ts';
import type { AvailablePrompt, RuleSet } from '#engine/module.ts';
import { aside, say } from '#engine/say.ts';
import type { ResultOf } from '#shared/commands/command.ts';
import { commandFor } from '#shared/commands/command.ts';
import { CEASEFIRE, CHAPTER, END_WAIT, TURN, WAIT } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { GameMap } from '#shared/model/records.ts';
import { momentOf, spanOf, timeOf } from '#shared/model/time.ts';
import { isOfParty, vision } from '../vision/vision.ts';
import { passTime } from './time.ts';

/** Those whose turn it is not are told nothing, and keep the time that they last saw. */
function beginNextTurn(context: RuleContext, ruleSet: RuleSet, playersSeconds: number | null): void {
  const [clock, next, party] = [clockOf(context), turnOf(context, ruleSet.id) + 1, context.all('character', isOfParty)];
  ruleSet.endTurn(context);
  for (const module of modulesOf(context)) module.onTurnEnded?.(context, ruleSet);
  clock.turns[ruleSet.id] = next;
  const isTheirs = party.length === 0 || party.some((one) => governingRuleSet(context, one) === ruleSet);
  clock.playersSeconds = isTheirs ? null : playersSeconds;
  context.tell(isTheirs ? 'players' : 'gm', 'turn', say`Turn ${next} begins`);
}

/** For a fight that is only played out: nothing stops it, and nothing is owed. */
export function skipToNextTurn(context: RuleContext): void {
  const ruleSet = governingRuleSet(context);
  clockOf(context).endingTurn = ruleSet.id;
  passTime(context, ruleSet.turnLength(context), false);
  clockOf(context).endingTurn = undefined;
  beginNextTurn(context, ruleSet, null);
}

/** Players are not told the span, which would show where a wait had stopped. */
function tellTime(context: RuleContext, span: number): void {
  context.tell(
    'players',
    'wait',
    say`It is now ${momentOf(clockOf(context).seconds)}${aside(span > 0 ? `, after ${spanOf(span)}` : '')}`,
  );
}

function turnBeingEnded(game: Game): RuleSet | undefined {
  return ruleSetsOf(game).find(({ id }) => id === clockOf(game).endingTurn);
}

/** The one way that a command moves the clock. A turn ends only once all of its time has passed. */
export function letPass(context: RuleContext, seconds: number, ending: RuleSet | undefined): ResultOf<typeof WAIT> {
  for (const reason of modulesOf(context).flatMap(
    (module) => module.objectsToTime?.(context, { seconds, turnOf: ending?.id }) ?? [],
  ))
    context.require(false, reason);
  const clock = clockOf(context);
  const [end, since] = [clock.seconds + seconds, clock.playersSeconds ?? clock.seconds];
  clock.endingTurn = ending?.id;
  const { stoppedFor, lastOpenMoment = since } = passTime(context, seconds, true);
  const left = end - clock.seconds;
  const isSecret = left > 0 && stoppedFor.every(({ unnoticed }) => unnoticed);
  Object.assign(clock, {
    waitLeft: left,
    playersSeconds: isSecret ? lastOpenMoment : null,
    endingTurn: left > 0 ? ending?.id : undefined,
  });
  if (ending && left === 0) beginNextTurn(context, ending, lastOpenMoment);
  else if (!isSecret) tellTime(context, seconds - left);
  if (left > 0)
    context.tell(
      isSecret ? 'secret' : 'gm',
      'wait',
      say`The ${ending ? 'turn' : 'wait'} stops${isSecret ? ` on ${momentOf(clock.seconds)}` : ''}, with ${spanOf(left)} left`,
    );
  return { stopped: left > 0, left };
}

const turn = rule(TURN, (context) => {
  const ruleSet = governingRuleSet(context);
  return letPass(
    context,
    turnBeingEnded(context) === ruleSet ? clockOf(context).waitLeft : ruleSet.turnLength(context),
    ruleSet,
  );
});

const wait = rule(WAIT, (context, { time }) => {
  const span = time ?? clockOf(context).waitLeft;
  if (span === 0) throw new InvalidInput('Say how long to wait, as in wait 3h.');
  return letPass(context, span, time === undefined ? turnBeingEnded(context) : undefined);
});

const endWait = rule(END_WAIT, (context) => {
  const [{ waitLeft, playersSeconds }, ending] = [clockOf(context), turnBeingEnded(context)];
  if (waitLeft === 0) throw new InvalidInput('No wait has stopped part of the way through.');
  Object.assign(clockOf(context), { waitLeft: 0, playersSeconds: null, endingTurn: undefined });
  if (ending) beginNextTurn(context, ending, playersSeconds);
  else if (playersSeconds === null) context.tell('gm', 'wait', say`The wait ends ${spanOf(waitLeft)} early`);
  else tellTime(context, 0);
});

export function waitPrompts(game: Game): AvailablePrompt[] {
  const { waitLeft, playersSeconds, endingTurn } = clockOf(game);
  if (waitLeft === 0) return [];
  const unseen = playersSeconds === null ? '' : ` Players still see ${timeOf(playersSeconds)}.`;
  return [
    {
      text: `The ${endingTurn ? 'turn' : 'wait'} stopped with ${spanOf(waitLeft)} left.${unseen}`,
      secret: playersSeconds !== null,
      actions: [atOnce('Go on', '', commandFor(WAIT, {})), atOnce('End it here', '', commandFor(END_WAIT, {}))],
    },
  ];
}

export function callCeasefire(context: RuleContext, map: GameMap): void {
  context.tell(
    vision(context).knowsMap(map.id) ? 'players' : 'gm',
    'ceasefire',
    say`Ceasefire: the fight on ${map.name} is over`,
  );
  for (const module of modulesOf(context)) module.onCeasefire?.(context, map);
}

const ceasefire = rule(CEASEFIRE, (context) => callCeasefire(context, currentMap(context)));

const chapter = rule(CHAPTER, (context, { title }) => {
  campaignOf(context).chapter = title;
  context.tell('players', 'chapter', say`A new chapter: ${title}`);
});

export const CLOCK: Rule[] = [turn, wait, endWait, ceasefire, chapter];
