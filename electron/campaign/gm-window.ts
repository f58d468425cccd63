// Everything that the GM's window asks of an open campaign, besides running commands.

import type { Pairs } from '#core/arguments.ts';
import {
  currentMap,
  governingRuleSet,
  modulesOf,
  recordOf,
  ruleSetOfMap,
  ruleSetsOf,
  sceneOf,
} from '#core/campaign.ts';
import { startingGear } from '#core/characters.ts';
import { itemFields } from '#core/commands/library.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import { altersSight, lightRowsOf } from '#core/fog.ts';
import type { Game } from '#core/game.ts';
import { doorCommand } from '#core/mapping/doors.ts';
import { gridOf, hasSight, layoutOf, placeOn } from '#core/maps.ts';
import { sheetFields } from '#core/sheet-fields.ts';
import type { Command } from '#shared/commands/command.ts';
import { type Entry, headline } from '#shared/events.ts';
import { type Cell, isInside } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import type { Payloads } from '#shared/ipc.ts';
import type { Panel, PanelRequest } from '#shared/panels.ts';
import type { PublicMap } from '#shared/players-view.ts';
import { UnknownWords } from '#shared/problems.ts';
import { byName, type Change, copyOf, KINDS, type Place, type Shelves, type Side, shelve } from '#shared/records.ts';
import type { TimelinePage } from '#shared/timeline.ts';
import type {
  Action,
  CatalogueItem,
  FieldValue,
  Heat,
  HistoryStatus,
  NewSheet,
  Preview,
  Rehearsal,
  RosterColumns,
  Rulebook,
  Sheet,
  Standing,
  Update,
} from '#shared/views.ts';
import { countOf } from '#shared/words.ts';
import { readBookmarks, readEntriesFrom } from '../storage/entries.ts';
import { differenceBetween } from '../storage/versions.ts';
import type { Campaign } from './campaign.ts';
import { CardSender } from './card-sender.ts';
import { specsOf } from './errands.ts';
import { publicMap } from './players-map.ts';
import { shownMap } from './players-view.ts';
import { actionOf, panelOf, previewOf, standingOf, tryOut } from './previews.ts';
import { summariesOf } from './registry.ts';
import { columnsOf } from './roster-tables.ts';
import { companyOf, describeItem, newSheetOf, sheetOf } from './sheets.ts';
import { checked } from './stored.ts';
import { Timeline } from './timeline.ts';

const LATEST = 12;

function rulebookOf(game: Game): Rulebook {
  return {
    ruleSets: summariesOf({ ruleSets: ruleSetsOf(game) }),
    rulings: [...Map.groupBy(modulesOf(game), ({ name }) => name)]
      .map(([heading, modules]) => ({ heading, rulings: modules.flatMap(({ rulings = [] }) => rulings) }))
      .filter(({ rulings }) => rulings.length > 0),
    specs: specsOf(game),
    startingGear: startingGear(game),
    partyPanels: modulesOf(game).flatMap(({ partyPanels = [] }) => partyPanels),
  };
}

export class GmWindow {
  private readonly campaign: Campaign;
  private cards = new CardSender();
  readonly timeline: Timeline;
  /** What the lights that were last sent were worked out from. */
  private lit: { scene: string | null; characters: Shelves['character'] } | undefined;
  private unsent: Change[] = [];
  private past: { entry: number; shelves: Shelves; scene: string | null } | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.timeline = new Timeline(campaign);
    campaign.listen((changes) => {
      this.unsent = [...this.unsent, ...changes];
    });
  }

  /** Every record and card, for a window that has just opened or reloaded. */
  everything(): Promise<Update> {
    return this.campaign.inTurn(() => {
      this.past = undefined;
      this.cards = new CardSender();
      this.lit = undefined;
      this.unsent = KINDS.flatMap((kind) =>
        [...this.campaign.shelves[kind].values()].map((record) => ({ kind, id: record.id, record })),
      );
      return this.takeUpdate();
    });
  }

  /** What has changed since the window was last told. */
  update(): Promise<Update> {
    return this.campaign.inTurn(() => this.takeUpdate());
  }

  sheet(characterId: string, without?: readonly string[]): Sheet | null {
    const character = this.situation().shelves.character.get(characterId);
    const sheet = character ? sheetOf(this.situation(), character, without) : null;
    return sheet && this.past ? { ...sheet, actions: [], company: [], reach: [] } : sheet;
  }

  newSheet(side: Side, typed: Pairs = []): NewSheet {
    return newSheetOf(this.situation(), side, typed);
  }

  panel(request: PanelRequest): Panel | null {
    return panelOf(this.situation(), request);
  }

  cellActions(place: Place): Action[] {
    const situation = this.situation(place.map);
    const game = gameOf(situation);
    if (!isInside(currentMap(game), place)) return [];
    return modulesOf(game)
      .flatMap((module) => module.cellOffers?.(game, place) ?? [])
      .map((offer) => actionOf(situation, offer));
  }

  heat(mapId: string, characterId: string | null, without?: readonly string[]): Heat | null {
    const game = gameOf(this.situation(mapId));
    const map = currentMap(game);
    const character = game.get('character', characterId ?? '');
    return (
      ruleSetOfMap(game, map).heat?.(game, map, character, character ? companyOf(game, character, without) : []) ?? null
    );
  }

  preview(command: Command): Preview {
    return previewOf(this.situation(command.map), command);
  }

  /** What clicking a cell would do with a character selected. */
  point(characterId: string, place: Place, without?: readonly string[]): Preview | null {
    const game = gameOf(this.situation(place.map));
    const character = game.get('character', characterId);
    if (this.past || character?.at?.map !== place.map || !isInside(recordOf(game, 'map', place.map), place))
      return null;
    const command = governingRuleSet(game, character).point(
      game,
      character,
      place,
      companyOf(game, character, without),
    );
    return command ? this.preview({ ...command, map: place.map }) : null;
  }

  /** What clicking a door would do. */
  pointAtDoor(doorId: string, characterId: string | null): Preview | null {
    const game = gameOf(this.situation());
    const door = game.get('wall', doorId);
    return door
      ? this.preview({ ...doorCommand(game, door, game.get('character', characterId ?? '')), map: door.map })
      : null;
  }

  /** The map in the players' view or, for an exported picture, any map as they would be shown it. */
  playersMap(mapId: string | null): PublicMap | null {
    const game = gameOf(this.situation());
    const map = mapId === null ? shownMap(game) : game.get('map', mapId);
    return map ? publicMap(game, map) : null;
  }

  /** The ruler's reading. */
  measure(from: Place, to: Cell): string {
    const game = gameOf(this.situation(from.map));
    const map = currentMap(game);
    if (!isInside(map, from) || !isInside(map, to)) return '';
    const grid = gridOf(game, map);
    const [cells, walk] = [grid.distance(from, to), shortestRoute(layoutOf(game, map), from, to)?.length];
    return [
      grid.kind === 'hexes' ? countOf(cells, 'hex', 'hexes') : countOf(cells, 'square'),
      walk === undefined ? 'no way to walk' : walk > cells && `${walk} to walk`,
      hasSight(game, from, placeOn(map, to)) ? 'in sight' : 'out of sight',
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** A command's answer, with nothing kept. */
  rehearse(command: Command): Rehearsal {
    const { data = {}, problem } = tryOut(this.situation(command.map), command);
    if (!problem) return { ok: true, data };
    return { ok: false, error: problem.message, unknown: problem instanceof UnknownWords ? problem.words : undefined };
  }

  catalogue(): CatalogueItem[] {
    const game = gameOf(this.situation());
    const fields = itemFields(game);
    return game
      .all('item')
      .sort(byName)
      .map((item) => ({ name: item.name, detail: describeItem(game, item), fields: fieldValues(game, item, fields) }));
  }

  /** Every character's fields, by id. */
  roster(): Record<string, FieldValue[]> {
    const game = gameOf(this.situation());
    return Object.fromEntries(
      game
        .all('character')
        .map((character) => [character.id, fieldValues(game, character, sheetFields(game, character))]),
    );
  }

  rosterColumns(text: string): RosterColumns | null {
    return columnsOf(gameOf(this.situation()), text);
  }

  page(request: Payloads['timeline']): Promise<TimelinePage> {
    return this.timeline.page(request, () =>
      this.campaign.tree.depthOf(this.past?.entry ?? this.campaign.position.head),
    );
  }

  get isVisiting(): boolean {
    return this.past !== undefined;
  }

  /** Shows the game as it was after a step, or with null as it is. The campaign itself stays as it is. */
  visit(step: number | null, map?: string): Promise<Update> {
    return this.campaign.inTurn(async () => {
      const { tree, position, registry } = this.campaign;
      const entry =
        step === null ? position.head : tree.ancestorAt(position.tip, Math.min(step, tree.depthOf(position.tip)));
      const [stored, [played]] = await this.campaign.transact(
        async (db) =>
          [
            await differenceBetween(db, tree, this.past?.entry ?? position.head, entry),
            await readEntriesFrom(db, entry, 1),
          ] as const,
      );
      const changes = stored.map((one) => checked(registry, one));
      const shelves = this.past?.shelves ?? copyOf(this.campaign.shelves);
      for (const change of changes) shelve(shelves, change);
      this.unsent = [...this.unsent, ...changes];
      const scene =
        [map, played?.map, this.campaign.scene, ...shelves.map.keys()].find((id) => id && shelves.map.has(id)) ?? null;
      this.past = step === null ? undefined : { entry, shelves, scene };
      return this.takeUpdate();
    });
  }

  /** The game that the window is showing. */
  situation(map?: string): Situation {
    if (!this.past) return this.campaign.situation(map);
    const { shelves, scene } = this.past;
    return {
      registry: this.campaign.registry,
      shelves,
      scene: map !== undefined && shelves.map.has(map) ? map : scene,
    };
  }

  private async takeUpdate(): Promise<Update> {
    const history = await this.history();
    const game = gameOf(this.situation());
    const changes = this.unsent.filter(({ kind }) => kind !== 'stream');
    this.unsent = [];
    const cards = this.cards.after(changes, game);
    const affectsRules = changes.some(({ kind }) => kind === 'campaign' || kind === 'ruling');
    return {
      changes,
      cards,
      standing: {
        ...standingOf(this.situation()),
        ...this.freshLights(changes, game),
        ...(this.past ? { calls: [] } : {}),
      },
      currentMap: game.scene,
      history,
      latest: await this.latest(),
      rulebook: affectsRules ? rulebookOf(game) : undefined,
    };
  }

  private freshLights(changes: readonly Change[], game: Game): Pick<Partial<Standing>, 'lights'> {
    const { lit } = this;
    this.lit = { scene: game.scene, characters: new Map(this.situation().shelves.character) };
    if (lit?.scene === game.scene && !altersSight(changes, (id) => lit.characters.get(id))) return {};
    const map = sceneOf(game);
    return { lights: map?.fog ? lightRowsOf(game, map) : null };
  }

  private latest(): Promise<Entry[]> {
    const { tree, position } = this.campaign;
    const entry = this.past?.entry ?? position.head;
    const depth = tree.depthOf(entry);
    return this.campaign.entries(
      Array.from({ length: Math.min(LATEST, depth + 1) }, (_, back) => tree.ancestorAt(entry, depth - back)),
    );
  }

  private async history(): Promise<HistoryStatus> {
    const { tree, position } = this.campaign;
    const done = tree.depthOf(position.head);
    const undone = tree.depthOf(position.tip) - done;
    const [last, next] = await this.campaign.entries(
      undone > 0 ? [position.head, tree.ancestorAt(position.tip, done + 1)] : [position.head],
    );
    return {
      head: position.head,
      visiting: this.past ? tree.depthOf(this.past.entry) : null,
      bookmarks: await this.campaign.transact(readBookmarks),
      done,
      undone,
      undoes: last && done > 0 ? headline(last.events) : undefined,
      redoes: next && headline(next.events),
    };
  }
}
