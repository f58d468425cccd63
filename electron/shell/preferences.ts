// What the app remembers between runs. None of it is game state, so a lost or broken file just means the defaults.

import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { keptSteeringSchema } from '#shared/api/player-screen.ts';

export const THEMES = ['dark', 'light', 'system'] as const;

const schema = z.object({
  theme: z.enum(THEMES).catch('dark'),
  folder: z.string().optional().catch(undefined),
  recents: z.array(z.object({ path: z.string(), name: z.string(), openedAt: z.number() })).catch([]),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional().catch(undefined),
  maximized: z.boolean().catch(false),
  screen: keptSteeringSchema.catch(keptSteeringSchema.parse({})),
});
type Values = z.infer<typeof schema>;

export class Preferences {
  private readonly path: string;
  private current: Values;

  constructor(folder: string) {
    this.path = join(folder, 'holdout-preferences.json');
    try {
      this.current = schema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      this.current = schema.parse({});
    }
  }

  get values(): Readonly<Values> {
    return this.current;
  }

  change(values: Partial<Values>): void {
    this.current = { ...this.current, ...values };
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(`${this.path}.new`, JSON.stringify(this.current, null, 2));
      renameSync(`${this.path}.new`, this.path);
    } catch (error) {
      console.error('The preferences could not be saved.', error);
    }
  }
}
