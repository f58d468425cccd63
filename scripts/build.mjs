import { build } from 'vite';
import { NODE, PRELOAD, RENDERER } from './bundles.mjs';

await Promise.all([NODE, PRELOAD, RENDERER].map((bundle) => build(bundle)));
