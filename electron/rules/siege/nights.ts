// What can come while the party sleeps, and what a watch is worth.

import type { Game, RuleContext } from '#engine/context.ts';
import { campaignOf, clockOf, recordOf, ruleSetOfMap } from '#engine/in-force.ts';
import type { Stat } from '#engine/modifiers.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { placeOf } from '#engine/places.ts';
import { say } from '#engine/say.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import { HOUR, timeOf } from '#shared/model/time.ts';
import type { Part } from '#shared/model/totals.ts';
import { COMMON_STATS } from '#world/characters/acting.ts';
import { partyOf } from '#world/characters/characters.ts';
import { isNight, untilDawn } from '#world/vision/light.ts';
import { zombiesText } from '../overland/square.ts';
import { OVERLAND, OVERLAND_STATS } from '../overland/survivor.ts';
import { groundOf, isTown, MOOD } from './blocks.ts';
import { built } from './haven.ts';
import { drawIn } from './hunting.ts';
import { RULINGS } from './rulings.ts';

export function bedDown(context: RuleContext, watch: readonly Character[], map: GameMap | undefined): void {
  const { seconds } = clockOf(context);
  MOOD.edit(campaignOf(context)).night = {
    since: seconds,
    until: seconds + untilDawn(seconds),
    map: map?.id ?? null,
    watch: watch.map(({ id }) => id),
  };
}

/** Those who play a turn before dawn are up for good. */
export function getUp(context: RuleContext): void {
  const night = nightOf(context);
  if (night && clockOf(context).seconds < night.until) delete MOOD.edit(campaignOf(context)).night;
}

function nightOf(game: Game): ReturnType<typeof MOOD.of>['night'] {
  const { night } = MOOD.of(game.peek('campaign', SOLE));
  return night && clockOf(game).seconds <= night.until ? night : undefined;
}

/** Found in town with nobody awake; and the morning after watching alone. */
export function sleepModifiers(game: Game, character: Character, asked: Stat): Part[] {
  const { night } = MOOD.of(game.peek('campaign', SOLE));
  if (!night || !character.at || character.side !== 'player' || !isTown(game, character.at)) return [];
  if (asked === COMMON_STATS.ap && night.watch.join() === character.id) {
    const since = clockOf(game).seconds - night.until;
    return since >= 0 && since < 6 * HOUR ? [{ label: 'watched alone', value: -1 }] : [];
  }
  const { haven } = groundOf(game, character.at);
  const isCaught =
    asked === OVERLAND_STATS.toughness &&
    night.watch.length === 0 &&
    clockOf(game).waitLeft > 0 &&
    nightOf(game) &&
    !(haven && built(haven, 'lookout'));
  return isCaught ? [{ label: 'caught asleep', value: -1 }] : [];
}

/** On a fight map, each hour of darkness may bring some. With no watch, they have had a turn before anyone wakes. */
export function nightDue(game: Game): ScheduledEvent[] {
  const night = nightOf(game);
  const map = game.peek('map', night?.map ?? '');
  const at = (Math.floor(clockOf(game).seconds / HOUR) + 1) * HOUR;
  if (!night || !map || map.ruleSet === OVERLAND || at >= night.until || !RULINGS.drawing.of(game)) return [];
  const event: ScheduledEvent = {
    ...{ at, label: 'Another hour of the night', secret: true, unnoticed: true, stops: false },
    run(context) {
      const [sleeper] = partyOf(context).filter((one) => one.at?.map === map.id);
      if (!sleeper || !isNight(at)) return;
      const comes = context.roll({ label: 'the night', sides: 12, atLeast: 12, dreaded: true, secret: true }).passed;
      if (!comes) return void context.tell('secret', 'nothing', say`Nothing comes by ${timeOf(at)}`, [RULINGS.drawing]);
      const count = context.roll({ label: 'how many', sides: 4, secret: true }).total;
      context.tell('secret', 'horde', say`The night brings ${zombiesText(count)}`, [RULINGS.drawing]);
      const here = recordOf(context, 'map', map.id);
      drawIn(context, here, count, placeOf(sleeper));
      const watcher = context.get(
        'character',
        night.watch[Math.floor((night.watch.length * (at - night.since)) / (night.until - night.since))] ?? '',
      );
      if (watcher?.life === 'alive')
        context.tell('players', 'found', say`${watcher} hears something outside, and wakes the others`);
      else {
        ruleSetOfMap(context, here).tactics.act(context, here, 'opposition');
        context.tell('players', 'found', say`The party wakes, too late, to something very close`);
      }
      Object.assign(event, { stops: true, unnoticed: false });
    },
  };
  return [event];
}
