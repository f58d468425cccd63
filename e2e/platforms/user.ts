/** Options for `spawn`. Neither Chromium's sandbox nor sway runs as root, so root hands them to "nobody". */
export const ORDINARY_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
