import { build } from 'vite';
import { NODE, PRELOADS, RENDERER } from './bundles.mjs';
import { writeNotices } from './notices.mjs';

await Promise.all([NODE, ...PRELOADS, RENDERER].map((bundle) => build(bundle)));

writeNotices();
