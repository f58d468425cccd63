// Reads OpenStreetMap XML a piece at a time. The parser knows XML's own five entities, and expands no others.

import { TextDecoder } from 'node:util';
import { SAXParser } from 'sax';
import { InvalidInput } from '#shared/errors.ts';
import type { Member, OsmData, Tags } from './osm-data.ts';

const LARGEST_UNPACKED_MB = 1024;

/** XML says how it is encoded, by a byte order mark or in its first line. */
function decoderFor(head: Buffer): TextDecoder {
  const marked = { fffe: 'utf-16le', '3c00': 'utf-16le', feff: 'utf-16be', '003c': 'utf-16be' }[
    head.toString('hex', 0, 2)
  ];
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-\d|windows-125\d)["']/i.exec(head.toString('latin1', 0, 200));
  return new TextDecoder(marked ?? declared?.[1] ?? 'utf-8');
}

interface Element {
  name: string;
  attributes: Tags;
  tags?: Tags;
  nodes: number[];
  members: Member[];
}

function keep(data: OsmData, { name, attributes, tags, nodes, members }: Element): void {
  const { id, lat, lon, action, visible, minlat, minlon, maxlat, maxlon } = attributes;
  if (action === 'delete' || visible === 'false') return;
  if (name === 'node') data.addNode(Number(id), Number(lat || NaN), Number(lon || NaN), tags);
  else if (name === 'way') data.ways.set(Number(id), { nodes, tags: tags ?? data.ways.get(Number(id))?.tags });
  else if (name === 'relation' && tags) data.relations.push({ members, tags });
  else if (name === 'bounds') data.setBounds(Number(minlat), Number(minlon), Number(maxlat), Number(maxlon));
}

export async function readXml(pieces: AsyncIterable<Buffer>, data: OsmData): Promise<void> {
  const parser = new SAXParser<false>(true, { strictEntities: true });
  let [depth, size, isWhole] = [0, 0, false];
  let element: Element | undefined;
  const foreign = new InvalidInput(`${data.name} is not an OpenStreetMap export.`);
  parser.onerror = () => {
    throw element ? data.broken(`, at line ${parser.line + 1}`) : foreign;
  };
  parser.ondoctype = (text) => {
    if (text.includes('<!ENTITY'))
      throw new InvalidInput(`${data.name} declares XML entities, which no OpenStreetMap export does.`);
  };
  parser.onopentag = ({ name, attributes }) => {
    depth += 1;
    const { k, v, ref, lat, lon, type, role } = attributes;
    if (depth === 1 && name !== 'osm') throw foreign;
    if (depth === 2) element = { name, attributes, nodes: [], members: [] };
    if (depth !== 3 || !element) return;
    if (name === 'tag' && k) element.tags = Object.assign(element.tags ?? {}, { [k]: v });
    if (name === 'member' && type === 'way') element.members.push({ way: Number(ref), isHole: role === 'inner' });
    if (name === 'nd') element.nodes.push(Number(ref));
    // Overpass can write a way's points in the way itself.
    if (name === 'nd' && lat && lon) data.addNode(Number(ref), Number(lat), Number(lon));
  };
  parser.onclosetag = () => {
    depth -= 1;
    if (depth === 1 && element) keep(data, element);
    isWhole = depth === 0;
  };
  let decoder: TextDecoder | undefined;
  for await (const piece of pieces) {
    size += piece.length;
    if (size > LARGEST_UNPACKED_MB * 2 ** 20) throw data.tooLarge(`over ${LARGEST_UNPACKED_MB} MB once unpacked`);
    decoder ??= decoderFor(piece);
    parser.write(decoder.decode(piece, { stream: true }));
  }
  if (!isWhole) throw data.broken();
}
