// Plays each step out on one map. The game is never kept waiting: the next step, or a skip, ends it at once.

import type { Told } from '#shared/views/moments.ts';
import type { Scene } from '../painter/frame.ts';
import type { Script } from './script.ts';
import { sceneAt, scriptOf } from './script.ts';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export class Playback {
  private last: { scene: Scene; map: string; events: readonly Told[] } | undefined;
  private playing: { script: Script; since: number } | undefined;

  get isPlaying(): boolean {
    return this.playing !== undefined;
  }

  skip(): void {
    this.playing = undefined;
  }

  /** What to paint now. `events` are those of the latest step, and are a new array for each. */
  sceneFor(scene: Scene, map: string, events: readonly Told[], now: number): Scene {
    const { last } = this;
    this.last = { scene, map, events };
    if (last && (last.map !== map || last.events !== events)) {
      const isActed = last.map === map && events.length > 0 && !prefersStillness();
      this.playing = isActed ? { script: scriptOf(last.scene, scene, events), since: now } : undefined;
    }
    if (this.playing && now - this.playing.since >= this.playing.script.length) this.skip();
    return this.playing ? sceneAt(scene, this.playing.script, now - this.playing.since) : scene;
  }
}
