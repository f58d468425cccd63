// Everything that the GM's window asks of an open campaign, besides running commands.

import type { Pairs } from '#core/arguments.ts';
import { currentMap, governingRuleSet, modulesOf, recordOf, ruleSetOfMap, ruleSetsOf } from '#core/campaign.ts';
import { cardOf } from '#core/cards.ts';
import { startingGear } from '#core/characters.ts';
import { itemFields } from '#core/commands/library.ts';
import { gameOf } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import type { Game } from '#core/game.ts';
import { doorCommand } from '#core/mapping/doors.ts';
import { gridOf, hasSight, layoutOf, placeOn } from '#core/maps.ts';
import type { Command } from '#shared/commands/command.ts';
import { headline } from '#shared/events.ts';
import { type Cell, isInside } from '#shared/grid/cell.ts';
import { shortestRoute } from '#shared/grid/route.ts';
import type { Panel, PanelRequest } from '#shared/panels.ts';
import type { PublicMap } from '#shared/players-view.ts';
import { UnknownWords } from '#shared/problems.ts';
import { byName, type Change, KINDS, type Place, type Side } from '#shared/records.ts';
import type {
  Action,
  CatalogueItem,
  Heat,
  HistoryStatus,
  NewSheet,
  Preview,
  Rehearsal,
  Rulebook,
  Sheet,
  TimelineRow,
  Update,
} from '#shared/views.ts';
import { countOf } from '#shared/words.ts';
import type { Campaign } from './campaign.ts';
import { specsOf } from './errands.ts';
import { publicMap } from './players-map.ts';
import { shownMap } from './players-view.ts';
import { actionOf, panelOf, previewOf, standingOf, tryOut } from './previews.ts';
import { summariesOf } from './registry.ts';
import { companyOf, describeItem, newSheetOf, sheetOf } from './sheets.ts';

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
  private readonly cardsSent = new Map<string, string>();
  private unsent: Change[] = [];

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    campaign.listen((changes) => {
      this.unsent = [...this.unsent, ...changes];
    });
  }

  /** Every record and card, for a window that has just opened or reloaded. */
  everything(): Promise<Update> {
    return this.campaign.inTurn(() => {
      this.cardsSent.clear();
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
    const character = this.campaign.shelves.character.get(characterId);
    return character ? sheetOf(this.campaign.situation(), character, without) : null;
  }

  newSheet(side: Side, typed: Pairs = []): NewSheet {
    return newSheetOf(this.campaign.situation(), side, typed);
  }

  panel(request: PanelRequest): Panel | null {
    return panelOf(this.campaign.situation(), request);
  }

  cellActions(place: Place): Action[] {
    const situation = this.campaign.situation(place.map);
    const game = gameOf(situation);
    if (!isInside(currentMap(game), place)) return [];
    return modulesOf(game)
      .flatMap((module) => module.cellOffers?.(game, place) ?? [])
      .map((offer) => actionOf(situation, offer));
  }

  heat(mapId: string, characterId: string | null, without?: readonly string[]): Heat | null {
    const game = gameOf(this.campaign.situation(mapId));
    const map = currentMap(game);
    const character = game.get('character', characterId ?? '');
    return (
      ruleSetOfMap(game, map).heat?.(game, map, character, character ? companyOf(game, character, without) : []) ?? null
    );
  }

  preview(command: Command): Preview {
    return previewOf(this.campaign.situation(command.map), command);
  }

  /** What clicking a cell would do with a character selected. */
  point(characterId: string, place: Place, without?: readonly string[]): Preview | null {
    const game = gameOf(this.campaign.situation(place.map));
    const character = game.get('character', characterId);
    if (character?.at?.map !== place.map || !isInside(recordOf(game, 'map', place.map), place)) return null;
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
    const game = gameOf(this.campaign.situation());
    const door = game.get('wall', doorId);
    return door
      ? this.preview({ ...doorCommand(game, door, game.get('character', characterId ?? '')), map: door.map })
      : null;
  }

  /** The map in the players' view or, for an exported picture, any map as they would be shown it. */
  playersMap(mapId: string | null): PublicMap | null {
    const game = gameOf(this.campaign.situation());
    const map = mapId === null ? shownMap(game) : game.get('map', mapId);
    return map ? publicMap(game, map) : null;
  }

  /** The ruler's reading. */
  measure(from: Place, to: Cell): string {
    const game = gameOf(this.campaign.situation(from.map));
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
    const { data = {}, problem } = tryOut(this.campaign.situation(command.map), command);
    if (!problem) return { ok: true, data };
    return { ok: false, error: problem.message, unknown: problem instanceof UnknownWords ? problem.words : undefined };
  }

  catalogue(): CatalogueItem[] {
    const game = gameOf(this.campaign.situation());
    const fields = itemFields(game);
    return game
      .all('item')
      .sort(byName)
      .map((item) => ({ name: item.name, detail: describeItem(game, item), fields: fieldValues(game, item, fields) }));
  }

  /** A page of the line of play, with the steps that can be redone at its end. Step 0 is the campaign's beginning. */
  timeline(firstStep: number, count: number): Promise<TimelineRow[]> {
    return this.campaign.inTurn(async () => {
      const { tree, position } = this.campaign;
      const length = Math.max(0, Math.min(count, tree.depthOf(position.tip) + 1 - firstStep));
      const ids = Array.from({ length }, (_, offset) => tree.ancestorAt(position.tip, firstStep + offset));
      return (await this.campaign.entries(ids)).map((entry) => {
        const step = tree.depthOf(entry.id);
        const tips = tree
          .childrenOf(entry.id)
          .filter((child) => !tree.isAncestor(child, position.tip))
          .map((child) => tree.tipFrom(child));
        return { ...entry, step, branches: tips.map((tip) => ({ tip, steps: tree.depthOf(tip) - step })) };
      });
    });
  }

  private async takeUpdate(): Promise<Update> {
    const history = await this.history();
    const game = gameOf(this.campaign.situation());
    const changes = this.unsent.filter(({ kind }) => kind !== 'stream');
    this.unsent = [];
    for (const { kind, id, record } of changes) if (kind === 'character' && !record) this.cardsSent.delete(id);
    // A card can depend on any record, so all are worked out and only those that differ are sent.
    const cards = game
      .all('character')
      .map((character) => cardOf(game, character))
      .filter((card) => {
        const json = JSON.stringify(card);
        return this.cardsSent.get(card.id) !== json && this.cardsSent.set(card.id, json);
      });
    const affectsRules = changes.some(({ kind }) => kind === 'campaign' || kind === 'ruling');
    return {
      changes,
      cards,
      standing: standingOf(this.campaign.situation()),
      currentMap: game.scene,
      history,
      rulebook: affectsRules ? rulebookOf(game) : undefined,
    };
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
      done,
      undone,
      undoes: last && done > 0 ? headline(last.events) : undefined,
      redoes: next && headline(next.events),
    };
  }
}
