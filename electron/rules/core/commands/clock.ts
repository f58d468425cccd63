import { CEASEFIRE, CHAPTER, TURN, WAIT } from '#shared/commands/core.ts';
import { dayOf, spanOf, timeOf } from '#shared/time.ts';
import { rule } from '../arguments.ts';
import { campaignOf, clockOf, currentMap, governingRuleSet, modulesOf } from '../campaign.ts';
import type { Rule } from '../game.ts';
import { say } from '../say.ts';
import { isMapShown } from '../visibility.ts';

const turn = rule(TURN, (play) => {
  const ruleSet = governingRuleSet(play);
  const clock = clockOf(play);
  const next = (clock.turns[ruleSet.id] ?? 1) + 1;
  play.tell('turn', say`Turn ${next} begins`);
  ruleSet.endTurn(play);
  clock.turns[ruleSet.id] = next;
  clock.seconds += ruleSet.turnLength(play);
});

const wait = rule(WAIT, (play, { time }) => {
  const clock = clockOf(play);
  clock.seconds += time;
  play.tell('wait', say`After ${spanOf(time)} it is day ${dayOf(clock.seconds)}, ${timeOf(clock.seconds)}`);
});

const ceasefire = rule(CEASEFIRE, (play) => {
  const map = currentMap(play);
  play.tell(
    'ceasefire',
    say`Ceasefire: the fight on ${map.name} is over`,
    isMapShown(play, map.id) ? {} : { audience: 'gm' },
  );
  for (const module of modulesOf(play)) module.onCeasefire?.(play, map);
});

const chapter = rule(CHAPTER, (play, { title }) => {
  campaignOf(play).chapter = title;
  play.tell('chapter', say`A new chapter: ${title}`);
});

export const CLOCK: Rule[] = [turn, wait, ceasefire, chapter];
