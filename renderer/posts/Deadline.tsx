import type { ReactElement } from 'react';
import { deadlineText } from '#shared/views/posts.ts';
import { countOf } from '#shared/words.ts';
import { useNow } from './useNow.ts';

export function Deadline({ time }: { time: number }): ReactElement {
  const minutes = Math.round((time - useNow()) / 60_000);
  const span =
    Math.abs(minutes) < 120
      ? countOf(Math.abs(minutes), 'minute')
      : countOf(Math.round(Math.abs(minutes) / 60), 'hour');
  return (
    <span className={minutes < 0 ? 'warning' : 'muted'}>
      Deadline: {deadlineText(time)} ({minutes < 0 ? `${span} ago` : `in ${span}`})
    </span>
  );
}
