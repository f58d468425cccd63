// Makes OpenStreetMap files of made-up towns, in each of its formats. Points are in metres east and south.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { escapeUTF8 } from 'entities';
import { PbfWriter } from 'pbf';
import { pairsOf } from '#shared/grid/polygons.ts';
import { toDegrees } from '#shared/model/town-frame.ts';

type Tag = [key: string, value: string];
type Write = (out: PbfWriter) => void;
interface Tagged {
  id: number;
  tags: Tag[];
}

const ORIGIN = { lat: 48, lon: 15 };

/** "amenity=pharmacy|name=Adler" */
function tagsOf(text: string): Tag[] {
  return text ? text.split('|').map((tag) => tag.split('=') as Tag) : [];
}

export function oblong(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width, y, x + width, y + height, x, y + height, x, y];
}

/** The argument that puts a frame's middle on a point. */
function centreAt(x: number, y: number): string {
  const { lat, lon } = toDegrees(ORIGIN, { x, y });
  return `centre=${lat},${lon}`;
}

export class MadeUpTown {
  private readonly nodes = new Map<string, Tagged & { lat: number; lon: number }>();
  private readonly ways: (Tagged & { nodes: number[] })[] = [];
  private readonly relations: (Tagged & { members: { ref: number; role: string }[] })[] = [];

  /** Ways that pass through one point share its node. Ids are as large as real ones. */
  node(x: number, y: number, tags = ''): number {
    const key = `${x},${y}${tags}`;
    if (!this.nodes.has(key))
      this.nodes.set(key, { id: 9e9 + this.nodes.size, ...toDegrees(ORIGIN, { x, y }), tags: tagsOf(tags) });
    return this.nodes.get(key)?.id ?? 0;
  }

  /** A point of NaN is a node that the file lacks. */
  way(points: number[], tags = ''): number {
    const nodes = pairsOf(points).map(([x, y]) => (Number.isNaN(x) ? 1 : this.node(x, y)));
    return this.ways.push({ id: this.ways.length + 1, nodes, tags: tagsOf(tags) });
  }

  area(outer: number[], inner: number[], tags: string): void {
    const members = [...outer.map((ref) => ({ ref, role: 'outer' })), ...inner.map((ref) => ({ ref, role: 'inner' }))];
    this.relations.push({ id: this.relations.length + 1, members, tags: tagsOf(`type=multipolygon|${tags}`) });
  }

  xml(): string {
    const element = (name: string, attributes: string, children: string[], tags: Tag[]): string =>
      `<${name} ${attributes}>${children.join('')}${tags.map(([k, v]) => `<tag k="${k}" v="${escapeUTF8(v)}"/>`).join('')}</${name}>`;
    const edited =
      'visible="true" version="3" changeset="1234567" timestamp="2020-01-01T00:00:00Z" user="mapper" uid="12345"';
    return [
      '<?xml version="1.0" encoding="UTF-8"?>\n<osm version="0.6">',
      ...[...this.nodes.values()].map(({ id, lat, lon, tags }) =>
        element('node', `id="${id}" ${edited} lat="${lat.toFixed(7)}" lon="${lon.toFixed(7)}"`, [], tags),
      ),
      ...this.ways.map(({ id, nodes, tags }) =>
        element(
          'way',
          `id="${id}" ${edited}`,
          nodes.map((ref) => `<nd ref="${ref}"/>`),
          tags,
        ),
      ),
      ...this.relations.map(({ id, members, tags }) =>
        element(
          'relation',
          `id="${id}"`,
          members.map(({ ref, role }) => `<member type="way" ref="${ref}" role="${role}"/>`),
          tags,
        ),
      ),
      '</osm>\n',
    ].join('\n');
  }

  pbf(): Buffer {
    const words = new Map([['', 0]]);
    const word = (text: string): number => words.get(text) ?? words.set(text, words.size).size - 1;
    const steps = (list: number[]): number[] => list.map((value, index) => value - (list[index - 1] ?? 0));
    const message = (write: Write): Buffer => {
      const writer = new PbfWriter();
      write(writer);
      return Buffer.from(writer.finish());
    };
    const tagged = ({ id, tags }: Tagged, write: Write): Buffer =>
      message((out) => {
        out.writeVarintField(1, id);
        out.writePackedVarint(
          2,
          tags.map(([key]) => word(key)),
        );
        out.writePackedVarint(
          3,
          tags.map(([, value]) => word(value)),
        );
        write(out);
      });
    const nodes = [...this.nodes.values()];
    const dense = message((out) => {
      out.writePackedSVarint(1, steps(nodes.map(({ id }) => id)));
      out.writePackedSVarint(8, steps(nodes.map(({ lat }) => Math.round(lat * 1e7))));
      out.writePackedSVarint(9, steps(nodes.map(({ lon }) => Math.round(lon * 1e7))));
      out.writePackedVarint(
        10,
        nodes.flatMap(({ tags }) => [...tags.flat().map(word), 0]),
      );
    });
    const ways = this.ways.map((way) => tagged(way, (out) => out.writePackedSVarint(8, steps(way.nodes))));
    const relations = this.relations.map((relation) =>
      tagged(relation, (out) => {
        out.writePackedVarint(
          8,
          relation.members.map(({ role }) => word(role)),
        );
        out.writePackedSVarint(9, steps(relation.members.map(({ ref }) => ref)));
        out.writePackedVarint(
          10,
          relation.members.map(() => 1),
        );
      }),
    );
    const repeated = (field: number, parts: Buffer[]): Buffer =>
      message((out) => {
        for (const part of parts) out.writeBytesField(field, part);
      });
    const table = repeated(
      1,
      [...words.keys()].map((text) => Buffer.from(text)),
    );
    const data = Buffer.concat([
      repeated(1, [table]),
      repeated(2, [repeated(2, [dense]), repeated(3, ways), repeated(4, relations)]),
    ]);
    const block = (type: string, bytes: Buffer): Buffer => {
      const blob = repeated(3, [deflateSync(bytes)]);
      const label = message((out) => {
        out.writeStringField(1, type);
        out.writeVarintField(3, blob.length);
      });
      return Buffer.concat([Buffer.from([0, 0, 0, label.length]), label, blob]);
    };
    return Buffer.concat([block('OSMHeader', repeated(4, [Buffer.from('DenseNodes')])), block('OSMData', data)]);
  }

  /** In the format that the name's ending calls for. Answers the path. */
  save(folder: string, name: string): string {
    const path = join(folder, name).replaceAll('\\', '/');
    writeFileSync(path, name.endsWith('.pbf') ? this.pbf() : name.endsWith('.gz') ? gzipSync(this.xml()) : this.xml());
    return path;
  }
}

/** On this frame, Millford's point 0,0 is the top left of A1. */
export const MILLFORD_FRAME = `cell=100 size=8x6 ${centreAt(400, 300)}`;

/** A river along row 5, a main road down column E, a wood with a clearing, and two pharmacies on B2. */
export function millford(): MadeUpTown {
  const town = new MadeUpTown();
  town.way([450, -50, 450, 390], 'highway=primary|name=High Street');
  town.way([450, 390, 450, 510], 'highway=primary|bridge=yes');
  town.way([450, 510, 450, 650], 'highway=primary');
  town.way([10, 170, 450, 170], 'highway=residential|name=Mill Lane');
  town.way([450, 370, 790, 370], 'highway=service|name=Tannery Row');
  town.area([town.way([-50, 400, 850, 400]), town.way([-50, 500, 850, 500]), 999], [], 'natural=water');
  const halves = [town.way([500, 0, 800, 0, 800, 300]), town.way([500, 0, 500, 300, 800, 300])];
  town.area(halves, [town.way(oblong(600, 100, 100, 100))], 'landuse=forest');
  for (const x of [10, 40, 70, 210, 240, 270, 310, 340]) town.way(oblong(x, 145, 14, 12), 'building=house');
  town.way(oblong(130, 148, 20, 14), 'building=yes|amenity=pharmacy|name=Adler Apotheke');
  town.node(140, 155, 'amenity=pharmacy|name=Adler Apotheke');
  town.way(oblong(165, 148, 16, 14), 'building=yes');
  town.node(172, 155, 'amenity=pharmacy|name=さくら薬局');
  town.node(120, 185, 'shop=supermarket|name=Smith & Sons');
  town.way(oblong(215, 215, 70, 60), 'building=yes|amenity=school|name=Школа № 1');
  town.node(490, 350, 'amenity=fuel');
  town.node(750, 550, 'amenity=police|name=River Police');
  town.node(300, 320, 'place=village|name=Millford');
  return town;
}

/** Blocks of twelve buildings on a grid of streets, with about so many nodes. */
export function gridTown(nodes: number): MadeUpTown {
  const [town, blocks] = [new MadeUpTown(), Math.ceil(Math.sqrt(nodes / 49))];
  const corners = Array.from({ length: blocks + 1 }, (_, index) => 100 * index);
  const places = ['amenity=pharmacy', 'shop=supermarket', 'amenity=school', 'amenity=fuel'];
  for (const [index, at] of corners.entries()) {
    const road = `highway=${index % 12 === 6 ? 'primary' : 'residential'}`;
    town.way(
      corners.flatMap((along) => [along, at]),
      `${road}|name=Street ${index}`,
    );
    town.way(
      corners.flatMap((along) => [at, along]),
      `${road}|name=Avenue ${index}`,
    );
  }
  for (let block = 0; block < blocks ** 2; block++) {
    const [x, y] = [100 * (block % blocks), 100 * Math.floor(block / blocks)];
    for (let plot = 0; plot < 12; plot++) {
      const use = plot === 0 && block % 13 === 0 ? `|${places[block % 4]}|name=Place ${block}` : '';
      town.way(
        oblong(x + 10 + 21 * (plot % 4), y + 10 + 30 * Math.floor(plot / 4), 12 + (plot % 5), 14),
        `building=yes${use}`,
      );
    }
  }
  return town;
}
