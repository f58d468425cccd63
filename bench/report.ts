export function report(label: string, figure: string): void {
  console.log(`${label.padEnd(36)}${figure}`);
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}

export function spreadOf(times: readonly number[]): string {
  const at = (share: number): string => `${percentile(times, share).toFixed(1)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}

/** A figure against its yardstick, and whether that is within the target. */
export function ratio(value: number, yardstick: number, unit: string, target: number): string {
  const times = value / yardstick;
  const figure = (number: number): string => number.toFixed(number < 20 ? 2 : 0);
  return `${figure(value)} / ${figure(yardstick)} ${unit} = ${times.toFixed(2)}×, target ${target}×: ${times <= target ? 'met' : 'MISSED'}`;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
