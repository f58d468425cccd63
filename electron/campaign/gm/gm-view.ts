// Keeps the GM's window's copy of the campaign up to date, with the present or with a step in the past.

import type { Game } from '#engine/context.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { modulesOf, ruleSetsOf, sceneOf } from '#engine/in-force.ts';
import type { Payloads } from '#shared/api/requests.ts';
import type { HistoryStatus, Update } from '#shared/api/updates.ts';
import { headline } from '#shared/model/events.ts';
import type { Change } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { applyChange, copyState, recordsOf } from '#shared/model/state.ts';
import type { Rulebook } from '#shared/views/rulebook.ts';
import type { SceneStatus } from '#shared/views/scene.ts';
import type { LogEntry, TimelinePage } from '#shared/views/timeline.ts';
import { startingGear } from '#world/characters/characters.ts';
import { altersSight, visibilityRowsOf } from '#world/vision/fog.ts';
import { readEntriesFrom, readLog } from '../../storage/entries.ts';
import { differenceBetween } from '../../storage/versions.ts';
import { Timeline } from '../history/timeline.ts';
import { specsOf } from '../host/host-commands.ts';
import { sceneStatusOf } from '../previews/previews.ts';
import { summariesOf } from '../registry/registry.ts';
import type { Campaign } from '../store/campaign.ts';
import { checked } from '../store/stored.ts';
import { GmQueries } from './queries.ts';
import { SummaryCache } from './summary-cache.ts';

const LATEST = 12;

/** Counted over all campaigns, so that the window can tell a late update of the last one. */
let updatesMade = 0;

function rulebookOf(game: Game): Rulebook {
  return {
    ruleSets: summariesOf({ ruleSets: ruleSetsOf(game) }),
    rulings: [...Map.groupBy(modulesOf(game), ({ name }) => name)]
      .map(([heading, modules]) => ({ heading, rulings: modules.flatMap(({ rulings = [] }) => rulings) }))
      .filter(({ rulings }) => rulings.length > 0),
    specs: specsOf(game),
    startingGear: startingGear(game),
    havenPanels: modulesOf(game).flatMap(({ havenPanels }) => havenPanels?.(game) ?? []),
    partyPanels: modulesOf(game).flatMap(({ partyPanels = [] }) => partyPanels),
  };
}

export class GmView {
  private readonly campaign: Campaign;
  private summaries = new SummaryCache();
  readonly timeline: Timeline;
  readonly queries = new GmQueries(this);
  private serial = 0;
  /** Whether the window may lack something that is no record's change. */
  private isStale = true;
  /** What the visibility that was last sent was worked out from. */
  private lit: { scene: string | null; characters: GameState['character'] } | undefined;
  private unsent: Change[] = [];
  private recent: LogEntry[] = [];

  private past: { entry: number; state: GameState; scene: string | null } | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.timeline = new Timeline(campaign);
    campaign.onSaved(({ changes, isTyping }) => {
      // Coming back from the past sends all that differs from the present.
      if (!this.past) this.unsent = [...this.unsent, ...changes];
      this.isStale ||= !isTyping;
    });
  }

  /** Every record and summary, for a window that has just opened or reloaded. */
  everything(): Promise<Update> {
    return this.campaign.enqueue(() => {
      this.past = undefined;
      this.summaries = new SummaryCache();
      this.lit = undefined;
      this.unsent = recordsOf(this.campaign.state);
      return this.update();
    });
  }

  /** What has changed since the window was last told, if anything has. It is called from a task in the queue. */
  async takeUpdate(): Promise<Update | undefined> {
    return this.isStale ? this.update() : undefined;
  }

  page(request: Payloads['timeline']): Promise<TimelinePage> {
    return this.timeline.page(request, () =>
      this.campaign.tree.depthOf(this.past?.entry ?? this.campaign.position.head),
    );
  }

  /** That of the latest update. */
  get latestSerial(): number {
    return this.serial;
  }

  get isVisiting(): boolean {
    return this.past !== undefined;
  }

  /** Shows the game as it was after a step, or with null as it is. The campaign itself stays as it is. */
  visit(step: number | null, map?: string): Promise<Update> {
    return this.campaign.enqueue(async () => {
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
      const state = this.past?.state ?? copyState(this.campaign.state);
      for (const change of changes) applyChange(state, change);
      this.unsent = [...this.unsent, ...changes];
      const scene =
        [map, played?.map, this.campaign.scene, ...state.map.keys()].find((id) => id && state.map.has(id)) ?? null;
      this.past = step === null ? undefined : { entry, state, scene };
      return this.update();
    });
  }

  /** The game that the window is showing. */
  snapshot(map?: string): GameSnapshot {
    if (!this.past) return this.campaign.snapshot(map);
    const { state, scene } = this.past;
    return {
      registry: this.campaign.registry,
      state,
      scene: map !== undefined && state.map.has(map) ? map : scene,
    };
  }

  private async update(): Promise<Update> {
    const [latest, history] = [await this.latest(), await this.history()];
    const game = gameOf(this.snapshot());
    const changes = this.unsent.filter(({ kind }) => kind !== 'stream' && kind !== 'memory');
    this.unsent = [];
    this.isStale = false;
    const summaries = this.summaries.after(changes, game);
    const affectsRules = changes.some(({ kind }) => kind === 'campaign' || kind === 'ruling');
    this.serial = ++updatesMade;
    return {
      serial: this.serial,
      changes,
      summaries,
      sceneStatus: {
        ...sceneStatusOf(this.snapshot()),
        ...this.freshVisibility(changes, game),
        ...(this.past ? { prompts: [] } : {}),
      },
      currentMap: game.scene,
      history,
      latest,
      rulebook: affectsRules ? rulebookOf(game) : undefined,
    };
  }

  private freshVisibility(changes: readonly Change[], game: Game): Pick<Partial<SceneStatus>, 'visibility'> {
    const { lit } = this;
    this.lit = { scene: game.scene, characters: new Map(this.snapshot().state.character) };
    if (lit?.scene === game.scene && !altersSight(game, changes, (id) => lit.characters.get(id))) return {};
    const map = sceneOf(game);
    return { visibility: map?.fog ? visibilityRowsOf(game, map) : null };
  }

  private async latest(): Promise<LogEntry[]> {
    const { tree, position } = this.campaign;
    const entry = this.past?.entry ?? position.head;
    const depth = tree.depthOf(entry);
    const ids = Array.from({ length: Math.min(LATEST, depth + 1) }, (_, back) => tree.ancestorAt(entry, depth - back));
    this.recent = await this.entries(ids);
    return this.recent;
  }

  /** In order. Only those that are not among the recent ones are read. */
  private async entries(ids: number[]): Promise<LogEntry[]> {
    const kept = this.recent.filter(({ id }) => ids.includes(id));
    const lacking = ids.filter((id) => !kept.some((one) => one.id === id));
    const read =
      lacking.length > 0 ? await this.campaign.transact((db) => readLog(db, lacking, null, lacking.length)) : [];
    return [...kept, ...read].sort((a, b) => a.id - b.id);
  }

  private async history(): Promise<HistoryStatus> {
    const { tree, position } = this.campaign;
    const done = tree.depthOf(position.head);
    const undone = tree.depthOf(position.tip) - done;
    const [last, next] = await this.entries(
      undone > 0 ? [position.head, tree.ancestorAt(position.tip, done + 1)] : [position.head],
    );
    return {
      head: position.head,
      visiting: this.past ? tree.depthOf(this.past.entry) : null,
      bookmarks: this.campaign.bookmarks,
      done,
      undone,
      undoes: last && done > 0 ? headline(last.events) : undefined,
      redoes: next && headline(next.events),
    };
  }
}
