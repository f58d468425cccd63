import { build } from 'vite';
import { NODE, PHONE, PRELOADS, RENDERER } from './bundles.mjs';
import { writeNotices } from './notices.mjs';

await Promise.all([NODE, ...PRELOADS, RENDERER, PHONE].map((bundle) => build(bundle)));

writeNotices();
