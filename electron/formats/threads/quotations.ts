// A browser copies a quotation as "Frank wrote:" and its words, with nothing to show where they end.

const HEAD = /^(?!(?:i|he|she|they|we|it|you|and|then) )(\S+(?: \S+){0,2}) (wrote|said):\s*(?:↑.*|(.*))$/i;
const END = /^click to (?:expand|shrink)\W*$/i;
/** A shorter line could be in another post by chance. */
const TELLING_LENGTH = 25;

/** A text as it is compared with another. */
export function lettersOf(text: string): string {
  return text
    .replace(/\[\/?[a-z]+(?:=[^\]\n]{0,300})?\]/gi, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** 'Quin said: "Run!"' is the story, and no quotation. */
function headOf(line = '', next = ''): { name: string; rest: string } | undefined {
  const [, name, verb, rest = ''] = HEAD.exec(line.trim()) ?? [];
  return name && !(verb === 'said' && /^["“'‘]/.test(rest || next.trim())) ? { name, rest } : undefined;
}

/** How many of the first lines were written in one of `sources`. */
function linesFound(lines: readonly string[], sources: readonly string[]): number {
  let [count, run, left] = [0, '', sources];
  for (const [index, line] of lines.entries()) {
    const letters = lettersOf(line);
    if (letters === '') continue;
    run = letters.length >= TELLING_LENGTH ? letters : run + letters;
    left = left.filter((source) => source.includes(run));
    if (left.length === 0) break;
    count = index + 1;
  }
  return count;
}

/**
 * Puts tags round each. `sources` are the letters of what it may be quoting. One whose end cannot be told is left open,
 * so that the GM is asked about any order in it.
 */
export function withQuotationsMarked(lines: readonly string[], sources: readonly string[]): string[] {
  const marked: string[] = [];
  const heads = lines.flatMap((line, at) => {
    const head = headOf(line, lines[at + 1]);
    return head ? [{ ...head, at }] : [];
  });
  marked.push(...lines.slice(0, heads[0]?.at));
  /** Those whose own words come after a quotation within them. */
  let outer: string[] = [];
  for (const [index, { name, rest, at }] of heads.entries()) {
    let body = [rest, ...lines.slice(at + 1, heads[index + 1]?.at)].filter((line) => !line.startsWith('↑'));
    outer = [name, ...outer];
    if (body.every((line) => line.trim() === '')) continue;
    for (const quoted of outer) {
      const filled = body.flatMap((line, place) => (line.trim() ? [place] : []));
      const end = body.findIndex((line) => END.test(line.trim()));
      const known = end >= 0 ? end + 1 : linesFound(body, sources);
      const count = known || (filled[0] ?? 0) + 1;
      const words = body
        .slice(0, count)
        .filter((line) => !END.test(line.trim()))
        .join('\n')
        .trim();
      marked.push(`[quote=${quoted.replace(/[[\]]/g, '')}]${words}[/quote]`);
      body = body.slice(count);
      if (!known && filled.length > 2 && quoted === outer.at(-1)) marked.push('[quote]');
    }
    marked.push(...body);
    outer = [];
  }
  return marked;
}
