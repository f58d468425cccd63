// Game time is a count of seconds since midnight before day 1.
import { countOf } from '../words.ts';

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function dayOf(seconds: number): number {
  return Math.floor(seconds / DAY) + 1;
}

export function timeOf(seconds: number): string {
  const minutes = Math.floor((seconds % DAY) / MINUTE);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

export function spanOf(seconds: number): string {
  const parts = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ] as const;
  const words = parts.filter(([count]) => count > 0).map(([count, unit]) => countOf(count, unit));
  return words.join(' ') || 'no time';
}

export function momentOf(seconds: number): string {
  return `day ${dayOf(seconds)}, ${timeOf(seconds)}`;
}

/** For a countdown, which needs no seconds while hours are left, and no minutes while days are. */
export function roughSpanOf(seconds: number): string {
  const unit = seconds >= DAY ? HOUR : seconds >= HOUR ? MINUTE : 1;
  return spanOf(Math.round(seconds / unit) * unit);
}
