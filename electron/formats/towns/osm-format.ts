// Tells an OpenStreetMap file from others, without loading what reads one.
import { closeSync, openSync, readSync } from 'node:fs';

export function osmFormatOf(path: string): 'xml' | 'gzip' | 'pbf' | undefined {
  const [head, file] = [Buffer.alloc(4096), openSync(path, 'r')];
  try {
    readSync(file, head);
  } finally {
    closeSync(file);
  }
  if (head.subarray(0, 32).includes('OSMHeader')) return 'pbf';
  if (head.toString('hex', 0, 2) === '1f8b') return 'gzip';
  const text = head.toString('latin1').replaceAll('\0', '');
  return /^[^<\w]*<(?:[\s\S]*<)?osm[\s>]/.test(text) || /\.(osm|pbf|osm\.gz)$/i.test(path) ? 'xml' : undefined;
}
