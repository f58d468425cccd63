// How each kind of package is installed and removed, by the end of its file's name.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

export const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });
const asRoot = (...command) => run(...(process.getuid() === 0 ? command : ['sudo', ...command]));

/** A package that is one program, with no command line. */
function standalone(file, folder, name) {
  const app = join(folder, name);
  copyFileSync(file, app);
  chmodSync(app, 0o755);
  return { app };
}

/** Each is given the package and an empty folder. */
export const INSTALLERS = {
  '.tar.gz'(file, folder) {
    run('tar', '-xzf', file, '-C', folder, '--strip-components=1');
    return { app: join(folder, 'holdout'), cli: join(folder, 'holdout-cli'), resources: join(folder, 'resources') };
  },
  '.deb'(file) {
    expect(
      run('dpkg-query', '-W', '-f', `\${Package} \${db:Status-Status}\n`),
      'Remove your own Holdout first',
    ).not.toMatch(/^holdout installed/m);
    asRoot('apt-get', 'install', '-y', '-qq', file);
    return {
      app: '/usr/bin/holdout',
      cli: '/usr/bin/holdout-cli',
      resources: '/opt/Holdout/resources',
      remove: () => asRoot('dpkg', '--purge', 'holdout'),
    };
  },
  '.AppImage': (file, folder) => standalone(file, folder, 'Holdout.AppImage'),
  '-portable.exe': (file, folder) => standalone(file, folder, 'Holdout.exe'),
  '-setup.exe'(file, folder) {
    // NSIS takes the rest of its command line as the folder, and no quotes round it.
    execFileSync(file, ['/S', `/D=${folder}`], { windowsVerbatimArguments: true, argv0: `"${file}"` });
    return {
      app: join(folder, 'Holdout.exe'),
      cli: join(folder, 'holdout-cli.cmd'),
      resources: join(folder, 'resources'),
      remove: () => run(join(folder, 'Uninstall Holdout.exe'), '/S'),
    };
  },
  [`-${process.arch}.dmg`](file, folder) {
    run('hdiutil', 'attach', '-nobrowse', '-mountpoint', folder, file);
    const resources = join(folder, 'Holdout.app/Contents/Resources');
    return {
      app: join(resources, '../MacOS/Holdout'),
      cli: join(resources, 'holdout-cli'),
      resources,
      remove: () => run('hdiutil', 'detach', '-force', folder),
    };
  },
};
