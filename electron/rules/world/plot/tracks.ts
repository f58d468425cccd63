import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { clockOf, recordOf } from '#engine/in-force.ts';
import { checkNameIsFree, findNamed, isNone } from '#engine/lookup.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { readDuration } from '#engine/values.ts';
import { DELETE_TRACK, RENAME_TRACK, TICK, TRACK } from '#shared/commands/plot.ts';
import type { Records } from '#shared/model/records.ts';
import { byName } from '#shared/model/records.ts';

type Track = Records['track'];

function tellProgress(context: RuleContext, { name, filled, segments, secret }: Track): void {
  const progress = filled === segments ? 'is full' : `is at ${filled} of ${segments}`;
  context.tell(secret ? 'secret' : 'players', 'track', say`The track ${name} ${progress}`);
}

/** A full track's pace has stood still, so it begins again from now. */
function setProgress(context: RuleContext, track: Track, filled: number, segments = track.segments): void {
  if (track.pace && track.filled === track.segments) track.pace.next = clockOf(context).seconds + track.pace.every;
  Object.assign(track, { segments, filled: Math.max(0, Math.min(segments, filled)) });
}

const edit = rule(TRACK, (context, { name, segments, every, secret }) => {
  const track =
    findNamed(context, 'track', name) ??
    context.put('track', { id: context.newId(), name, segments, filled: 0, secret: false, pace: null });
  setProgress(context, track, track.filled, segments);
  track.secret = secret ?? track.secret;
  const seconds = every === undefined ? track.pace?.every : isNone(every) ? undefined : readDuration(every);
  if (seconds !== track.pace?.every)
    track.pace = seconds ? { every: seconds, next: clockOf(context).seconds + seconds } : null;
  tellProgress(context, track);
  return { filled: track.filled, segments };
});

const tick = rule(TICK, (context, { track, count = 1 }) => {
  const before = track.filled;
  setProgress(context, track, before + count);
  if (track.filled !== before) tellProgress(context, track);
  else
    context.tell(track.secret ? 'secret' : 'gm', 'nothing', say`${track.name} stays at ${before} of ${track.segments}`);
  return { filled: track.filled, segments: track.segments };
});

const rename = rule(RENAME_TRACK, (context, { track, name }) => {
  checkNameIsFree(context, 'track', name, track.id);
  context.tell(track.secret ? 'secret' : 'gm', 'library', say`The track ${track.name} is now called ${name}`);
  track.name = name;
});

const remove = rule(DELETE_TRACK, (context, { track }) => {
  context.tell(track.secret ? 'secret' : 'gm', 'library', say`The track ${track.name} is deleted`);
  context.remove('track', track.id);
});

export function tracksDue(game: Game): ScheduledEvent[] {
  return game
    .look('track', ({ filled, segments }) => filled < segments)
    .toSorted(byName)
    .flatMap(({ id, name, filled, segments, secret, pace }): ScheduledEvent[] => {
      if (!pace) return [];
      const fills = filled + 1 === segments;
      const run = (context: RuleContext): void => {
        const track = recordOf(context, 'track', id);
        Object.assign(track, { filled: filled + 1, pace: { ...pace, next: clockOf(context).seconds + pace.every } });
        tellProgress(context, track);
      };
      const label = fills ? `${name} fills` : `${name} reaches ${filled + 1} of ${segments}`;
      return [{ at: pace.next, label, secret, unnoticed: secret, stops: fills, run }];
    });
}

export const TRACK_RULES: Rule[] = [edit, tick, rename, remove];
