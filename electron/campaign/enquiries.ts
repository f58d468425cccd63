// The GM's window's questions about the game that it is showing. None changes anything.

import type { Pairs } from '#core/arguments.ts';
import { currentMap, governingRuleSet, modulesOf, recordOf, ruleSetOfMap } from '#core/campaign.ts';
import { itemFields } from '#core/commands/library.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import { doorCommand } from '#core/mapping/doors.ts';
import { gridOf, hasSight, layoutOf, placeOn } from '#core/maps.ts';
import { sheetFields } from '#core/sheet-fields.ts';
import type { Command } from '#shared/commands/command.ts';
import { type Cell, isInside } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import type { Panel, PanelRequest } from '#shared/panels.ts';
import type { PublicMap } from '#shared/players-view.ts';
import { UnknownWords } from '#shared/problems.ts';
import { byName, type Place, type Side } from '#shared/records.ts';
import type {
  Action,
  CatalogueItem,
  FieldValue,
  Heat,
  NewSheet,
  Preview,
  Rehearsal,
  RosterColumns,
  Sheet,
} from '#shared/views.ts';
import { countOf } from '#shared/words.ts';
import { publicMap } from './players-map.ts';
import { shownMap } from './players-view.ts';
import { actionOf, panelOf, previewOf, tryOut } from './previews.ts';
import { columnsOf } from './roster-tables.ts';
import { companyOf, describeItem, newSheetOf, sheetOf } from './sheets.ts';

interface Showing {
  situation(map?: string): Situation;
  /** It is the past, where nothing can be done. */
  readonly isVisiting: boolean;
}

export class Enquiries {
  private readonly showing: Showing;

  constructor(showing: Showing) {
    this.showing = showing;
  }

  sheet(characterId: string, without?: readonly string[]): Sheet | null {
    const character = this.showing.situation().shelves.character.get(characterId);
    const sheet = character ? sheetOf(this.showing.situation(), character, without) : null;
    return sheet && this.showing.isVisiting ? { ...sheet, actions: [], company: [], reach: [] } : sheet;
  }

  newSheet(side: Side, typed: Pairs = []): NewSheet {
    return newSheetOf(this.showing.situation(), side, typed);
  }

  panel(request: PanelRequest): Panel | null {
    return panelOf(this.showing.situation(), request);
  }

  cellActions(place: Place): Action[] {
    const situation = this.showing.situation(place.map);
    const game = gameOf(situation);
    if (!isInside(currentMap(game), place)) return [];
    return modulesOf(game)
      .flatMap((module) => module.cellOffers?.(game, place) ?? [])
      .map((offer) => actionOf(situation, offer));
  }

  heat(mapId: string, characterId: string | null, without?: readonly string[]): Heat | null {
    const game = gameOf(this.showing.situation(mapId));
    const map = currentMap(game);
    const character = game.get('character', characterId ?? '');
    return (
      ruleSetOfMap(game, map).heat?.(game, map, character, character ? companyOf(game, character, without) : []) ?? null
    );
  }

  preview(command: Command): Preview {
    return previewOf(this.showing.situation(command.map), command);
  }

  /** What clicking a cell would do with a character selected. */
  point(characterId: string, place: Place, without?: readonly string[]): Preview | null {
    const command = this.meaning(characterId, place, without);
    return command && this.preview(command);
  }

  /** The command alone, so that a click does not wait for its odds. */
  meaning(characterId: string, place: Place, without?: readonly string[]): Command | null {
    const game = gameOf(this.showing.situation(place.map));
    const character = game.get('character', characterId);
    if (
      this.showing.isVisiting ||
      character?.at?.map !== place.map ||
      !isInside(recordOf(game, 'map', place.map), place)
    )
      return null;
    const command = governingRuleSet(game, character).point(
      game,
      character,
      place,
      companyOf(game, character, without),
    );
    return command ? { ...command, map: place.map } : null;
  }

  /** What clicking a door would do. */
  pointAtDoor(doorId: string, characterId: string | null): Preview | null {
    const game = gameOf(this.showing.situation());
    const door = game.get('wall', doorId);
    return door
      ? this.preview({ ...doorCommand(game, door, game.get('character', characterId ?? '')), map: door.map })
      : null;
  }

  /** The map in the players' view or, for an exported picture, any map as they would be shown it. */
  playersMap(mapId: string | null): PublicMap | null {
    const game = gameOf(this.showing.situation());
    const map = mapId === null ? shownMap(game) : game.get('map', mapId);
    return map ? publicMap(game, map) : null;
  }

  /** The ruler's reading. */
  measure(from: Place, to: Cell): string {
    const game = gameOf(this.showing.situation(from.map));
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
    const { data = {}, problem } = tryOut(this.showing.situation(command.map), command);
    if (!problem) return { ok: true, data };
    return { ok: false, error: problem.message, unknown: problem instanceof UnknownWords ? problem.words : undefined };
  }

  catalogue(): CatalogueItem[] {
    const game = gameOf(this.showing.situation());
    const fields = itemFields(game);
    return game
      .all('item')
      .sort(byName)
      .map((item) => ({ name: item.name, detail: describeItem(game, item), fields: fieldValues(game, item, fields) }));
  }

  /** Every character's fields, by id. */
  roster(): Record<string, FieldValue[]> {
    const game = gameOf(this.showing.situation());
    return Object.fromEntries(
      game
        .all('character')
        .map((character) => [character.id, fieldValues(game, character, sheetFields(game, character))]),
    );
  }

  rosterColumns(text: string): RosterColumns | null {
    return columnsOf(gameOf(this.showing.situation()), text);
  }
}
