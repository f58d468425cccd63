// A double click, or Enter struck twice or held down, is one gesture. Whatever its second half would send is dropped.

/** In milliseconds. Nobody means two things this close together. */
const QUICK = 350;

let last: { at: number; what: unknown; target: EventTarget | null } | undefined;
let repeatedAt = Number.NEGATIVE_INFINITY;

function note({ timeStamp: at, target }: Event, what: string, isRepeat: (isQuick: boolean) => boolean): void {
  const isQuick = last?.what === what && at - last.at < QUICK;
  repeatedAt = isRepeat(isQuick) ? at : Number.NEGATIVE_INFINITY;
  last = { at, what, target };
}

export function watchForRepeats(): void {
  window.addEventListener('mousedown', (event) => note(event, 'click', (isQuick) => isQuick && event.detail > 1), {
    capture: true,
  });
  window.addEventListener(
    'keydown',
    (event) => {
      const isPress = event.key === 'Enter' || event.key === ' ';
      note(event, event.key, (isQuick) => isPress && (event.repeat || (isQuick && last?.target === event.target)));
    },
    { capture: true },
  );
  // Text that is typed or pasted between two of them makes the second a new one.
  window.addEventListener('input', (event) => note(event, 'input', () => false), { capture: true });
}

export function isRepeating(): boolean {
  return performance.now() - repeatedAt < QUICK;
}
