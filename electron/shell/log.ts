// A local log, for bug reports. It names files and faults, and never holds a campaign's own text.
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { release } from 'node:os';
import { dirname, join } from 'node:path';
import { app } from 'electron';

const LARGEST = 1024 * 1024;

export function logPath(): string {
  return join(app.getPath('userData'), 'Logs', 'holdout.log');
}

export function log(what: string, error?: unknown): void {
  const path = logPath();
  const cause = error === undefined ? '' : `: ${error instanceof Error ? error.stack : String(error)}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST) renameSync(path, `${path}.old`);
    appendFileSync(path, `${new Date().toISOString()} ${what}${cause}\n`);
  } catch {
    // A full disk is one of the things that get logged, and must not become a second fault.
    console.error(what, error);
  }
}

export function startLog(): void {
  log(
    `Holdout ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${release()} ${process.arch}`,
  );
  process.on('uncaughtExceptionMonitor', (error) => log('Uncaught in the main process', error));
  process.on('unhandledRejection', (error) => log('Unhandled in the main process', error));
  app.on('child-process-gone', (_, { type, reason }) => log(`The ${type} process ended (${reason})`));
}
