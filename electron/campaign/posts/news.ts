// The "What happened" part of a post.

import { describeRoll, plainText } from '#shared/model/events.ts';
import type { PublicEntry } from '#shared/views/players-view.ts';
import type { Block } from '#shared/views/posts.ts';
import { countOf } from '#shared/words.ts';

/** With more than these, the moves of those outside the party are left to the board. */
const MOST_MOVES = 12;
const MOVE = /^(.+) (?:walks|runs) from [A-Z]+\d+ to [A-Z]+\d+$/;
/** The line before it has told of the death. */
const TALLY = / counts \d+ kills?$/;

interface Line {
  text: string;
  isHeading?: boolean;
  hasDice?: boolean;
}

function linesOf(news: PublicEntry[]): Line[] {
  return news
    .flatMap(({ events }) => events)
    .map(({ words, rolls, chapter }) => {
      const dice = rolls
        .map((roll) => `${roll.by && roll.by !== rolls[0]?.by ? `${roll.by}'s ` : ''}${describeRoll(roll)}`)
        .join('; ');
      return { text: `${plainText(words)}${dice && ` (${dice})`}`, isHeading: chapter, hasDice: dice !== '' };
    })
    .filter(({ text }, index, all) => !(TALLY.test(text) && all[index - 1]?.text.endsWith(' dies')));
}

function withCrowdFolded(lines: Line[], party: readonly string[]): Line[] {
  const movers = lines.map(({ text }) => MOVE.exec(text)?.[1]).map((name) => (party.includes(name ?? '') ? '' : name));
  const moves = movers.filter(Boolean);
  if (moves.length <= MOST_MOVES) return lines;
  const first = movers.findIndex(Boolean);
  const text = `${countOf(new Set(moves).size, 'other moves', 'others move')}, as the board shows`;
  return lines.flatMap((line, index) => (index === first ? { text } : movers[index] ? [] : line));
}

function withRepeatsCounted(lines: Line[]): Line[] {
  const runs: { line: Line; times: number }[] = [];
  for (const line of lines) {
    const last = runs.at(-1);
    if (last?.line.text === line.text && !line.hasDice && !line.isHeading) last.times++;
    else runs.push({ line, times: 1 });
  }
  return runs.map(({ line, times }) => (times > 1 ? { text: `${line.text} (${times} times)` } : line));
}

/** `party` are the names of the players' characters. */
export function newsBlocks(news: PublicEntry[], party: readonly string[]): Block[] {
  const blocks: Block[] = [];
  for (const { text, isHeading } of withRepeatsCounted(withCrowdFolded(linesOf(news), party))) {
    const last = blocks.at(-1);
    if (isHeading) blocks.push({ kind: 'heading', text });
    else if (last?.kind === 'list') last.lines.push(text);
    else blocks.push({ kind: 'list', lines: [text] });
  }
  return blocks[0]?.kind === 'list' ? [{ kind: 'heading', text: 'What happened' }, ...blocks] : blocks;
}
