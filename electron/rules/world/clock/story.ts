// The GM's own words in the timeline, now or later.

import { rule } from '#engine/arguments.ts';
import type { Game, Rule, RuleContext } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { say, type Words } from '#engine/say.ts';
import { readDuration, readNote } from '#engine/values.ts';
import { commandFor } from '#shared/commands/command.ts';
import { SCHEDULE, STORY, UNSCHEDULE } from '#shared/commands/keeping.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Records } from '#shared/model/records.ts';
import { secretsIn, withoutMarks, withoutSecrets } from '#shared/model/secret-parts.ts';
import { DAY, dayOf, HOUR, MINUTE, momentOf } from '#shared/model/time.ts';
import { capitalised, fold, quoted } from '#shared/words.ts';
import { vision } from '../vision/vision.ts';

function readStory(text: string): string {
  const story = readNote(text);
  if (story === '') throw new InvalidInput('Say what happens.');
  return story;
}

/** Names in it are marked, so that it shows in those characters' own histories. Unseen ones stay as the GM wrote them. */
function withNames(game: Game, text: string): Words {
  const cast = new Map(
    game.all('character', (one) => text.includes(one.name) && vision(game).sees(one)).map((one) => [one.name, one]),
  );
  if (cast.size === 0) return [text];
  const escaped = [...cast.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return text
    .split(new RegExp(`(?<![\\p{L}\\p{N}])(${escaped.join('|')})(?![\\p{L}\\p{N}])`, 'u'))
    .map((piece, index) => (index % 2 ? (cast.get(piece) ?? piece) : piece));
}

/** Its secret parts are the GM's alone, as a page's are. */
function tellStory(context: RuleContext, text: string, secret = false): void {
  const open = secret ? '' : withoutSecrets(text);
  if (open) context.tell('players', 'story', withNames(context, open));
  if (open !== text) context.tell('secret', 'story', withNames(context, open ? secretsIn(text) : withoutMarks(text)));
}

const story = rule(STORY, (context, { text, secret }) => tellStory(context, readStory(text), secret));

/** "day 9", "day 9 14:00", "14:00" or "3h". A day with no time means 08:00. */
function readMoment(now: number, text: string): number {
  const [matched, day, hours = '8', minutes = '0'] =
    /^(?:day ?(\d{1,4}))?[ ,]*(?:at )?(?:([01]?\d|2[0-3]):([0-5]\d))?$/.exec(fold(text)) ?? [];
  if (!matched && /^day|:/.test(fold(text)))
    throw new InvalidInput(`${quoted(text)} is not a moment. Write it as "day 9", "day 9 14:00" or 3h.`);
  if (!matched) return now + readDuration(text.replace(/^in /i, ''));
  const moment = ((day ? Number(day) : dayOf(now)) - 1) * DAY + Number(hours) * HOUR + Number(minutes) * MINUTE;
  if (moment > now) return moment;
  if (!day) return moment + DAY;
  throw new InvalidInput(`${capitalised(momentOf(Math.max(0, moment)))} is not in the future: it is ${momentOf(now)}.`);
}

const schedule = rule(SCHEDULE, (context, { when, text, secret = false }) => {
  const appointment = context.put('appointment', {
    id: context.newId(),
    seconds: readMoment(clockOf(context).seconds, when),
    text: readStory(text),
    secret,
  });
  context.tell('secret', 'schedule', say`Scheduled for ${momentOf(appointment.seconds)}: ${appointment.text}`);
});

function appointmentsOf(game: Game): Records['appointment'][] {
  return game
    .all('appointment')
    .sort((a, b) => a.seconds - b.seconds || a.id.localeCompare(b.id, 'en', { numeric: true }));
}

const unschedule = rule(UNSCHEDULE, (context, { text }) => {
  const matching = appointmentsOf(context).filter((one) => fold(one.text).startsWith(fold(text)));
  const found = matching.find((one) => fold(one.text) === fold(text)) ?? matching[0];
  if (!found) throw new InvalidInput(`Nothing scheduled begins ${quoted(text)}.`);
  context.tell('secret', 'schedule', say`Called off: ${found.text}`);
  context.remove('appointment', found.id);
});

export function appointmentsDue(game: Game): ScheduledEvent[] {
  return appointmentsOf(game).map(({ id, seconds, text, secret }) => ({
    ...{ at: seconds, label: text, secret: true, unnoticed: secret || !withoutSecrets(text), stops: true },
    cancel: commandFor(UNSCHEDULE, { text }),
    run(context) {
      context.remove('appointment', id);
      tellStory(context, text, secret);
    },
  }));
}

export const STORY_RULES: Rule[] = [story, schedule, unschedule];
