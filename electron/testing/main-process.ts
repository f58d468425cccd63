import type { ElectronApplication } from '@playwright/test';

type Electron = typeof import('electron');

/**
 * Runs `work` in the app's main process. Playwright's own `evaluate` interrupts whatever is running there, and V8 may
 * collect the answer's promise before that ends. So the work waits for a turn of its own, whose timer keeps the promise.
 */
export function inMain<Answer, Given = undefined>(
  app: ElectronApplication,
  work: (electron: Electron, given: Given) => Answer | Promise<Answer>,
  given?: Given,
): Promise<Answer> {
  const body = `return new Promise((done) => setImmediate(done)).then(() => (${work})(electron, given));`;
  return app.evaluate(new Function('electron', 'given', body) as () => Promise<Answer>, given);
}
