// The parts of a writing that players never get. Where there is doubt, as with a mark left open, the text is secret.

const SECRETS = [
  /%%.*?(?:%%|$)/gs,
  /<!--.*?(?:-->|$)/gs,
  // A callout runs to the end of its paragraph, whether or not each line begins with its >.
  /^.*\[!secret\].*(?:\r?\n(?!#{1,6} )[ \t]*\S.*)*/gim,
  // The properties at the top of a file from Obsidian.
  /^---[ \t]*\r?\n[\w-]+:.*?\n---[ \t]*(?=\r?\n|$)/gs,
];

export interface TextPart {
  text: string;
  isSecret: boolean;
}

/** Together they are the whole text. Secrets that overlap are one part, and keep their marks. */
export function partsOfText(text: string): TextPart[] {
  const ranges = SECRETS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(({ index, 0: found }) => ({ start: index, end: index + found.length })),
  ).sort((a, b) => a.start - b.start);
  const parts: TextPart[] = [];
  let done = 0;
  for (const { start, end } of ranges) {
    const last = parts.at(-1);
    if (last && start <= done) last.text += text.slice(done, Math.max(done, end));
    else
      parts.push({ text: text.slice(done, start), isSecret: false }, { text: text.slice(start, end), isSecret: true });
    done = Math.max(done, end);
  }
  return [...parts, { text: text.slice(done), isSecret: false }].filter((part) => part.text !== '');
}

const BARE_MARKER = /^[ \t]*(?:[-*+>]|\d+[.)]|#{1,6})(?: \[.\])?[ \t]*$/;

function lineBreaksIn(space: string): number {
  return space.split('\n').length - 1;
}

/** Closes the gap that a secret has left, so that no blank line or empty bullet shows where it was. */
function closed(before: string, after: string): string {
  const [rest, lineStart] = [after.trimStart(), before.lastIndexOf('\n') + 1];
  const right = after.slice(0, after.length - rest.length);
  const endsLine = rest === '' || right.includes('\n');
  const kept = endsLine && BARE_MARKER.test(before.slice(lineStart)) ? before.slice(0, lineStart) : before;
  const start = kept.trimEnd();
  const left = kept.slice(start.length);
  if (start === '' || rest === '') return start + rest;
  if (lineBreaksIn(left) > lineBreaksIn(right))
    return start + left + (endsLine ? right.replace(/^.*\n/s, '') : '') + rest;
  return start + (right || (/^[.,;:!?)]/.test(rest) ? '' : left)) + rest;
}

export function withoutSecrets(text: string): string {
  const parts = partsOfText(text);
  let [open, gap] = ['', undefined as string | undefined];
  for (const part of parts) {
    if (part.isSecret) gap ??= '';
    else if (gap === undefined) open += part.text;
    // Space between two secrets is part of one gap, of which the widest stretch is kept.
    else if (part.text.trim() === '') gap = lineBreaksIn(part.text) > lineBreaksIn(gap) ? part.text : gap;
    else [open, gap] = [closed(gap ? `${closed(open, '')}${widest(open, gap)}` : open, part.text), undefined];
  }
  return gap === undefined ? open : closed(open, '');
}

function widest(before: string, gap: string): string {
  const left = before.slice(before.trimEnd().length);
  return lineBreaksIn(left) > lineBreaksIn(gap) ? left : gap;
}

/** A secret's own words. It has as many lines as before. */
export function withoutMarks(secret: string): string {
  const isCallout = /^.*\[!secret\]/i.test(secret);
  return (isCallout ? secret.replace(/^[ \t]*> ?/gm, '') : secret).replace(/%%|<!--|-->|\[!secret\][+-]?|^---$/gim, '');
}

export function secretsIn(text: string): string {
  return partsOfText(text)
    .flatMap((part) => (part.isSecret ? withoutMarks(part.text).trim() : []))
    .join(' ');
}

/** For text that is set into a writing, and must neither begin nor end a secret there. */
export function withMarksBroken(text: string): string {
  return text.replace(/%(?=%)|<!(?=--)|\[!(?=secret\])/gi, '$& ');
}
