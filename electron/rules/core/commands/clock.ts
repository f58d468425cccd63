import { commandFor } from '#shared/commands/command.ts';
import { CEASEFIRE, CHAPTER, END_WAIT, TURN, WAIT } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import type { GameMap } from '#shared/records.ts';
import { momentOf, spanOf, timeOf } from '#shared/time.ts';
import { rule } from '../arguments.ts';
import { clearDesk } from '../by-post.ts';
import { campaignOf, clockOf, currentMap, governingRuleSet, modulesOf, turnOf } from '../campaign.ts';
import type { CallOffer, Game, Play, Rule } from '../game.ts';
import { atOnce } from '../offers.ts';
import { aside, say } from '../say.ts';
import { passTime } from '../time.ts';
import { isMapShown } from '../visibility.ts';

function dropWait(play: Play): void {
  Object.assign(clockOf(play), { waitLeft: 0, playersSeconds: null });
}

const turn = rule(TURN, (play) => {
  const ruleSet = governingRuleSet(play);
  const next = turnOf(play, ruleSet.id) + 1;
  ruleSet.endTurn(play);
  clearDesk(play);
  dropWait(play);
  passTime(play, ruleSet.turnLength(play), false);
  clockOf(play).turns[ruleSet.id] = next;
  play.tell('turn', say`Turn ${next} begins`);
});

/** Players are not told the span, which would show where a wait had stopped. */
function tellTime(play: Play, span: number): void {
  play.tell(
    'wait',
    say`It is now ${momentOf(clockOf(play).seconds)}${aside(span > 0 ? `, after ${spanOf(span)}` : '')}`,
  );
}

const wait = rule(WAIT, (play, { time }) => {
  const clock = clockOf(play);
  const span = time ?? clock.waitLeft;
  if (span === 0) throw new Mistake('Say how long to wait, as in wait 3h.');
  const [end, since] = [clock.seconds + span, clock.playersSeconds ?? clock.seconds];
  const { stoppedFor, lastOpenMoment } = passTime(play, span, true);
  dropWait(play);
  clock.waitLeft = end - clock.seconds;
  const isSecret = clock.waitLeft > 0 && stoppedFor.every(({ unnoticed }) => unnoticed);
  if (isSecret) clock.playersSeconds = lastOpenMoment ?? since;
  else tellTime(play, span - clock.waitLeft);
  if (clock.waitLeft > 0) {
    play.tell(
      'wait',
      say`The wait stops${isSecret ? ` on ${momentOf(clock.seconds)}` : ''}, with ${spanOf(clock.waitLeft)} left`,
      {
        audience: 'gm',
        secret: isSecret,
      },
    );
  }
  return { stopped: clock.waitLeft > 0, left: clock.waitLeft };
});

const endWait = rule(END_WAIT, (play) => {
  const { waitLeft, playersSeconds } = clockOf(play);
  if (waitLeft === 0) throw new Mistake('No wait has stopped part of the way through.');
  dropWait(play);
  if (playersSeconds === null) play.tell('wait', say`The wait ends ${spanOf(waitLeft)} early`, { audience: 'gm' });
  else tellTime(play, 0);
});

export function waitCalls(game: Game): CallOffer[] {
  const { waitLeft, playersSeconds } = clockOf(game);
  if (waitLeft === 0) return [];
  const unseen = playersSeconds === null ? '' : ` Players still see ${timeOf(playersSeconds)}.`;
  return [
    {
      text: `The wait stopped with ${spanOf(waitLeft)} left.${unseen}`,
      secret: playersSeconds !== null,
      offers: [atOnce('Go on', '', commandFor(WAIT, {})), atOnce('End it here', '', commandFor(END_WAIT, {}))],
    },
  ];
}

export function callCeasefire(play: Play, map: GameMap): void {
  play.tell(
    'ceasefire',
    say`Ceasefire: the fight on ${map.name} is over`,
    isMapShown(play, map.id) ? {} : { audience: 'gm' },
  );
  for (const module of modulesOf(play)) module.onCeasefire?.(play, map);
}

const ceasefire = rule(CEASEFIRE, (play) => callCeasefire(play, currentMap(play)));

const chapter = rule(CHAPTER, (play, { title }) => {
  campaignOf(play).chapter = title;
  play.tell('chapter', say`A new chapter: ${title}`);
});

export const CLOCK: Rule[] = [turn, wait, endWait, ceasefire, chapter];
