// What to tell someone whose Electron will not arrive, or will not start.
import { dirname, join } from 'node:path';

/**
 * @param {string} output what Electron's installer wrote
 * @returns {string}
 */
export function downloadFault(output) {
  const lines = output.split('\n').map((line) => line.trim());
  const reasons = lines.filter((line) => /^(\[cause\]: )?\w*Error\b/.test(line));
  return reasons.join(' ').replaceAll('[cause]: ', '') || lines.find(Boolean) || 'it gave no reason';
}

/**
 * Electron's package looks for the program directly in the folder, and on macOS the program is deep in a bundle.
 * @param {string} platform
 * @returns {string}
 */
export function downloadAdvice(platform) {
  const folder = platform === 'darwin' ? 'the Electron.app/Contents/MacOS folder' : 'the folder';
  return `Electron could not be downloaded. Check the network, or set ELECTRON_OVERRIDE_DIST_PATH to ${folder} of an unpacked Electron.`;
}

/**
 * @param {string} binary
 * @returns {string}
 */
export function sandboxAdvice(binary) {
  const helper = `'${join(dirname(binary), 'chrome-sandbox').replaceAll("'", "'\\''")}'`;
  return `This system, like Ubuntu 24.04, lets Chromium's sandbox start only through a helper that root owns. Run this once, then try again:\n  sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
}
