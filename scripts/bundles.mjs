// What Vite builds, and where it goes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { ICON_NAMES } from '../shared/model/icons.ts';
import { ROOT } from './setup/programs.mjs';

/** @typedef {import('vite').InlineConfig} Bundle */

/** @type {Bundle} */
const COMMON = { configFile: false, logLevel: 'warn', root: ROOT, publicDir: false };

/** @type {Bundle} */
export const NODE = {
  ...COMMON,
  ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'bufferutil', 'utf-8-validate'] },
  build: {
    ssr: true,
    target: 'node22',
    outDir: 'dist/node',
    license: { fileName: 'notices.md' },
    rolldownOptions: {
      input: { main: 'electron/main.ts', cli: 'electron/cli.ts', worker: 'electron/worker.ts' },
      // Every chunk stays beside the worker, which is found from wherever the code that starts it ends up.
      output: { chunkFileNames: 'part-[hash].js' },
    },
  },
};

/**
 * A sandboxed preload must be one CommonJS file, so each is built alone.
 * @type {Bundle[]}
 */
export const PRELOADS = ['preload', 'player-preload'].map((name) => ({
  ...COMMON,
  ssr: { noExternal: true, external: ['electron'] },
  build: {
    ssr: `electron/${name}.ts`,
    outDir: 'dist/preload',
    emptyOutDir: false,
    rolldownOptions: { output: { format: 'cjs', entryFileNames: `${name}.cjs` } },
  },
}));

/**
 * The set has over 4,000 icons, in 6 MB.
 * @type {import('vite').Plugin}
 */
const ONLY_OUR_ICONS = {
  name: 'only-our-icons',
  enforce: 'pre',
  load: {
    filter: { id: /game-icons[\\/]icons\.json$/ },
    handler(path) {
      const { icons } = JSON.parse(readFileSync(path, 'utf8'));
      return JSON.stringify({ icons: Object.fromEntries(ICON_NAMES.map((name) => [name, icons[name]])) });
    },
  },
};

/**
 * Aimed at the Chromium of the oldest Electron that the tests run on.
 * @type {Bundle}
 */
export const RENDERER = {
  ...COMMON,
  root: join(ROOT, 'renderer'),
  plugins: [react(), ONLY_OUR_ICONS],
  build: {
    target: 'chrome146',
    outDir: join(ROOT, 'dist/renderer'),
    emptyOutDir: true,
    license: { fileName: 'notices.md' },
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { input: ['index.html', 'player.html'].map((page) => join(ROOT, 'renderer', page)) },
  },
};
/**
 * All that is served to phones and televisions. It holds none of the GM's window.
 * @type {Bundle}
 */
export const PHONE = {
  ...RENDERER,
  build: {
    ...RENDERER.build,
    target: ['chrome123', 'safari17.5', 'firefox128'],
    outDir: join(ROOT, 'dist/phone'),
    rolldownOptions: { input: ['phone.html', 'player.html'].map((page) => join(ROOT, 'renderer', page)) },
  },
};
