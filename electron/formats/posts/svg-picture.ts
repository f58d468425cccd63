// Turns SVG into PNG with no window, by resvg in WebAssembly. It brings its own font, so every machine draws the same.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'greek', 'vietnamese'];

function packaged(file: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(file));
}

let fonts: Promise<Buffer[]> | undefined;

async function load(): Promise<Buffer[]> {
  await initWasm(await packaged('@resvg/resvg-wasm/index_bg.wasm'));
  return Promise.all(
    SCRIPTS.map((script) => packaged(`@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`)),
  );
}

export async function pngOfSvg(svg: string): Promise<Uint8Array> {
  fonts ??= load();
  const drawing = new Resvg(svg, { font: { fontBuffers: await fonts } });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
