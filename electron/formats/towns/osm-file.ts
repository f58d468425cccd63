// Reads an OpenStreetMap file, which is known by its first bytes.

import { createReadStream, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { InvalidInput } from '#shared/errors.ts';
import { OsmData } from './osm-data.ts';
import { osmFormatOf } from './osm-format.ts';
import { readPbf } from './osm-pbf.ts';
import { readXml } from './osm-xml.ts';

export async function readOsmData(path: string, onProgress: (share: number) => void): Promise<OsmData> {
  const [data, format, { size }] = [new OsmData(basename(path)), osmFormatOf(path), statSync(path)];
  if (size === 0) throw new InvalidInput(`${data.name} is empty. Export it again.`);
  try {
    if (format === 'pbf') readPbf(readFileSync(path), data, onProgress);
    else {
      const file = createReadStream(path, { highWaterMark: 2 ** 20 });
      const read = (pieces: AsyncIterable<Buffer>): Promise<void> => readXml(pieces, data);
      const done =
        format === 'gzip' ? pipeline(file, createGunzip({ chunkSize: 2 ** 18 }), read) : pipeline(file, read);
      file.on('data', () => onProgress(file.bytesRead / size));
      // A failed pipeline does not wait for its file to close, and until then Windows will not let it be replaced.
      await done.finally(() => file.closed || new Promise<void>((closed) => file.once('close', closed)));
    }
  } catch (error) {
    throw error instanceof InvalidInput || (error instanceof Error && 'syscall' in error) ? error : data.broken();
  }
  return data;
}
