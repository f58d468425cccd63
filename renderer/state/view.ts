// What the GM is looking at. It is no part of the campaign, so undo leaves it alone. It is remembered per file.

import { z } from 'zod';
import { create } from 'zustand';
import { LIBRARY_KINDS } from '#shared/commands/keeping.ts';
import type { FOG_BRUSHES } from '#shared/commands/maps.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { FORMATS } from '#shared/model/post-formats.ts';
import type { Wall } from '#shared/model/records.ts';
import type { Action } from '#shared/views/actions.ts';
import type { TimelineFilter } from '#shared/views/timeline.ts';

export const POST_TABS = ['replies', 'post', 'archive'] as const;

/** The log's part of the right column, in percent. */
export const LOG_SHARE = { least: 20, usual: 50, most: 85 };

const rememberedSchema = z.object({
  page: z
    .enum(['home', 'map', 'party', 'haven', 'roster', 'timeline', 'journal', 'posts', 'library', 'rules'])
    .catch('map'),
  selected: z.string().nullable().catch(null),
  diceMode: z.enum(['app', 'players', 'all']).catch('app'),
  journalPage: z.string().nullable().catch(null),
  postTab: z.enum(POST_TABS).catch('replies'),
  postFormat: z.enum(FORMATS).catch('phpbb'),
  archivedPost: z.number().nullable().catch(null),
  showsLives: z.boolean().catch(true),
  libraryTab: z.enum(LIBRARY_KINDS).catch('item'),
  showsHeat: z.boolean().catch(false),
  logShare: z.number().min(LOG_SHARE.least).max(LOG_SHARE.most).catch(LOG_SHARE.usual),
  logsAllMaps: z.boolean().catch(false),
  sideTab: z.enum(['log', 'notes']).catch('log'),
  /** The id of the page or table in the side panel, and that of the last map to have had its own page opened. */
  beside: z.string().nullable().catch(null),
  besideOf: z.string().nullable().catch(null),
  /** Wall-clock milliseconds. */
  seenAt: z.number().catch(0),
  /** By map id. */
  cameras: z.record(z.string(), z.object({ x: z.number(), y: z.number(), scale: z.number().positive() })).catch({}),
});
type Remembered = z.infer<typeof rememberedSchema>;

export type Page = Remembered['page'];
export type ToolName =
  | 'select'
  | 'area'
  | 'paste'
  | 'brush'
  | 'line'
  | 'rectangle'
  | 'fill'
  | 'eraser'
  | 'eyedropper'
  | 'room'
  | 'wall'
  | 'door'
  | 'pin'
  | 'link'
  | 'draw'
  | 'ruler'
  | 'fog'
  | 'zone'
  | 'light'
  | 'prop'
  | 'align';

/** A rectangle of a map's cells, from its top left to its bottom right. */
export interface Region {
  map: string;
  from: Cell;
  to: Cell;
}

interface ViewState extends Remembered {
  tool: ToolName;
  terrain: string | null;
  /** The action that the next click on the map completes. */
  aiming: Action | null;
  /** The id of the character that the next click puts on the map. */
  placing: string | null;
  /** The ids of those on the selected character's cell who do not move with them. */
  leftBehind: string[];
  /** The ids of those who are selected together, to be dragged as one. */
  group: string[];
  region: Region | null;
  /** It is pasted as it was then, whatever has happened to it since. */
  copied: { region: Region; from: string; entry: number; walls: Wall[] } | null;
  asPlayers: boolean;
  timelineFilter: TimelineFilter;
  librarySought: string;
  rulingSought: string;
  headingSought: { page: string; heading: string } | null;
  /** The pages whose links led to what is beside the map, the latest last. */
  besideTrail: string[];
  /** The writing of a new page, until it has taken the focus. */
  justMade: string | null;
  /** The key of the one that Home shows, if not last time's. */
  recap: string | null;
  /** The tools' own settings. */
  brushSize: number;
  opening: 'door' | 'open' | 'locked' | 'secret' | 'window';
  fogBrush: (typeof FOG_BRUSHES)[number];
  alignCells: number;
  zone: string;
  zoneBrush: 'paint' | 'lift';
  lampRadius: number;
  /** For the next roll only. */
  modifier: number;
}

const AT_REST = { tool: 'select', aiming: null, placing: null } as const;
const FRESH = {
  terrain: null,
  leftBehind: [],
  group: [],
  region: null,
  copied: null,
  asPlayers: false,
  timelineFilter: {},
  librarySought: '',
  rulingSought: '',
  headingSought: null,
  besideTrail: [],
  justMade: null,
  recap: null,
  brushSize: 1,
  opening: 'door',
  fogBrush: 'reveal',
  alignCells: 3,
  zone: '',
  zoneBrush: 'paint',
  lampRadius: 5,
  modifier: 0,
} satisfies Partial<ViewState>;
const SAVE_DELAY = 300;

export const useView = create<ViewState>(() => ({
  ...rememberedSchema.parse({}),
  ...AT_REST,
  ...FRESH,
}));

let storageKey: string | undefined;
let saving: number | undefined;

function save(): void {
  if (storageKey)
    localStorage.setItem(
      storageKey,
      JSON.stringify(rememberedSchema.parse({ ...useView.getState(), seenAt: Date.now() })),
    );
}

useView.subscribe(() => {
  clearTimeout(saving);
  saving = window.setTimeout(save, SAVE_DELAY);
});
window.addEventListener('pagehide', save);

/** In milliseconds. */
const LONG_AWAY = 6 * 3_600_000;

/** A campaign that has been played opens on Home, unless the GM has only just left it. */
export function restoreView(path: string, hasBeenPlayed: boolean): void {
  save();
  storageKey = `view ${path}`;
  const remembered = rememberedSchema.parse(JSON.parse(localStorage.getItem(storageKey) ?? '{}'));
  const page = hasBeenPlayed && Date.now() - remembered.seenAt > LONG_AWAY ? 'home' : remembered.page;
  useView.setState({ ...remembered, page, ...AT_REST, ...FRESH });
}

/** A page, a table or a track, by its id. */
export function openBeside(beside: string, besideTrail: string[] = []): void {
  useView.setState(({ logShare }) => ({
    page: 'map',
    sideTab: 'notes',
    beside,
    besideTrail,
    logShare: Math.max(logShare, LOG_SHARE.usual),
  }));
}

export function showPage(page: Page): void {
  useView.setState({ page, aiming: null, placing: null });
}

export function select(selected: string | null): void {
  useView.setState((view) => ({
    selected,
    ...AT_REST,
    group: [],
    leftBehind: view.selected === selected ? view.leftBehind : [],
  }));
}

export function chooseTool(tool: ToolName): void {
  useView.setState({ ...AT_REST, tool, region: null });
}

export function startAiming(aiming: Action | null): void {
  useView.setState({ ...AT_REST, page: 'map', aiming });
}

export function startPlacing(placing: string | null): void {
  useView.setState({ ...AT_REST, page: 'map', placing });
}
