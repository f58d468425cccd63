import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { campaignOf, clockOf, currentMap, governingRuleSet, modulesOf, turnOf } from '#engine/in-force.ts';
import type { AvailablePrompt } from '#engine/module.ts';
import { aside, say } from '#engine/say.ts';
import { commandFor } from '#shared/commands/command.ts';
import { CEASEFIRE, CHAPTER, END_WAIT, TURN, WAIT } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { GameMap } from '#shared/model/records.ts';
import { momentOf, spanOf, timeOf } from '#shared/model/time.ts';
import { vision } from '../vision/vision.ts';
import { passTime } from './time.ts';

function dropWait(context: RuleContext): void {
  Object.assign(clockOf(context), { waitLeft: 0, playersSeconds: null });
}

const turn = rule(TURN, (context) => {
  const ruleSet = governingRuleSet(context);
  const next = turnOf(context, ruleSet.id) + 1;
  ruleSet.endTurn(context);
  for (const module of modulesOf(context)) module.onTurnEnded?.(context, ruleSet);
  dropWait(context);
  passTime(context, ruleSet.turnLength(context), false);
  clockOf(context).turns[ruleSet.id] = next;
  context.tell('players', 'turn', say`Turn ${next} begins`);
});

/** Players are not told the span, which would show where a wait had stopped. */
function tellTime(context: RuleContext, span: number): void {
  context.tell(
    'players',
    'wait',
    say`It is now ${momentOf(clockOf(context).seconds)}${aside(span > 0 ? `, after ${spanOf(span)}` : '')}`,
  );
}

const wait = rule(WAIT, (context, { time }) => {
  const clock = clockOf(context);
  const span = time ?? clock.waitLeft;
  if (span === 0) throw new InvalidInput('Say how long to wait, as in wait 3h.');
  const [end, since] = [clock.seconds + span, clock.playersSeconds ?? clock.seconds];
  const { stoppedFor, lastOpenMoment } = passTime(context, span, true);
  dropWait(context);
  clock.waitLeft = end - clock.seconds;
  const isSecret = clock.waitLeft > 0 && stoppedFor.every(({ unnoticed }) => unnoticed);
  if (isSecret) clock.playersSeconds = lastOpenMoment ?? since;
  else tellTime(context, span - clock.waitLeft);
  if (clock.waitLeft > 0) {
    context.tell(
      isSecret ? 'secret' : 'gm',
      'wait',
      say`The wait stops${isSecret ? ` on ${momentOf(clock.seconds)}` : ''}, with ${spanOf(clock.waitLeft)} left`,
    );
  }
  return { stopped: clock.waitLeft > 0, left: clock.waitLeft };
});

const endWait = rule(END_WAIT, (context) => {
  const { waitLeft, playersSeconds } = clockOf(context);
  if (waitLeft === 0) throw new InvalidInput('No wait has stopped part of the way through.');
  dropWait(context);
  if (playersSeconds === null) context.tell('gm', 'wait', say`The wait ends ${spanOf(waitLeft)} early`);
  else tellTime(context, 0);
});

export function waitPrompts(game: Game): AvailablePrompt[] {
  const { waitLeft, playersSeconds } = clockOf(game);
  if (waitLeft === 0) return [];
  const unseen = playersSeconds === null ? '' : ` Players still see ${timeOf(playersSeconds)}.`;
  return [
    {
      text: `The wait stopped with ${spanOf(waitLeft)} left.${unseen}`,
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
