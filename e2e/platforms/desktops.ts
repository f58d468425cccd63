// Desktops with no hardware: two displays side by side, a window manager, and a keyboard that is the system's own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ORDINARY_USER } from './user.ts';

export const [LEFT, RIGHT] = [
  { x: 0, y: 0, width: 1600, height: 900 },
  { x: 1600, y: 0, width: 1280, height: 720 },
];

/** It ends with the tests, even if its desktop never got as far as being stopped. */
function start(...command) {
  const program = spawn(...command);
  process.once('exit', () => program.kill());
  return program;
}

async function stop(program) {
  if (program.kill()) await once(program, 'exit');
}

/** Xvfb has one output, so it is Xorg with the driver that has no hardware. */
const XORG_CONFIG = `Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "None"
  Driver "dummy"
  VideoRam 65536
EndSection
`;

export async function startX11(folder) {
  const [config, log] = [join(folder, 'xorg.conf'), join(folder, 'xorg.log')];
  writeFileSync(config, XORG_CONFIG);
  const flags = ['-displayfd', '1', '-noreset', '-config', config, '-logfile', log];
  // The Xorg on the path may be a wrapper that admits only someone at the console.
  const server = start('/usr/lib/xorg/Xorg', flags, { ...ORDINARY_USER, stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };
  const options = { env: { ...process.env, ...env }, encoding: 'utf8', stdio: 'pipe' };
  const run = (program, ...args) => execFileSync(program, args, options);
  for (const [index, { x, width, height }] of [LEFT, RIGHT].entries()) {
    const [output, mode] = [`DUMMY${index}`, `display-${index}`];
    const timings = [width, height].flatMap((size) => [size, size + 8, size + 16, size + 24]);
    run('xrandr', '--newmode', mode, '60', ...timings.map(String));
    run('xrandr', '--addmode', output, mode);
    run('xrandr', '--output', output, '--mode', mode, '--pos', `${x}x0`);
  }
  // The second output counts as connected only once it has been probed.
  run('xrandr', '--query');
  const manager = start('openbox', { ...options, stdio: 'ignore' });
  await expect(() => run('xdotool', 'get_num_desktops')).toPass();
  const find = (title) => run('xdotool', 'search', '--onlyvisible', '--name', title).trim();
  return {
    env,
    boundsOf(title) {
      const [, x, y, width, height] = run('xdotool', 'getwindowgeometry', '--shell', find(title))
        .match(/-?\d+/g)
        .map(Number);
      return { x, y, width, height };
    },
    press: (title, keys) => run('xdotool', 'windowactivate', '--sync', find(title), 'key', keys),
    stop: () => stop(manager).then(() => stop(server)),
  };
}

export async function startWayland(folder) {
  const runtime = join(folder, 'sway');
  mkdirSync(runtime, { mode: 0o700 });
  if (ORDINARY_USER.uid) chownSync(runtime, ORDINARY_USER.uid, ORDINARY_USER.gid);
  const outputs = [LEFT, RIGHT].map(
    ({ x, width, height }, index) => `output HEADLESS-${index + 1} mode ${width}x${height} position ${x} 0`,
  );
  writeFileSync(
    join(runtime, 'config'),
    [...outputs, 'xwayland disable', 'swaybg_command -', 'focus output HEADLESS-1', ''].join('\n'),
  );
  const compositor = start('sway', ['-c', join(runtime, 'config')], {
    ...ORDINARY_USER,
    stdio: 'ignore',
    env: {
      PATH: process.env.PATH,
      XDG_RUNTIME_DIR: runtime,
      WLR_BACKENDS: 'headless',
      WLR_HEADLESS_OUTPUTS: '2',
      WLR_RENDERER: 'pixman',
    },
  });
  const socket = (pattern) => readdirSync(runtime).find((name) => pattern.test(name));
  await expect.poll(() => socket(/^sway-ipc/) && socket(/^wayland-\d+$/)).toBeTruthy();
  const env = {
    XDG_RUNTIME_DIR: runtime,
    WAYLAND_DISPLAY: socket(/^wayland-\d+$/),
    XDG_SESSION_TYPE: 'wayland',
    DISPLAY: undefined,
  };
  const options = { env: { ...process.env, ...env, SWAYSOCK: join(runtime, socket(/^sway-ipc/)) }, encoding: 'utf8' };
  const tell = (...args) => execFileSync('swaymsg', args, options);
  const within = (node) => [node, ...[...node.nodes, ...node.floating_nodes].flatMap(within)];
  return {
    env,
    boundsOf: (title) => within(JSON.parse(tell('-t', 'get_tree'))).find(({ name }) => name?.includes(title))?.rect,
    moveRight: (title) => tell(`[title="${title}"] move container to output HEADLESS-2`),
    press(title, key) {
      tell(`[title="${title}"] focus`);
      // The keyboard exists only while wtype runs, and the app needs a moment to take it up.
      execFileSync('wtype', ['-s', '1000', '-k', key, '-s', '200'], options);
    },
    stop: () => stop(compositor),
  };
}
