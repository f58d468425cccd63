/** A blank player screen never paints anything, and a hidden window may not. */
const LONGEST_WAIT = 1000;

/** What the launch can do without waits for this. */
export const firstPaint = new Promise<void>((resolve) => {
  setTimeout(resolve, LONGEST_WAIT);
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve();
  }).observe({ type: 'paint', buffered: true });
});
