// The GM's window's questions about the game that it is showing. None changes anything.

import type { Pairs } from '#engine/arguments.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { fieldValues } from '#engine/fields.ts';
import { currentMap, governingRuleSet, modulesOf, recordOf, ruleSetOfMap } from '#engine/in-force.ts';
import { gridOf, placeOn } from '#engine/places.ts';
import type { DryRunResult } from '#shared/api/answers.ts';
import type { Payloads } from '#shared/api/requests.ts';
import type { Command } from '#shared/commands/command.ts';
import { UnknownWords } from '#shared/errors.ts';
import { type Cell, isInside } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { byName, type Side } from '#shared/model/records.ts';
import type { Action, Preview } from '#shared/views/actions.ts';
import type { CatalogueItem, FieldValue, NewSheet, Sheet } from '#shared/views/characters.ts';
import type { Supply } from '#shared/views/home.ts';
import type { RosterColumns } from '#shared/views/imports.ts';
import type { Panel, PanelRequest } from '#shared/views/panels.ts';
import type { PublicMap } from '#shared/views/players-view.ts';
import type { Heat } from '#shared/views/scene.ts';
import { countOf } from '#shared/words.ts';
import { hasSight, layoutOf } from '#world/board/board.ts';
import { suppliesOf } from '#world/gear/lasting.ts';
import { itemFields } from '#world/library/library.ts';
import { doorCommand } from '#world/maps/doors.ts';
import { sheetFields } from '#world/roster/sheet-fields.ts';
import { publicMap } from '../players/players-map.ts';
import { shownMap } from '../players/players-view.ts';
import { actionOf, dryRun, panelOf, previewOf, warningOf } from '../previews/previews.ts';
import { companyOf, describeItem, newSheetOf, sheetOf } from '../previews/sheets.ts';
import { columnsOf } from '../readers/roster-tables.ts';

interface Showing {
  snapshot(map?: string): GameSnapshot;
  /** It is the past, where nothing can be done. */
  readonly isVisiting: boolean;
}

export class GmQueries {
  private readonly showing: Showing;

  constructor(showing: Showing) {
    this.showing = showing;
  }

  sheet(characterId: string, without?: readonly string[]): Sheet | null {
    const character = this.showing.snapshot().state.character.get(characterId);
    const sheet = character ? sheetOf(this.showing.snapshot(), character, without) : null;
    return sheet && this.showing.isVisiting ? { ...sheet, actions: [], company: [], reach: [] } : sheet;
  }

  newSheet(side: Side, typed: Pairs = []): NewSheet {
    return newSheetOf(this.showing.snapshot(), side, typed);
  }

  panel(request: PanelRequest): Panel | null {
    return panelOf(this.showing.snapshot(), request);
  }

  cellActions(place: Place): Action[] {
    const snapshot = this.showing.snapshot(place.map);
    const game = gameOf(snapshot);
    if (!isInside(currentMap(game), place)) return [];
    return modulesOf(game)
      .flatMap((module) => module.cellActions?.(game, place) ?? [])
      .map((action) => actionOf(snapshot, action));
  }

  heat(mapId: string, characterId: string | null, without?: readonly string[]): Heat | null {
    const game = gameOf(this.showing.snapshot(mapId));
    const map = currentMap(game);
    const character = game.get('character', characterId ?? '');
    return (
      ruleSetOfMap(game, map).heat?.(game, map, character, character ? companyOf(game, character, without) : []) ?? null
    );
  }

  preview(command: Command): Preview {
    return previewOf(this.showing.snapshot(command.map), command);
  }

  /** What clicking a cell would do with a character selected. */
  point({ who, place, without, mod }: Payloads['point']): Preview | null {
    const command = this.meaning(who, place, without);
    return command && this.preview({ ...command, mod });
  }

  /** The command alone, so that a click does not wait for its odds. */
  meaning(characterId: string, place: Place, without?: readonly string[]): Command | null {
    const game = gameOf(this.showing.snapshot(place.map));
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
    const game = gameOf(this.showing.snapshot());
    const door = game.get('wall', doorId);
    return door
      ? this.preview({ ...doorCommand(game, door, game.get('character', characterId ?? '')), map: door.map })
      : null;
  }

  /** The map in the players' view or, for an exported picture, any map as they would be shown it. */
  playersMap(mapId: string | null): PublicMap | null {
    const game = gameOf(this.showing.snapshot());
    const map = mapId === null ? shownMap(game) : game.get('map', mapId);
    return map ? publicMap(game, map) : null;
  }

  /** The ruler's reading. */
  measure(from: Place, to: Cell): string {
    const game = gameOf(this.showing.snapshot(from.map));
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
  dryRun(command: Command): DryRunResult {
    const { data = {}, problem, context } = dryRun(this.showing.snapshot(command.map), command);
    if (!problem) return { ok: true, data, warning: warningOf(context) };
    return { ok: false, error: problem.message, unknown: problem instanceof UnknownWords ? problem.words : undefined };
  }

  supplies(): Supply[] {
    return suppliesOf(gameOf(this.showing.snapshot()));
  }

  catalogue(): CatalogueItem[] {
    const game = gameOf(this.showing.snapshot());
    const fields = itemFields(game);
    return game
      .all('item')
      .sort(byName)
      .map((item) => ({ name: item.name, detail: describeItem(game, item), fields: fieldValues(game, item, fields) }));
  }

  /** Every character's fields, by id. */
  roster(): Record<string, FieldValue[]> {
    const game = gameOf(this.showing.snapshot());
    return Object.fromEntries(
      game
        .all('character')
        .map((character) => [character.id, fieldValues(game, character, sheetFields(game, character))]),
    );
  }

  rosterColumns(text: string): RosterColumns | null {
    return columnsOf(gameOf(this.showing.snapshot()), text);
  }
}
