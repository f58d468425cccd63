// Plays the same random games through another checkout's command line and this one's, and lists where they differ.
// Usage: node electron/testing/releases/compare.ts CHECKOUT [GAMES] [FIRST_SEED]. Both must have been built.
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { GAME, playThrough, withoutGainedLines } from './command-line.ts';
import { begin, inScratch, randomScript, stageLines } from './games.ts';

const STEPS = 150;
const OURS = resolve(import.meta.dirname, '../../..');
const [theirs, games = 12, firstSeed = 1] = process.argv.slice(2);

function play(checkout, seed, lines) {
  return inScratch(undefined, (folder) => {
    begin(checkout, folder, seed);
    return playThrough(checkout, folder, lines);
  });
}

/** The path to the first value that differs, and both values. */
function firstDifference(was, is, path = '') {
  // `view` answers its data again as its text.
  if (isDeepStrictEqual(was, is) || /, view \w+: \.text$/.test(path)) return undefined;
  if ([was, is].some((value) => typeof value !== 'object' || value === null))
    return `${path}\n    was ${JSON.stringify(was)?.slice(0, 400)}\n    is  ${JSON.stringify(is)?.slice(0, 400)}`;
  // An answer may gain keys. Data comes before text, which often only repeats it.
  const keys = Object.keys(Array.isArray(is) && is.length > was.length ? is : was).sort(
    (a, b) => (a === 'text') - (b === 'text'),
  );
  return keys.map((key) => firstDifference(was[key], is[key], `${path}.${key}`)).find(Boolean);
}

const played = new Map();
let [lineCount, differing] = [0, 0];
for (let seed = Number(firstSeed); seed < Number(firstSeed) + Number(games); seed++) {
  const random = await inScratch(undefined, (folder) => {
    begin(OURS, folder, seed);
    return randomScript(join(folder, GAME), { seed, steps: STEPS, played, opening: stageLines(seed) });
  });
  const lines = [...random, 'view gm', 'view players'];
  const [was, is] = [await play(resolve(theirs), seed, lines), await play(OURS, seed, lines)];
  const differences = [
    ...lines.map((line, index) =>
      firstDifference(was.answers[index], is.answers[index], `line ${index + 1}, ${line}: `),
    ),
    firstDifference(withoutGainedLines(was.files), withoutGainedLines(is.files), 'exports'),
  ].filter(Boolean);
  for (const difference of differences.slice(0, 3)) console.log(`Game ${seed}, ${difference}`);
  lineCount += lines.length;
  differing += differences.length;
}
const verbs = [...played.values()].filter((count) => count >= 1).length;
console.log(`${games} games, ${lineCount} lines, ${verbs} verbs played: ${differing} answers differ.`);
process.exitCode = differing > 0 ? 1 : 0;
