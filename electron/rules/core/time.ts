// Moving the clock. What comes due is worked out from the records, so nothing is scheduled that could go stale.

import { clockOf, modulesOf } from './campaign.ts';
import type { Due, Game, Play } from './game.ts';

export function dueOf(game: Game): Due[] {
  return modulesOf(game)
    .flatMap((module) => module.due?.(game) ?? [])
    .sort((a, b) => a.at - b.at);
}

export interface Passage {
  /** What the clock stopped for. Empty if it ran the whole time. */
  stoppedFor: Due[];
  /** The last moment at which something happened that is no secret. */
  lastOpenMoment?: number;
}

/** Runs whatever comes due, in order. With `stopping`, it halts after the first moment that calls for that. */
export function passTime(play: Play, seconds: number, stopping: boolean): Passage {
  const clock = clockOf(play);
  const end = clock.seconds + seconds;
  const passage: Passage = { stoppedFor: [] };
  for (let due = dueOf(play); due[0] && due[0].at <= end; due = dueOf(play)) {
    clock.seconds = Math.max(clock.seconds, due[0].at);
    const now = due.filter(({ at }) => at <= clock.seconds);
    for (const one of now) one.run(play);
    if (now.some(({ unnoticed }) => !unnoticed)) passage.lastOpenMoment = clock.seconds;
    passage.stoppedFor = now.filter(({ stops }) => stops && stopping);
    if (passage.stoppedFor.length > 0) return passage;
  }
  clock.seconds = end;
  return passage;
}
