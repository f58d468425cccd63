// What an OpenStreetMap file holds, whichever format it is in.

import { InvalidInput } from '#shared/errors.ts';
import type { Degrees } from '#shared/model/town-frame.ts';

export type Tags = Record<string, string | undefined>;

export interface Member {
  way: number;
  isHole: boolean;
}

const MOST_NODES = 4_000_000;

export class OsmData {
  readonly name: string;
  /** South-west and north-east. */
  bounds: [Degrees, Degrees] | undefined;
  readonly points: { at: Degrees; tags: Tags }[] = [];
  readonly ways = new Map<number, { nodes: number[]; tags?: Tags }>();
  readonly relations: { members: Member[]; tags: Tags }[] = [];
  private readonly indexOf = new Map<number, number>();
  /** A latitude and a longitude for each node. */
  private readonly degrees: number[] = [];

  constructor(name: string) {
    this.name = name;
  }

  /** One that is nowhere on earth is as good as missing. */
  addNode(id: number, lat: number, lon: number, tags?: Tags): void {
    if (!(Math.abs(lat) <= 90 && Math.abs(lon) <= 180)) return;
    if (this.indexOf.size >= MOST_NODES) throw this.tooLarge(`over ${MOST_NODES / 1e6} million points`);
    this.indexOf.set(id, this.degrees.length);
    this.degrees.push(lat, lon);
    if (tags && (tags.amenity || tags.shop || tags.healthcare || tags.place))
      this.points.push({ at: { lat, lon }, tags });
  }

  setBounds(south: number, west: number, north: number, east: number): void {
    if (!(north > south && east > west)) return;
    // Several downloads may have been saved as one file.
    const [low = { lat: south, lon: west }, high = { lat: north, lon: east }] = this.bounds ?? [];
    this.bounds = [
      { lat: Math.min(low.lat, south), lon: Math.min(low.lon, west) },
      { lat: Math.max(high.lat, north), lon: Math.max(high.lon, east) },
    ];
  }

  node(id: number): Degrees | undefined {
    const index = this.indexOf.get(id);
    return index === undefined ? undefined : { lat: this.degrees[index] ?? 0, lon: this.degrees[index + 1] ?? 0 };
  }

  /** Amid most of the nodes, however far a few of them stray. */
  middle(): Degrees | undefined {
    const count = this.degrees.length / 2;
    const median = (part: number): number =>
      Float64Array.from(
        { length: 101 },
        (_, at) => this.degrees[2 * Math.floor((at * count) / 101) + part] ?? 0,
      ).sort()[50] ?? 0;
    return count > 0 ? { lat: median(0), lon: median(1) } : undefined;
  }

  tooLarge(has: string): InvalidInput {
    return new InvalidInput(`${this.name} has ${has}, which is too much for one town. Export a smaller area.`);
  }

  broken(where = ''): InvalidInput {
    return new InvalidInput(`${this.name} is damaged or cut short${where}. Export it again.`);
  }
}
