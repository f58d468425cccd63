// The game state is a set of small records. These schemas are the file format: see docs/campaign-file.md.
import { z } from 'zod';
import { LONGEST_MAP_SIDE } from '../grid/cell.ts';
import { CHUNK_SIDE } from '../grid/chunks.ts';
import { DOOR_STATES, WALL_KINDS } from '../grid/walls.ts';

export const LONGEST_NAME = 80;
export const LONGEST_TEXT = 20_000;
export const LARGEST_NUMBER = 1_000_000;

const id = z.string().min(1).max(120);
const name = z.string().min(1).max(LONGEST_NAME);
const text = z.string().max(LONGEST_TEXT);
const coordinate = z
  .int()
  .min(0)
  .max(LONGEST_MAP_SIDE - 1);
const side = z.int().min(1).max(LONGEST_MAP_SIDE);

/** Item id to count, in the order gained. */
const goods = z.record(id, z.number().positive());

/** What each rule set keeps on a record, by rule set. A block of an unknown rule set is kept as it is. */
const blocks = z.record(id, z.record(z.string(), z.unknown()));

const place = z.strictObject({ map: id, x: coordinate, y: coordinate });

/** A picture's id is the SHA-256 of its bytes, which are kept outside the game state. */
const pictureId = z.string().regex(/^[0-9a-f]{64}$/);
/** In map units. */
const measure = z.number().min(-100_000).max(100_000);
const chunk = z.strictObject({ id, map: id, cells: z.string().length(CHUNK_SIDE * CHUNK_SIDE) });

export const MOST_WALL_POINTS = 200_000;
export const COLOURS = ['blue', 'green', 'lilac', 'yellow', 'pink', 'teal', 'indigo', 'ivory'] as const;
export const SIDES = ['player', 'npc', 'zombie'] as const;
const LIVES = ['alive', 'dead', 'undead'] as const;

const SCHEMAS = {
  campaign: z.strictObject({
    id,
    name,
    chapter: z.string().max(LONGEST_NAME),
    ruleSets: z.array(id).min(1),
    /** What the party holds in common. */
    stash: goods,
  }),
  clock: z.strictObject({
    id,
    seconds: z.int().min(0),
    turns: z.record(id, z.int().min(1)),
    /** What is left of a wait that stopped for something. */
    waitLeft: z.int().min(0),
    /** The time that players still see, while a wait is stopped for a secret. */
    playersSeconds: z.int().min(0).nullable(),
  }),
  stream: z.strictObject({ id, state: z.array(z.int32()).length(4) }),
  ruling: z.strictObject({ id, value: z.union([z.string(), z.number(), z.boolean()]) }),
  character: z.strictObject({
    id,
    name,
    /** Roster order. */
    rank: z.int(),
    side: z.enum(SIDES),
    life: z.enum(LIVES),
    /** When and how they died or turned. */
    fate: z.strictObject({ seconds: z.int().min(0), how: text }).nullable(),
    /** Who plays them, and which group they are in. Either may be empty. */
    player: z.string().max(LONGEST_NAME),
    group: z.string().max(LONGEST_NAME),
    /** What their player is called where the game is played by post. */
    forumName: z.string().max(LONGEST_NAME),
    hidden: z.boolean(),
    /** Players are shown their numbers, as they are a player character's. */
    revealed: z.boolean(),
    /** Of their token, if they are a player. */
    colour: z.enum(COLOURS),
    portrait: pictureId.nullable(),
    at: place.nullable(),
    pack: goods,
    inHand: id.nullable(),
    hunger: z.number().min(0),
    thirst: z.number().min(0),
    blocks,
  }),
  item: z.strictObject({ id, name, weapon: z.boolean(), usedUp: z.boolean(), searchTable: id.nullable(), blocks }),
  map: z.strictObject({
    id,
    name,
    rank: z.int(),
    ruleSet: id,
    width: side,
    height: side,
    ground: z.string().length(1),
    fog: z.boolean(),
    /** How many cells the party sees through the fog. 0 is no limit. */
    sight: z.int().min(0).max(LONGEST_MAP_SIDE),
    /** `across` and `down` are its size in pixels, `scale` its pixels to a cell, and x and y its corner on the map. */
    picture: z
      .strictObject({
        id: pictureId,
        across: z.int().min(1),
        down: z.int().min(1),
        scale: z.number().min(1),
        x: measure,
        y: measure,
      })
      .nullable(),
    blocks,
  }),
  chunk,
  /** What the party knows of a chunk's cells: see FOG_MARKS. */
  fog: chunk,
  wall: z.strictObject({
    id,
    map: id,
    kind: z.enum(WALL_KINDS),
    points: z
      .array(
        z
          .number()
          .min(-1)
          .max(LONGEST_MAP_SIDE + 1),
      )
      .min(4)
      .max(2 * MOST_WALL_POINTS)
      .refine(({ length }) => length % 2 === 0),
    state: z.enum(DOOR_STATES),
    secret: z.boolean(),
  }),
  /** Whatever a cell holds besides terrain and figures. */
  site: z.strictObject({ id, at: place, lying: goods, hidden: goods, searchTable: id.nullable(), blocks }),
  pin: z.strictObject({
    id,
    at: place,
    label: name,
    note: text,
    secret: z.boolean(),
    /** It is drawn as words alone. */
    plain: z.boolean(),
    /** Where it takes those who use it. */
    link: place.nullable(),
  }),
  table: z.strictObject({
    id,
    name,
    /** One row to a face of the table's die. */
    rows: z
      .array(z.strictObject({ text, goods, /** It is rolled next. */ table: id.optional() }))
      .min(1)
      .max(1000),
  }),
  /** `fields` are as `add` takes them. */
  template: z.strictObject({
    id,
    name,
    side: z.enum(SIDES),
    gear: goods,
    fields: z.array(z.tuple([name, text])).max(100),
  }),
  /** Its words are a writing, outside the game state. */
  page: z.strictObject({ id, name, secret: z.boolean() }),
  /** That a player has been heard from this turn. A reply's words and its plan are writings; `played` counts its steps. */
  reply: z.strictObject({
    id,
    who: id,
    rank: z.int(),
    state: z.enum(['waiting', 'done', 'excused', 'absent']),
    played: z.int().min(0),
  }),
  appointment: z.strictObject({ id, seconds: z.int().min(0), text: text.min(1), secret: z.boolean() }),
  recipe: z.strictObject({
    id,
    name,
    method: z.enum(['craft', 'cook']),
    inputs: goods,
    outputs: goods,
    target: z.int().min(1).max(20).nullable(),
  }),
};

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: z.infer<(typeof SCHEMAS)[K]> };
export const RECORD_SCHEMAS: { [K in Kind]: z.ZodType<Records[K]> } = SCHEMAS;

export function isKind(word: string): word is Kind {
  return Object.hasOwn(SCHEMAS, word);
}
export const KINDS: Kind[] = Object.keys(SCHEMAS).filter(isKind);

export type Character = Records['character'];
export type Item = Records['item'];
export type GameMap = Records['map'];
export type Site = Records['site'];
export type Wall = Records['wall'];
export type MapPicture = NonNullable<GameMap['picture']>;
export type Pin = Records['pin'];
export type RollTable = Records['table'];
export type Template = Records['template'];
export type JournalPage = Records['page'];
export type Recipe = Records['recipe'];
export type RulingValue = Records['ruling']['value'];
export type Side = Character['side'];
export type Place = z.infer<typeof place>;
export type Goods = z.infer<typeof goods>;
export type Blocks = z.infer<typeof blocks>;

/** A record's new value, or null when it is gone. */
export interface Change<K extends Kind = Kind> {
  kind: K;
  id: string;
  record: Records[K] | null;
}

/** The id of the one campaign record and of the one clock. */
export const SOLE = 'sole';

export function siteId({ map, x, y }: Place): string {
  return `${map}:${x},${y}`;
}

export function byRank(a: { rank: number }, b: { rank: number }): number {
  return a.rank - b.rank;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en', { numeric: true });
}
