// Keeps a release's answers, and files that it made: node electron/testing/releases/record.ts CHECKOUT NAME
// It is run once for each release, with that release built in CHECKOUT. What is kept is never made again.
import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { GAME, playThrough } from './command-line.ts';
import { begin, inScratch, randomScript, stageLines } from './games.ts';

const SEEDS = [3, 4, 2];
/** Each starts afresh from a kept file, so that an answer that is later corrected spoils few others. */
const SCENES = 36;
const STEPS = 6;
/** What needs more setting up than a few random steps give. They are played on the game that has every rule set. */
const SET_PIECES = [
  'map Yard survival 9x9\nmap Town overland 5x5\nadd Ana at=C3\nhorde C3 2\nzoom in C3 Yard\nzombies\nzoom out',
  'map Town overland 5x5\nadd Ana at=C3 gear=Pistol,Ammo*6\nhorde C3 2\nfight Ana\nsheet Ana',
  'map Yard survival 9x9\nadd Ana at=C3\nignite Ana\nextinguish Ana force\nsheet Ana',
  'map Street skirmish 9x9\nenlist "Rae - HP 40, Attack 9 [Rifle]"\nsheet Rae\npaint wall A1\nview gm\nview players',
];

const [checkout, kept] = [resolve(process.argv[2]), join(import.meta.dirname, process.argv[3])];
mkdirSync(kept);
const played = new Map();
const scenes = [];
const made = new Set();

function keepCampaigns(folder, lines) {
  for (const name of readdirSync(folder).filter((one) => /^\d+\.holdout$/.test(one))) {
    const verb = lines.find((line) => line.includes(`/${name}`)).split(' "')[0];
    if (!made.has(verb) && verb !== 'save copy')
      copyFileSync(join(folder, name), join(kept, `${verb.replace(' ', '-')}.holdout`));
    made.add(verb);
  }
}

for (const seed of SEEDS) {
  const start = `game-${seed}.holdout`;
  await inScratch(undefined, async (folder) => {
    begin(checkout, folder, seed);
    const terms = { seed, steps: 14, played: new Map(), opening: stageLines(seed) };
    playThrough(checkout, folder, [...(await randomScript(join(folder, GAME), terms)), 'undo', 'roll d6']);
    copyFileSync(join(folder, GAME), join(kept, start));
  });
  const scripts = seed === SEEDS[0] ? SET_PIECES.map((piece) => piece.split('\n')) : [];
  for (let scene = 0; scene < SCENES; scene++)
    scripts.push(await randomScript(join(kept, start), { seed: 1000 * seed + scene, steps: STEPS, played }));
  for (const lines of scripts) {
    await inScratch(join(kept, start), (folder) => {
      const { answers, files } = playThrough(checkout, folder, lines);
      scenes.push({ start, steps: lines.map((line, index) => ({ line, ...answers[index], text: undefined })), files });
      keepCampaigns(folder, lines);
    });
  }
}
writeFileSync(join(kept, 'scenes.jsonl'), scenes.map((scene) => `${JSON.stringify(scene)}\n`).join(''));
console.log(
  `${scenes.length} scenes are kept, with ${[...played.values()].filter((count) => count >= 1).length} verbs.`,
);
