// An open campaign: the file, and the state in memory. Memory changes only after the file has.

import type { RuleContext } from '#engine/context.ts';
import { diceFor } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { type CommandResult, execute, ruleFor } from '#engine/execute.ts';
import { clockOf } from '#engine/in-force.ts';
import type { Registry } from '#engine/module.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Entry } from '#shared/model/events.ts';
import { byRank, type Change } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { applyChange, copyState } from '#shared/model/state.ts';
import type { Bookmark } from '#shared/views/timeline.ts';
import {
  mapOfNextStep,
  type Position,
  readBookmarks,
  readEntries,
  readPosition,
  readPublicEntries,
  readTree,
  writeBookmark,
  writePosition,
} from '../../storage/entries.ts';
import { CampaignFile, type Opening } from '../../storage/file.ts';
import { readPicture, type StoredPicture, writePicture } from '../../storage/pictures.ts';
import type { Db } from '../../storage/schema.ts';
import { readState, writeState } from '../../storage/state.ts';
import { writeStep } from '../../storage/steps.ts';
import type { HistoryTree } from '../../storage/tree.ts';
import { differenceBetween } from '../../storage/versions.ts';
import { readWritings, writeWriting } from '../../storage/writings.ts';
import { REGISTRY } from '../registry/registry.ts';
import { checked, stateFrom } from './stored.ts';

export interface CommitOptions<Data = object> {
  /** Stands in for the verb's rule, when the command brings more than its text can hold. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a rule with no result simply ends
  run?(context: RuleContext): Data | void;
  /** With `run`, the grammar that its line is written in. */
  spec?: Spec;
  picture?: StoredPicture;
  /** Who sent it, if not the GM. */
  sender?: string;
}

/** Something that has just been saved: a step, a move through the history, the current map, a bookmark or a writing. */
export interface Saved {
  changes: readonly Change[];
  isTyping: boolean;
}

export class Campaign {
  readonly registry: Registry;
  readonly state: GameState;
  readonly tree: HistoryTree;
  /** Hears of an error that is Holdout's own fault, not the GM's or the disk's. */
  onInternalError: (error: unknown) => void = console.error;
  /** Where its newest backup is, if anything keeps backups of it. */
  latestBackup: (() => string | undefined) | undefined;
  readonly file: CampaignFile;
  private readonly written = new Map<string, string>();
  private readonly unwritten = new Map<string, string>();
  private readonly listeners: ((saved: Saved) => void)[] = [];
  private marks: readonly Bookmark[] = [];
  private currentPosition: Position;
  private cameFrom: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(file: CampaignFile, registry: Registry, state: GameState, tree: HistoryTree, position: Position) {
    this.file = file;
    this.registry = registry;
    this.state = state;
    this.tree = tree;
    this.currentPosition = position;
  }

  static async open(path: string, registry = REGISTRY, opening?: Opening): Promise<Campaign> {
    const file = await CampaignFile.open(path, opening);
    try {
      return await file.transact(async (db) => {
        const tree = await readTree(db);
        const campaign = new Campaign(
          file,
          registry,
          stateFrom(registry, await readState(db)),
          tree,
          await readPosition(db, tree),
        );
        for (const [key, text] of await readWritings(db)) campaign.written.set(key, text);
        campaign.marks = await readBookmarks(db);
        campaign.cameFrom = await mapOfNextStep(db, tree, campaign.position);
        return campaign;
      });
    } catch (error) {
      file.close();
      throw error;
    }
  }

  get path(): string {
    return this.file.path;
  }

  /** The latest text of every page and note. */
  get writings(): ReadonlyMap<string, string> {
    return this.written;
  }

  /** With any text that the file has refused. */
  get latestWritings(): ReadonlyMap<string, string> {
    return new Map([...this.written, ...this.unwritten]);
  }

  get bookmarks(): readonly Bookmark[] {
    return this.marks;
  }

  get position(): Readonly<Position> {
    return this.currentPosition;
  }

  /** The map last chosen. While an undo has taken that away, it is the one that the GM came from, or else the newest. */
  get scene(): string | null {
    const known = [this.currentPosition.scene, this.cameFrom].find((id) => id !== null && this.state.map.has(id));
    return known ?? [...this.state.map.values()].sort(byRank).at(-1)?.id ?? null;
  }

  snapshot(map?: string): GameSnapshot {
    if (map !== undefined && !this.state.map.has(map)) throw new InvalidInput('That map is no longer in the campaign.');
    return { state: this.state, registry: this.registry, scene: map ?? this.scene };
  }

  onSaved(listener: (saved: Saved) => void): void {
    this.listeners.push(listener);
  }

  /** Runs tasks one at a time, in the order asked. Anything that reads or writes the file goes through here. */
  enqueue<T>(task: () => Promise<T> | T): Promise<T> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** One command is one entry and one transaction. */
  async commit<Data>(
    command: Command,
    { run, spec, picture, sender }: CommitOptions<Data> = {},
  ): Promise<CommandResult> {
    const snapshot = this.snapshot(command.map);
    const game = gameOf(snapshot);
    const [id, parent] = [this.tree.nextEntry, this.currentPosition.head];
    const result = execute(
      snapshot,
      command,
      { dice: diceFor(command), entry: id },
      run && ((context) => Object(run(context))),
    );
    const { changes, events } = result;
    const { seconds } = changes.find((change) => change.kind === 'clock')?.record ?? clockOf(game);
    const line = consoleLine(spec ?? ruleFor(game, command.verb).spec, command);
    const scene = result.shows ?? this.scene;

    await this.file.transact(async (db) => {
      for (const [key, text] of result.writings) await writeWriting(db, key, text);
      if (picture) await writePicture(db, picture);
      await writeStep(
        db,
        { id, parent, verb: command.verb, map: snapshot.scene, line, sender, seconds, events },
        result.saved,
        scene,
      );
    });
    for (const [key, text] of result.writings) this.written.set(key, text);
    this.tree.grow(parent);
    this.cameFrom = null;
    this.settle({ head: id, tip: id, scene }, changes);
    return result;
  }

  /** Undo, redo and rewind are all this: the state becomes what it was just after an entry. */
  async goTo(entry: number): Promise<void> {
    const { head, tip, scene } = this.currentPosition;
    const position = { head: entry, tip: this.tree.isAncestor(entry, tip) ? tip : this.tree.tipFrom(entry), scene };
    const [changes, cameFrom] = await this.file.transact(async (db) => {
      const saved = await differenceBetween(db, this.tree, head, entry);
      const differing = saved.map((one) => checked(this.registry, one));
      await writeState(db, saved);
      await writePosition(db, position);
      return [differing, await mapOfNextStep(db, this.tree, position)] as const;
    });
    this.cameFrom = cameFrom;
    this.settle(position, changes);
  }

  /** Typing makes no entry. When keys come faster than the disk, only the latest text waits to be saved. */
  write(key: string, text: string): Promise<void> {
    this.unwritten.set(key, text.toWellFormed());
    return this.enqueue(async () => {
      const latest = this.unwritten.get(key);
      if (latest === undefined) return;
      await this.writeNow(key, latest);
      if (this.unwritten.get(key) === latest) this.unwritten.delete(key);
    });
  }

  /** It is called from a task in the queue. */
  async writeNow(key: string, text: string): Promise<void> {
    await this.file.transact((db) => writeWriting(db, key, text));
    this.written.set(key, text);
    for (const listener of this.listeners) listener({ changes: [], isTyping: true });
  }

  /** For whatever is kept beside the game state. It is called from a task in the queue. */
  transact<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.file.transact(work);
  }

  /** With no entry, it is taken away. */
  async bookmark(name: string, entry?: number): Promise<void> {
    this.marks = await this.file.transact(async (db) => {
      await writeBookmark(db, name, entry);
      return readBookmarks(db);
    });
    this.settle(this.currentPosition, []);
  }

  async showMap(scene: string): Promise<void> {
    const position = { ...this.currentPosition, scene };
    await this.file.transact((db) => writePosition(db, position));
    this.settle(position, []);
  }

  /** A copy of the state as it was just after an entry. */
  async stateAt(entry: number): Promise<GameState> {
    const state = copyState(this.state);
    for (const saved of await this.file.transact((db) => differenceBetween(db, this.tree, this.position.head, entry)))
      applyChange(state, checked(this.registry, saved));
    return state;
  }

  entries(ids: readonly number[]): Promise<Entry[]> {
    return this.file.transact((db) => readEntries(db, ids));
  }

  picture(id: string): Promise<Buffer | undefined> {
    return this.enqueue(() => this.file.transact((db) => readPicture(db, id)));
  }

  /** With a `player`, by their character's id, also those that told them something in private. */
  publicEntries(limit: number, player?: string): Promise<Entry[]> {
    return this.file.transact((db) =>
      readPublicEntries(db, this.tree.lineOf(this.currentPosition.head), limit, player),
    );
  }

  /** Waits for whatever was already asked. */
  close(): Promise<void> {
    return this.enqueue(() => this.file.close());
  }

  private settle(position: Position, changes: readonly Change[]): void {
    this.currentPosition = position;
    for (const change of changes) applyChange(this.state, change);
    for (const listener of this.listeners) listener({ changes, isTyping: false });
  }
}
export type { StoredPicture };
