// The whole contract between the window and the main process. Both sides are typed from it.

import { z } from 'zod';
import { commandSchema, LONGEST_LINE } from '../commands/command.ts';
import type { Chances, Forecast } from '../model/chances.ts';
import { SIDES } from '../model/kinds/fields.ts';
import { FORMATS } from '../model/post-formats.ts';
import type { Target } from '../model/writings.ts';
import { type Found, LONGEST_WRITING, type Revision } from '../model/writings.ts';
import type { Action, Preview } from '../views/actions.ts';
import type { CatalogueItem, EffectTrial, FieldValue, NewSheet, Sheet } from '../views/characters.ts';
import type { Episode, Recap, Supply } from '../views/home.ts';
import type { MapFileSummary, RosterColumns } from '../views/imports.ts';
import { type Panel, panelRequestSchema } from '../views/panels.ts';
import type { PublicEntry, PublicMap } from '../views/players-view.ts';
import {
  type Archived,
  type Desk,
  LONGEST_REPLY,
  LONGEST_THREAD,
  postTermsSchema,
  type Step,
  type ThreadPart,
  type Written,
} from '../views/posts.ts';
import type { Book, Printout } from '../views/printout.ts';
import type { RuleSetSummary } from '../views/rulebook.ts';
import type { Heat } from '../views/scene.ts';
import type { LogEntry } from '../views/timeline.ts';
import {
  type Deleted,
  type Lifelines,
  LONGEST_LOG,
  type TimelinePage,
  timelineFilterSchema,
} from '../views/timeline.ts';
import type { Answer, DryRunResult, JobStatus } from './answers.ts';
import type { Backup, OpenFailure } from './backups.ts';
import type { PhonesStatus } from './phones.ts';
import { phonesOrderSchema } from './phones.ts';
import { type ScreenStatus, screenOrderSchema } from './player-screen.ts';
import type { Update } from './updates.ts';

const nothing = z.null();
const id = z.string().max(120);
const path = z.string().min(1).max(4096);

const place = z.strictObject({ map: id, x: z.int(), y: z.int() });
/** The ids of companions who are left behind. */
const without = z.array(id).max(1000).optional();

/** What the window may ask, and the schema that the main process checks each payload against. */
export const REQUESTS = {
  welcome: nothing,
  chooseFolder: nothing,
  /** A ready campaign comes with a town, a party and a first scene. */
  create: z.strictObject({
    name: z.string().max(1000),
    ruleSets: z.array(id).max(20),
    shelf: z.boolean(),
    isReady: z.boolean(),
  }),
  /** With no path, the GM is asked for one. */
  open: z.strictObject({ path: path.optional() }),
  forget: z.strictObject({ path }),
  /** Makes the GM's own copy of the sample campaign. */
  sample: nothing,
  backups: nothing,
  restoreBackup: path,
  /** A fault in the page, for the log. */
  logFault: z.string().max(10_000),
  readText: z.strictObject({ path: path.optional() }),
  /** Asks the GM where a file should go. */
  chooseSaveFile: z.strictObject({
    name: z.string().max(200),
    extension: z.enum(['txt', 'csv', 'json', 'holdout', 'md', 'html']),
  }),
  /** With no path, the GM is asked for one. */
  inspectMap: z.strictObject({ path: path.optional() }),
  choosePicture: nothing,
  chooseSound: nothing,
  /** By its id, or all on a topic. */
  cancelJob: z.union([z.int(), id]),
  /** A PNG that the window has drawn. With no name it goes to the clipboard; with one, the GM is asked where. */
  keepPicture: z.strictObject({ name: z.string().max(200).optional(), bytes: z.instanceof(Uint8Array) }),
  copyText: z.string().max(20 * LONGEST_LINE),
  editText: z.enum(['undo', 'redo']),
  run: commandSchema,
  runLine: z.strictObject({ line: z.string().max(LONGEST_LINE), dice: commandSchema.shape.dice }),
  preview: commandSchema,
  /** These two are long work, which is watched and cancelled by its `topic`. */
  odds: z.strictObject({ command: commandSchema, topic: id }),
  forecast: z.strictObject({
    hidden: z.boolean(),
    runs: z.int().min(10).max(1000).optional(),
    map: id.optional(),
    after: commandSchema.optional(),
    topic: id,
  }),

  screen: screenOrderSchema,
  phones: phonesOrderSchema,
  showPicture: z.strictObject({ path: z.string().max(4096).optional() }),
  dryRun: commandSchema,
  point: z.strictObject({ who: id, place, without, mod: commandSchema.shape.mod }),
  /** The command writes an effect, which is tried and not kept. */
  effectTrials: commandSchema,
  /** Does what pointing at a cell means for a character, if it means anything. */
  click: z.strictObject({ who: id, place, without, dice: commandSchema.shape.dice, mod: commandSchema.shape.mod }),
  sheet: z.strictObject({ who: id, without }),
  newSheet: z.strictObject({ side: z.enum(SIDES), fields: commandSchema.shape.fields }),
  cellActions: place,
  pointAtDoor: z.strictObject({ door: id, who: id.nullable() }),
  playersMap: id.nullable(),
  playersLog: nothing,
  /** The entries that led to `last`, on one map or with null on all. */
  log: z.strictObject({ last: z.int().min(0), map: id.nullable(), count: z.int().min(1).max(LONGEST_LOG) }),
  measure: z.strictObject({ from: place, to: z.strictObject({ x: z.int(), y: z.int() }) }),
  heat: z.strictObject({ map: id, who: id.nullable(), without }),
  panel: panelRequestSchema,
  catalogue: nothing,
  /** A negative `first` counts back from the present. */
  timeline: z.strictObject({ first: z.int(), count: z.int().min(1).max(500), filter: timelineFilterSchema.optional() }),
  /** Shows the game as it was after a step, on a map; null comes back to the present. */
  visit: z.strictObject({ step: z.int().min(0).nullable(), map: id.optional() }),
  lifelines: nothing,
  deleted: nothing,
  roster: nothing,
  rosterColumns: z.string().max(LONGEST_LINE),
  /** The characters of another campaign, which the GM is asked for. */
  peekCampaign: nothing,
  chooseLibraryPack: nothing,
  writing: id,
  write: z.strictObject({ key: id, text: z.string().max(LONGEST_WRITING) }),
  revisions: id,
  backlinks: z.string().max(200),
  search: z.string().max(200),
  /** Where each of these names leads, as a link. */
  links: z.array(z.string().max(300)).max(50_000),
  episodes: nothing,
  /** By its key, or with null last time's. */
  recap: id.nullable(),
  supplies: nothing,
  book: nothing,
  /** Asks the GM for a folder, and unlike `chooseFolder` does not remember it. */
  pickFolder: nothing,
  /** Keeps a picture for a page. With no path, the GM is asked for one. */
  addPicture: z.strictObject({ path: path.optional() }),
  desk: nothing,
  thread: z.strictObject({ text: z.string().max(LONGEST_THREAD), choices: commandSchema.shape.fields }),
  reword: z.strictObject({ reply: id, before: z.int().min(0), text: z.string().max(LONGEST_REPLY) }),
  /** `picture` is the board, as a PNG. */
  draftPost: z.strictObject({ terms: postTermsSchema, picture: z.instanceof(Uint8Array).optional() }),
  publishPost: z.strictObject({ terms: postTermsSchema, picture: z.instanceof(Uint8Array).optional() }),
  archive: nothing,
  writeRecap: z.strictObject({
    title: z.string().max(1000),
    text: z.string().max(LONGEST_WRITING),
    format: z.enum(FORMATS),
  }),
  archivedPost: z.strictObject({ number: z.int(), format: z.enum(FORMATS) }),
  /** The GM is asked where. */
  savePost: z.strictObject({
    name: z.string().max(300),
    format: z.enum(FORMATS),
    parts: z.array(z.string()).max(1000),
  }),
  printout: z.strictObject({
    whose: z.enum(['gm', 'players']),
    chronicle: z.boolean(),
    who: z.array(id).max(2000).optional(),
  }),
  /** Saves what the window has laid out for printing. */
  savePdf: z.strictObject({ name: z.string().max(200), paper: z.enum(['A4', 'Letter']) }),
};

export type RequestName = keyof typeof REQUESTS;
export type Payloads = { [N in RequestName]: z.infer<(typeof REQUESTS)[N]> };

export interface Recent {
  path: string;
  name: string;
  openedAt: number;
  missing: boolean;
}

export interface Opened {
  path: string;
  update: Update;
}

export interface Welcome {
  recents: Recent[];
  ruleSets: RuleSetSummary[];
  addOns: Pick<RuleSetSummary, 'id' | 'name' | 'summary'>[];
  /** Where a new campaign's file goes. */
  folder: string;
  /** The size that is usual where this computer is. */
  paper: Payloads['savePdf']['paper'];
  /** The campaign that is open, if the window was reloaded or started with a file. */
  opened: Opened | null;
  /** Why the file that the app was started with did not open. */
  problem: OpenFailure | null;
}

/** A command's answer. What it changed is pushed, in the update with this serial or an earlier one. */
export interface Outcome {
  answer: Answer;
  serial: number;
}

export interface Replies extends Record<RequestName, unknown> {
  welcome: Welcome;
  chooseFolder: string;
  create: Opened;
  open: Opened | null;
  forget: Recent[];
  sample: Opened;
  backups: Backup[];
  restoreBackup: Opened;
  logFault: null;
  readText: string | null;
  chooseSaveFile: string | null;
  inspectMap: { path: string; name: string; file: MapFileSummary } | null;
  choosePicture: string | null;
  chooseSound: string | null;
  cancelJob: null;
  keepPicture: boolean;
  pointAtDoor: Preview | null;
  playersMap: PublicMap | null;
  playersLog: PublicEntry[];
  log: LogEntry[];
  measure: string;
  copyText: null;
  editText: null;
  run: Outcome;
  runLine: Outcome;
  preview: Preview;
  odds: Chances;
  forecast: Forecast;

  screen: ScreenStatus;
  phones: { status: PhonesStatus; text: string };
  showPicture: null;
  dryRun: DryRunResult;
  point: Preview | null;
  effectTrials: { sentence: string; trials: EffectTrial[] } | { problem: string };
  click: Outcome | null;
  sheet: Sheet | null;
  newSheet: NewSheet;
  cellActions: Action[];
  heat: Heat | null;
  panel: Panel | null;
  catalogue: CatalogueItem[];
  timeline: TimelinePage;
  /** The serial of the update that shows it. */
  visit: number;
  lifelines: Lifelines;
  deleted: Deleted[];
  roster: Record<string, FieldValue[]>;
  rosterColumns: RosterColumns | null;
  peekCampaign: { path: string; names: string[] } | null;
  chooseLibraryPack: string | null;
  writing: string;
  write: null;
  revisions: Revision[];
  backlinks: Found[];
  search: Found[];
  links: (Target | null)[];
  episodes: Episode[];
  recap: Recap | null;
  supplies: Supply[];
  book: Book;
  pickFolder: string | null;
  addPicture: string | null;
  desk: Desk;
  thread: ThreadPart[];
  reword: Step[];
  draftPost: Written;
  publishPost: number;
  archive: Archived[];
  archivedPost: Written;
  writeRecap: string[];
  savePost: boolean;
  printout: Printout;
  savePdf: boolean;
}

/** Replies cross as one JSON string, which is about ten times quicker than as objects. */
export type Envelope<T> = { ok: true; value: T } | { ok: false; error: string };

export type MenuChoice =
  | 'new'
  | 'backups'
  | 'manual'
  | 'sample'
  | 'save-copy'
  | 'undo'
  | 'redo'
  | 'console'
  | 'shortcuts'
  | 'import-roster'
  | 'new-character'
  | 'new-map'
  | 'import-map'
  | 'own-town'
  | 'paste-map'
  | 'generate-map'
  | 'export-map'
  | 'export-picture'
  | 'end-turn'
  | 'ceasefire'
  | 'wait'
  | 'sleep'
  | 'roll'
  | 'reroll'
  | 'opposition'
  | 'forecast'
  | 'player-screen'
  | 'phones'
  | 'whisper'
  | 'export-players'
  | 'chapter'
  | 'start-session'
  | 'end-session'
  | 'track'
  | 'book'
  | 'import-journal'
  | 'export-journal'
  | 'story'
  | 'schedule'
  | 'bookmark'
  | 'search'
  | 'print'
  | 'export-roster'
  | 'export-party'
  | 'copy-characters'
  | 'deleted'
  | `view-${'home' | 'map' | 'party' | 'roster' | 'timeline' | 'journal' | 'posts' | 'library' | 'rules'}`;

/** What the main process tells the window unasked. */
export type Notice =
  | { kind: 'menu'; choice: MenuChoice }
  | { kind: 'opened'; opened: Opened }
  | { kind: 'closed' }
  | { kind: 'unsaved'; error: string }
  | { kind: 'screen'; status: ScreenStatus }
  | { kind: 'phones'; status: PhonesStatus }
  | { kind: 'update'; update: Update }
  | { kind: 'jobs'; jobs: JobStatus[] }
  /** How far an older file has been brought up to date, from 0 to 1. It is null once that has ended. */
  | { kind: 'migrating'; progress: { name: string; share: number } | null }
  | ({ kind: 'problem' } & OpenFailure);

/** All that the preload gives the page. */
export interface PreloadApi {
  ask(name: RequestName, payload: unknown): Promise<string>;
  listen(listener: (notice: string) => void): void;
  /** The path of a file that was dropped on the window. */
  pathOf(file: object): string;
  platform: string;
}
