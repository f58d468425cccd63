// The headers that Holdout's own pages are served with, to a window or to a phone.

export const PAGE_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

/** `connections` is where the page may send anything. */
export function guardsFor(connections = "'self'"): Record<string, string> {
  const policy = [
    "default-src 'none'",
    ...['script', 'style', 'font', 'img', 'worker'].map((kind) => `${kind}-src 'self'`),
    'media-src blob:',
    `connect-src ${connections}`,
    ...['base-uri', 'form-action', 'frame-ancestors'].map((kind) => `${kind} 'none'`),
  ];
  return { 'x-content-type-options': 'nosniff', 'content-security-policy': policy.join('; ') };
}
