// Reads OpenStreetMap's PBF format. The numbers are those of the fields in its fileformat.proto and osmformat.proto.

import { inflateSync } from 'node:zlib';
import { PbfReader } from 'pbf';
import { InvalidInput } from '#shared/errors.ts';
import type { OsmData, Tags } from './osm-data.ts';

/** The format's own limit. */
const LARGEST_BLOCK = 32 * 2 ** 20;
const LENGTH_DELIMITED = 2;
const WAY = 1;

/** One message. A number is read as it is stored, so one that is signed goes through `signed`. */
class Message {
  private readonly parts: Uint8Array[][] = [];
  private readonly numbers: number[] = [];

  constructor(bytes: Uint8Array = new Uint8Array()) {
    new PbfReader(bytes).readFields((field, _, reader) => {
      if (reader.type === LENGTH_DELIMITED) {
        this.parts[field] ??= [];
        this.parts[field].push(reader.readBytes());
      } else if (reader.type === 0) this.numbers[field] = reader.readVarint(true);
    }, null);
  }

  number(field: number, otherwise = 0): number {
    return this.numbers[field] ?? otherwise;
  }

  signed(field: number): number {
    return unzigzagged(this.number(field));
  }

  all(field: number): Uint8Array[] {
    return this.parts[field] ?? [];
  }

  messages(field: number): Message[] {
    return this.all(field).map((bytes) => new Message(bytes));
  }

  texts(field: number): string[] {
    return this.all(field).map((bytes) => Buffer.from(bytes).toString());
  }

  list(field: number): number[] {
    const values: number[] = [];
    for (const bytes of this.all(field))
      for (const reader = new PbfReader(bytes); reader.pos < reader.length; ) values.push(reader.readVarint());
    return values;
  }

  /** A list that is stored as the step from each number to the next. */
  running(field: number): number[] {
    let sum = 0;
    return this.list(field).map((step) => {
      sum += unzigzagged(step);
      return sum;
    });
  }
}

function unzigzagged(value: number): number {
  return value % 2 === 1 ? (value + 1) / -2 : value / 2;
}

function readBlock(block: Message, data: OsmData): void {
  const words = block.messages(1)[0]?.texts(1) ?? [];
  const degrees = (offset: number, value = NaN): number => (block.number(offset) + block.number(17, 100) * value) / 1e9;
  const tagsOf = (element: Message): Tags => {
    const values = element.list(3);
    return Object.fromEntries(element.list(2).map((key, index) => [words[key], words[values[index] ?? 0]]));
  };
  for (const group of block.messages(2)) {
    for (const node of group.messages(1))
      data.addNode(node.signed(1), degrees(19, node.signed(8)), degrees(20, node.signed(9)), tagsOf(node));
    for (const dense of group.messages(2)) {
      const [lats, lons, pairs] = [dense.running(8), dense.running(9), dense.list(10)];
      let at = 0;
      for (const [index, id] of dense.running(1).entries()) {
        const tags: Tags = {};
        for (; pairs[at]; at += 2) tags[words[pairs[at] ?? 0] ?? ''] = words[pairs[at + 1] ?? 0];
        at += 1;
        data.addNode(id, degrees(19, lats[index]), degrees(20, lons[index]), tags);
      }
    }
    for (const way of group.messages(3)) data.ways.set(way.number(1), { nodes: way.running(8), tags: tagsOf(way) });
    for (const relation of group.messages(4)) {
      const [roles, types] = [relation.list(8), relation.list(10)];
      const members = relation
        .running(9)
        .flatMap((way, index) => (types[index] === WAY ? { way, isHole: words[roles[index] ?? 0] === 'inner' } : []));
      data.relations.push({ members, tags: tagsOf(relation) });
    }
  }
}

function readHeader(header: Message, data: OsmData): void {
  if (header.texts(4).includes('HistoricalInformation'))
    throw new InvalidInput(`${data.name} is a history of edits. Export the map as it is today.`);
  for (const box of header.messages(1))
    data.setBounds(box.signed(4) / 1e9, box.signed(1) / 1e9, box.signed(3) / 1e9, box.signed(2) / 1e9);
}

export function readPbf(bytes: Buffer, data: OsmData, onProgress: (share: number) => void): void {
  let at = 0;
  const take = (length: number): Buffer => {
    if (length < 0 || at + length > bytes.length) throw data.broken();
    at += length;
    return bytes.subarray(at - length, at);
  };
  while (at < bytes.length) {
    const label = new Message(take(take(4).readUInt32BE()));
    const blob = new Message(take(label.number(3)));
    const [[plain], [packed], [type]] = [blob.all(1), blob.all(3), label.texts(1)];
    if ([4, 6, 7].some((field) => blob.all(field).length > 0))
      throw new InvalidInput(`${data.name} is packed in a way that Holdout does not read. Export it as .osm.`);
    const block = new Message(plain ?? inflateSync(packed ?? '', { maxOutputLength: LARGEST_BLOCK }));
    if (type === 'OSMHeader') readHeader(block, data);
    if (type === 'OSMData') readBlock(block, data);
    onProgress(at / bytes.length);
  }
}
