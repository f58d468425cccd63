// One connected browser, and what it has been sent.

import type { PhoneState } from '#shared/api/phones.ts';
import type { Seat } from './seats.ts';
import type { Line } from './server.ts';

/** Parts of a PhoneState, as JSON. Those that every seat shares are written once. */
export type Parts = Record<string, string>;

export function partsOf({ map, ...state }: PhoneState): Parts {
  const fields = Object.entries(map ?? {}).map(([field, value]) => [`map.${field}`, value]);
  return Object.fromEntries(
    [...Object.entries(state), ...fields].map(([key, value]) => [key, JSON.stringify(value ?? null)]),
  );
}

export class Visitor {
  readonly line: Line;
  seat: Seat | undefined;
  /** The id of the survivor that it has asked for, or null for the player screen. */
  wants: string | null | undefined;
  isDeclined = false;
  /** The page or recap that it last read. */
  reading = '';
  private readonly sent = new Map<string, string>();

  constructor(line: Line, seat: Seat | undefined) {
    this.line = line;
    this.seat = seat;
  }

  /** Nothing is sent twice, so a secret step sends nothing at all. With `hasMap`, what is not given of the map has gone. */
  show(parts: Parts, hasMap = false): void {
    const gone = hasMap ? [...this.sent.keys()].filter((key) => key.startsWith('map.') && !(key in parts)) : [];
    const changed = [...Object.entries(parts), ...gone.map((key) => [key, 'null'] as const)].filter(
      ([key, json]) => this.sent.get(key) !== json,
    );
    if (changed.length === 0) return;
    for (const [key, json] of changed) this.sent.set(key, json);
    this.line.send(`{"set":{${changed.map(([key, json]) => `"${key}":${json}`).join(',')}}}`);
  }

  hasBeenShown(picture: string): boolean {
    return this.seat !== undefined && [this.reading, ...this.sent.values()].some((json) => json.includes(picture));
  }
}
