export function report(label: string, figure: string): void {
  console.log(`${label.padEnd(30)}${figure}`);
}

export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}

export function spreadOf(times: readonly number[]): string {
  const at = (share: number): string => `${percentile(times, share).toFixed(1)} ms`;
  return `median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}`;
}
