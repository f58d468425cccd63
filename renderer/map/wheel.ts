// Tells a mouse wheel, which zooms, from two fingers on a trackpad, which pan.

/** In milliseconds. A swipe and its glide send an event every frame. */
const LONGEST_GAP = 200;

type Turn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'> & { wheelDeltaY?: number };

export class WheelReader {
  private readonly isMac: boolean;
  private swipedAt = Number.NEGATIVE_INFINITY;

  constructor(isMac: boolean) {
    this.isMac = isMac;
  }

  /**
   * A wheel turns in large notches, straight up or down. So does the middle of a fast swipe, but that begins gently.
   * macOS makes a slow notch small too, and only Chromium's count of 120 to the notch shows it.
   */
  isNotch({ deltaX, deltaY, deltaMode, ctrlKey, timeStamp, wheelDeltaY }: Turn): boolean {
    if (deltaMode !== 0) return true;
    const isWhole = Math.abs(deltaY) >= 50 || (this.isMac && !ctrlKey && Math.abs(wheelDeltaY ?? 0) === 120);
    if (deltaX === 0 && isWhole && timeStamp - this.swipedAt > LONGEST_GAP) return true;
    this.swipedAt = timeStamp;
    return false;
  }
}
