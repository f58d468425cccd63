// Keeps the GM's window's copy of the campaign up to date, with the present or with a step in the past.

import { modulesOf, ruleSetsOf, sceneOf } from '#core/campaign.ts';
import { startingGear } from '#core/characters.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import { altersSight, lightRowsOf } from '#core/fog.ts';
import type { Game } from '#core/game.ts';
import { type Entry, headline } from '#shared/events.ts';
import type { Payloads } from '#shared/ipc.ts';
import { type Change, copyOf, KINDS, type Shelves, shelve } from '#shared/records.ts';
import type { TimelinePage } from '#shared/timeline.ts';
import type { HistoryStatus, Rulebook, Standing, Update } from '#shared/views.ts';
import { readBookmarks, readEntriesFrom } from '../storage/entries.ts';
import { differenceBetween } from '../storage/versions.ts';
import type { Campaign } from './campaign.ts';
import { CardSender } from './card-sender.ts';
import { Enquiries } from './enquiries.ts';
import { specsOf } from './errands.ts';
import { standingOf } from './previews.ts';
import { summariesOf } from './registry.ts';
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
  readonly asked = new Enquiries(this);
  /** What the lights that were last sent were worked out from. */
  private lit: { scene: string | null; characters: Shelves['character'] } | undefined;
  private unsent: Change[] = [];
  private recent: Entry[] = [];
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

  private async latest(): Promise<Entry[]> {
    const { tree, position } = this.campaign;
    const entry = this.past?.entry ?? position.head;
    const depth = tree.depthOf(entry);
    const ids = Array.from({ length: Math.min(LATEST, depth + 1) }, (_, back) => tree.ancestorAt(entry, depth - back));
    const kept = this.recent.filter(({ id }) => ids.includes(id));
    const read = await this.campaign.entries(ids.filter((id) => !kept.some((one) => one.id === id)));
    this.recent = [...kept, ...read].sort((a, b) => a.id - b.id);
    return this.recent;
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
