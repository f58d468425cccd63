// Who has a seat, kept beside the app's own settings. A campaign file can therefore be passed on with no token in it.

import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { PHONE_MODES } from '#shared/commands/phones.ts';
import type { Campaign } from '../store/campaign.ts';
import { writeFault } from '../store/files.ts';

const keptSchema = z.object({
  /** `character` is an id, or null for a television. */
  seats: z.array(z.object({ token: z.string(), character: z.string().nullable() })).catch([]),
  /** By character, so that they outlast a seat. */
  notes: z.record(z.string(), z.string()).catch({}),
  mode: z.enum(PHONE_MODES).catch('propose'),
  port: z.int().optional().catch(undefined),
});
export type Seat = z.infer<typeof keptSchema>['seats'][number];

export function digestOfText(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

export class Seats {
  readonly kept: z.infer<typeof keptSchema>;
  private readonly path: string;

  constructor(dataFolder: string, campaign: Campaign) {
    // The salt tells this campaign from an earlier one of the same name.
    const identity = JSON.stringify([campaign.path, campaign.state.stream.get('salt')]);
    this.path = join(dataFolder, 'Seats', `${digestOfText(identity)}.json`);
    this.kept = keptSchema.parse(existsSync(this.path) ? JSON.parse(readFileSync(this.path, 'utf8')) : {});
  }

  withToken(token: string): Seat | undefined {
    const given = Buffer.from(digestOfText(token));
    return this.kept.seats.find((seat) => timingSafeEqual(Buffer.from(digestOfText(seat.token)), given));
  }

  of(character: string): Seat | undefined {
    return this.kept.seats.find((seat) => seat.character === character);
  }

  add(character: string | null): Seat {
    const seat = { token: randomBytes(18).toString('base64url'), character };
    this.change({ seats: [...this.kept.seats, seat] });
    return seat;
  }

  change(values: Partial<Seats['kept']>): void {
    Object.assign(this.kept, values);
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(`${this.path}.partial`, JSON.stringify(this.kept), { mode: 0o600 });
      renameSync(`${this.path}.partial`, this.path);
    } catch (error) {
      throw writeFault('The list of seats', error);
    }
  }
}
