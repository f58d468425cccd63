import { expect, test } from 'vitest';
import { downloadAdvice, downloadFault, sandboxAdvice } from './advice.mjs';

test('a failed download gives its reason, without the stack', () => {
  const output =
    'TypeError: fetch failed\n    at node:internal/x:1:1 {\n  [cause]: Error: getaddrinfo ENOTFOUND github.com\n  at y\n}';
  expect(downloadFault(output)).toBe('TypeError: fetch failed Error: getaddrinfo ENOTFOUND github.com');
  expect(downloadFault('\nkilled\n')).toBe('killed');
  expect(downloadFault('')).toBe('it gave no reason');
});

test('the advice names the folder that holds the program', () => {
  expect(downloadAdvice('darwin')).toContain('to the Electron.app/Contents/MacOS folder of');
  expect(downloadAdvice('win32')).toContain('to the folder of');
});

test.skipIf(process.platform === 'win32')("the sandbox's command can be pasted, whatever the folder is called", () => {
  expect(sandboxAdvice("/home/o'neil/my games/electron")).toContain("4755 '/home/o'\\''neil/my games/chrome-sandbox'");
});
