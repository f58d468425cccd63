// Moving the clock. What comes due is worked out from the records, so nothing is scheduled that could go stale.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf, modulesOf } from '#engine/in-force.ts';
import type { ScheduledEvent } from '#engine/module.ts';

export function dueOf(game: Game): ScheduledEvent[] {
  return modulesOf(game)
    .flatMap((module) => module.due?.(game) ?? [])
    .sort((a, b) => a.at - b.at);
}

export interface Passage {
  /** What the clock stopped for. Empty if it ran the whole time. */
  stoppedFor: ScheduledEvent[];
  /** The last moment at which something happened that is no secret. */
  lastOpenMoment?: number;
}

/** Runs whatever comes due, in order. With `stopping`, it halts after the first moment that calls for that. */
export function passTime(context: RuleContext, seconds: number, stopping: boolean): Passage {
  const clock = clockOf(context);
  const end = clock.seconds + seconds;
  const passage: Passage = { stoppedFor: [] };
  for (let due = dueOf(context); due[0] && due[0].at <= end; due = dueOf(context)) {
    clock.seconds = Math.max(clock.seconds, due[0].at);
    const now = due.filter(({ at }) => at <= clock.seconds);
    for (const one of now) one.run(context);
    if (now.some(({ unnoticed }) => !unnoticed)) passage.lastOpenMoment = clock.seconds;
    passage.stoppedFor = now.filter(({ stops }) => stops && stopping);
    if (passage.stoppedFor.length > 0) return passage;
  }
  clock.seconds = end;
  return passage;
}
