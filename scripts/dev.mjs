// Rebuilds on change. A renderer change reloads the window; any other change restarts the app.
// The window is served as in a release, so the same content security policy holds while developing.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { build } from 'vite';
import { NODE, PHONE, PRELOADS, RENDERER } from './bundles.mjs';
import { announce, ROOT } from './setup/programs.mjs';

const [electron = '', ...args] = process.argv.slice(2);

/** @type {import('node:child_process').ChildProcess | undefined} */
let app;

/** @returns {void} */
function launch() {
  app = spawn(electron, [ROOT, ...args], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] });
  app.on('exit', (status) => process.exit(status ?? 0));
}

/** @returns {Promise<void>} */
async function restart() {
  const old = app;
  if (!old) return;
  announce('restarting');
  app = undefined;
  old.removeAllListeners('exit');
  old.kill();
  await once(old, 'exit');
  launch();
}

/** @returns {void} */
function reload() {
  if (!app) return;
  announce('reloading');
  app.send('reload');
}

/**
 * Settles after the first build.
 * @param {import('vite').InlineConfig} bundle
 * @param {() => unknown} rebuilt
 * @returns {Promise<void>}
 */
async function watch(bundle, rebuilt) {
  const watcher = await build({ ...bundle, build: { ...bundle.build, watch: {} } });
  if (!('on' in watcher)) throw new Error('Vite did not start watching.');
  return new Promise((built) => {
    watcher.on('event', (event) => {
      if (event.code !== 'BUNDLE_END') return;
      rebuilt();
      built();
    });
  });
}

await Promise.all([
  watch(NODE, restart),
  ...PRELOADS.map((bundle) => watch(bundle, restart)),
  watch(RENDERER, reload),
  watch(PHONE, restart),
]);
launch();
