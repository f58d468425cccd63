// Gathers the licences of everything that ships into one file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ART_CREDITS } from '../shared/credits.ts';
import { ROOT } from './setup/programs.mjs';

/** Vite lists what is in each bundle. These ship beside the bundles, or only as styles and fonts. */
const UNBUNDLED = ['better-sqlite3', '@fontsource-variable/inter', '@fontsource-variable/jetbrains-mono'];

const OPENING = `# Third-party notices

Holdout includes the software below, and SQLite, which is in the public domain. The notices for Electron and Chromium
are in the LICENSE files that come with the app.

${ART_CREDITS.join('\n\n')}
`;

/** @returns {void} */
export function writeNotices() {
  /** @type {(...parts: string[]) => string} */
  const read = (...parts) => readFileSync(join(ROOT, ...parts), 'utf8');
  const bundled = ['node', 'renderer'].flatMap((bundle) =>
    read('dist', bundle, 'notices.md')
      .split(/^(?=## \S+ - \d)/m)
      .slice(1),
  );
  const others = UNBUNDLED.map((name) => {
    const { version, license } = JSON.parse(read('node_modules', name, 'package.json'));
    return `## ${name} - ${version} (${license})\n\n${read('node_modules', name, 'LICENSE')}`;
  });
  const byHeading = new Map([...bundled, ...others].map((notice) => [notice.split('\n')[0], notice.trim()]));
  writeFileSync(
    join(ROOT, 'dist/THIRD-PARTY-NOTICES.md'),
    `${OPENING}\n${[...byHeading.values()].sort().join('\n\n')}\n`,
  );
}
