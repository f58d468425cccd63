import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's choices, all from its seed. */
export class Chance {
  private readonly generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    this.generator.jump();
  }

  between(low: number, high: number): number {
    return uniformInt(this.generator, Math.floor(low), Math.floor(Math.max(low, high)));
  }

  chance(share: number): boolean {
    return this.between(0, 999) < 1000 * share;
  }

  pick<T>(list: readonly T[]): T | undefined {
    return list[this.between(0, list.length - 1)];
  }

  shuffled<T>(list: readonly T[]): T[] {
    return list
      .map((one) => ({ one, order: this.between(0, 1e6) }))
      .sort((a, b) => a.order - b.order)
      .map(({ one }) => one);
  }
}
