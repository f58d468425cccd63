import { expect, test } from 'vitest';
import { WheelReader } from './wheel.ts';

const turn = (deltaY, timeStamp, more) => ({ deltaX: 0, deltaY, deltaMode: 0, ctrlKey: false, timeStamp, ...more });

test.each([true, false])('a fast swipe pans to its end, and the wheel zooms after it (macOS: %s)', (isMac) => {
  const reader = new WheelReader(isMac);
  const swipe = [2, 18, 40, 140, 260, 120, 60].map((deltaY, frame) =>
    turn(deltaY, frame * 16, { wheelDeltaY: -3 * deltaY }),
  );
  expect(swipe.filter((one) => reader.isNotch(one))).toEqual([]);
  expect([turn(120, 1000), turn(120, 1016)].map((one) => reader.isNotch(one))).toEqual([true, true]);
});

test('on macOS a slow notch is a notch, and a pinch is not', () => {
  const reader = new WheelReader(true);
  expect(reader.isNotch(turn(4, 0, { wheelDeltaY: -120 }))).toBe(true);
  expect(reader.isNotch(turn(4, 1000, { wheelDeltaY: -120, ctrlKey: true }))).toBe(false);
});
