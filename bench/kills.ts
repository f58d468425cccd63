// Kills the command line at random moments. Usage: npm run bench -- kills [COUNT]
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { killable, killOnce } from '../electron/testing/killing.ts';
import { report } from './report.ts';

const KILLS = Number(process.argv[2] ?? 100);

const folder = mkdtempSync(join(tmpdir(), 'holdout-bench-'));
const path = join(folder, 'kills.holdout');
await killable(path);
let [commands, midCommit] = [0, 0];
for (let kill = 0; kill < KILLS; kill++) {
  const outcome = await killOnce(path, randomInt(150));
  commands += outcome.acknowledged;
  midCommit += Number(outcome.midCommit);
}
report(
  `${KILLS} kills`,
  `${midCommit} in mid-commit; all ${commands} acknowledged commands are there, and no half of one`,
);
rmSync(folder, { recursive: true });
