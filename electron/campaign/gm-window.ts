// Everything that the GM's window asks of an open campaign, besides running commands.
import { governingRuleSet, modulesOf, recordOf, ruleSetsOf } from '#core/campaign.ts';
import { cardOf } from '#core/cards.ts';
import { blankCharacter, startingGear } from '#core/characters.ts';
import { itemFields } from '#core/commands/library.ts';
import { gameOf } from '#core/draft.ts';
import { fieldValues } from '#core/fields.ts';
import type { Game } from '#core/game.ts';
import { sheetFields } from '#core/sheet-fields.ts';
import type { Command } from '#shared/commands/command.ts';
import { headline } from '#shared/events.ts';
import { isInside } from '#shared/grid/cell.ts';
import { byName, type Change, KINDS, type Place, type Side } from '#shared/records.ts';
import type {
  CatalogueItem,
  FieldValue,
  HistoryStatus,
  Preview,
  Rehearsal,
  Rulebook,
  Sheet,
  TimelineRow,
  Update,
} from '#shared/views.ts';
import type { Campaign } from './campaign.ts';
import { specsOf } from './errands.ts';
import { describeItem, previewOf, sheetOf, tryOut } from './previews.ts';
import { summariesOf } from './registry.ts';

function rulebookOf(game: Game): Rulebook {
  const newSheet = (side: Side): FieldValue[] => {
    const blank = blankCharacter(game, side);
    return fieldValues(
      game,
      blank,
      sheetFields(game, blank).filter(({ passing }) => !passing),
    );
  };
  return {
    ruleSets: summariesOf({ ruleSets: ruleSetsOf(game) }),
    rulings: modulesOf(game).flatMap(({ name, rulings }) => (rulings ? [{ heading: name, rulings }] : [])),
    specs: specsOf(game),
    startingGear: startingGear(game),
    newSheets: { player: newSheet('player'), npc: newSheet('npc'), zombie: newSheet('zombie') },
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

  sheet(characterId: string): Sheet | null {
    const character = this.campaign.shelves.character.get(characterId);
    return character ? sheetOf(this.campaign.situation(), character) : null;
  }

  preview(command: Command): Preview {
    return previewOf(this.campaign.situation(command.map), command);
  }

  /** What clicking a cell would do with a character selected. */
  point(characterId: string, place: Place): Preview | null {
    const game = gameOf(this.campaign.situation(place.map));
    const character = game.get('character', characterId);
    if (character?.at?.map !== place.map || !isInside(recordOf(game, 'map', place.map), place)) return null;
    const command = governingRuleSet(game, character).point(game, character, place);
    return command ? this.preview({ ...command, map: place.map }) : null;
  }

  /** A command's answer, with nothing kept. */
  rehearse(command: Command): Rehearsal {
    const { data = {}, problem } = tryOut(this.campaign.situation(command.map), command);
    return problem ? { ok: false, error: problem.message } : { ok: true, data };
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
    return { changes, cards, currentMap: game.scene, history, rulebook: affectsRules ? rulebookOf(game) : undefined };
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
