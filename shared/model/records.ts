// The game state is a set of small records. A kind of record is one file in kinds/, and one line here.

import type { z } from 'zod';
import { appointmentKind } from './kinds/appointment.ts';
import { campaignKind } from './kinds/campaign.ts';
import { characterKind } from './kinds/character.ts';
import { chunkKind } from './kinds/chunk.ts';
import { clockKind } from './kinds/clock.ts';
import type { KindDefinition } from './kinds/define-kind.ts';
import { drawingKind } from './kinds/drawing.ts';
import { effectKind } from './kinds/effect.ts';
import type { Place } from './kinds/fields.ts';
import { groupKind } from './kinds/group.ts';
import { itemKind } from './kinds/item.ts';
import { landmarkKind } from './kinds/landmark.ts';
import { mapKind } from './kinds/map.ts';
import { memoryKind } from './kinds/memory.ts';
import { pageKind } from './kinds/page.ts';
import { pinKind } from './kinds/pin.ts';
import { propKind } from './kinds/prop.ts';
import { recipeKind } from './kinds/recipe.ts';
import { replyKind } from './kinds/reply.ts';
import { rulingKind } from './kinds/ruling.ts';
import { sessionKind } from './kinds/session.ts';
import { siteKind } from './kinds/site.ts';
import { soundKind } from './kinds/sound.ts';
import { streamKind } from './kinds/stream.ts';
import { tableKind } from './kinds/table.ts';
import { templateKind } from './kinds/template.ts';
import { trackKind } from './kinds/track.ts';
import { tractKind } from './kinds/tract.ts';
import { wallKind } from './kinds/wall.ts';

const DEFINITIONS = {
  campaign: campaignKind,
  clock: clockKind,
  stream: streamKind,
  ruling: rulingKind,
  character: characterKind,
  item: itemKind,
  map: mapKind,
  chunk: chunkKind,
  fog: chunkKind,
  wall: wallKind,
  site: siteKind,
  pin: pinKind,
  recipe: recipeKind,
  table: tableKind,
  template: templateKind,
  page: pageKind,
  reply: replyKind,
  appointment: appointmentKind,
  effect: effectKind,
  prop: propKind,
  memory: memoryKind,
  drawing: drawingKind,
  sound: soundKind,
  session: sessionKind,
  track: trackKind,
  group: groupKind,
  tract: tractKind,
  landmark: landmarkKind,
};

export type Kind = keyof typeof DEFINITIONS;
/** Where something is cannot be assigned, since who is on each cell is indexed: see `RuleContext.place`. */
type Placed<R> = R extends { at: infer At } ? Omit<R, 'at'> & { readonly at: At } : R;
export type Records = { [K in Kind]: Placed<z.infer<(typeof DEFINITIONS)[K]['schema']>> };
export const KIND: { [K in Kind]: KindDefinition<Records[K]> } = DEFINITIONS;

export function isKind(word: string): word is Kind {
  return Object.hasOwn(KIND, word);
}

export const KINDS: Kind[] = Object.keys(KIND).filter(isKind);

/** The kinds whose records lie on a cell. */
export type CellKind = { [K in Kind]: Records[K] extends { at: Place } ? K : never }[Kind];
export const CELL_KINDS = KINDS.filter((kind): kind is CellKind => KIND[kind].onCell !== undefined);

export type Character = Records['character'];
export type Effect = Records['effect'];
export type Prop = Records['prop'];
export type Drawing = Records['drawing'];
export type Tract = Records['tract'];
export type Landmark = Records['landmark'];
export type Sound = Records['sound'];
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

/** A record's new value, or null when it is gone. */
export type Change<K extends Kind = Kind> = { [P in K]: { kind: P; id: string; record: Records[P] | null } }[K];

/** A record of any kind, with its kind. */
export type Kinded<K extends Kind = Kind> = { [P in K]: { kind: P; id: string; record: Records[P] } }[K];

export function kinded<K extends Kind>(kind: K, record: Records[K]): Kinded<K> {
  return { kind, id: record.id, record };
}

/** The id of the one campaign record and of the one clock. */
export const SOLE = 'sole';

export function byRank(a: { rank: number }, b: { rank: number }): number {
  return a.rank - b.rank;
}

const COLLATOR = new Intl.Collator('en', { numeric: true });

export function byName(a: { name: string }, b: { name: string }): number {
  return COLLATOR.compare(a.name, b.name);
}
