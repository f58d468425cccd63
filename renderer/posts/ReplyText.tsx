// A player's own words. Those that played no part in the plan are dimmed.

import type { ReactElement } from 'react';
import { type Step, WORDS_APART } from '#shared/views/posts.ts';

export function ReplyText({ text, steps }: { text: string; steps: Step[] }): ReactElement {
  const used = new Uint8Array(text.length);
  let end = 0;
  for (const words of steps.flatMap((step) => step.words.split(WORDS_APART))) {
    const next = text.indexOf(words, end);
    const start = next < 0 ? text.lastIndexOf(words) : next;
    if (start < 0) continue;
    end = start + words.length;
    used.fill(1, start, end);
  }
  const stretches = [...used.join('').matchAll(/0+|1+/g)];
  return (
    <blockquote>
      {stretches.map(({ 0: run, index }) => (
        <span key={index} className={used[index] ? undefined : 'muted'}>
          {text.slice(index, index + run.length)}
        </span>
      ))}
    </blockquote>
  );
}
