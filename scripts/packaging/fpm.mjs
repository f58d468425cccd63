#!/usr/bin/env node
// Stands in for fpm, which electron-builder would download: it takes fpm's arguments and makes the deb with dpkg-deb.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const TEXTS = [
  'architecture',
  'after-install',
  'after-remove',
  'description',
  'version',
  'package',
  'name',
  'maintainer',
  'vendor',
  'url',
  'category',
  'license',
  'iteration',
  'deb-priority',
  'deb-compression',
];

/** @type {{ values: Record<string, string | string[] | boolean | undefined>, positionals: string[] }} */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...Object.fromEntries(TEXTS.map((name) => [name, { type: 'string' }])),
    force: { type: 'boolean' },
    source: { type: 'string', short: 's' },
    target: { type: 'string', short: 't' },
    depends: { type: 'string', short: 'd', multiple: true },
    'deb-recommends': { type: 'string', multiple: true },
  },
});

const root = mkdtempSync(join(tmpdir(), 'holdout-deb-'));
try {
  for (const pair of positionals) {
    const at = pair.lastIndexOf('=');
    cpSync(pair.slice(0, at), join(root, pair.slice(at + 1)), { recursive: true, verbatimSymlinks: true });
  }
  const fields = {
    Package: values.name,
    Version: [values.version, values.iteration].filter(Boolean).join('-'),
    Architecture: values.architecture,
    Maintainer: values.maintainer,
    'Installed-Size': Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }), 10),
    Depends: [values.depends].flat().join(', '),
    Recommends: [values['deb-recommends']].flat().join(', '),
    Section: values.category,
    Priority: values['deb-priority'],
    Homepage: values.url,
    Description: values.description,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? [`${name}: ${value}\n`] : []));
  mkdirSync(join(root, 'DEBIAN'));
  writeFileSync(join(root, 'DEBIAN/control'), lines.join(''));
  for (const [name, option] of Object.entries({ postinst: 'after-install', postrm: 'after-remove' })) {
    cpSync(String(values[option]), join(root, 'DEBIAN', name));
    chmodSync(join(root, 'DEBIAN', name), 0o755);
  }
  execFileSync('chmod', ['-R', 'go=u-w', root]);
  const compression = values['deb-compression'] === 'gz' ? ['-Zgzip', '-z1'] : [`-Z${values['deb-compression']}`];
  execFileSync('dpkg-deb', ['--root-owner-group', ...compression, '--build', root, String(values.package)]);
} finally {
  rmSync(root, { recursive: true, force: true });
}
