// An open campaign: the file, and the state in memory. Memory changes only after the file has.
import { randomInt } from 'node:crypto';
import { clockOf } from '#core/campaign.ts';
import { diceFor, STREAMS } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import type { Play, Registry, Result } from '#core/game.ts';
import { concluded, type Performance, perform, ruleFor } from '#core/perform.ts';
import { RulePlay } from '#core/play.ts';
import { beginCampaign, START } from '#core/starter.ts';
import { readChoice, readName } from '#core/values.ts';
import { type Command, consoleLine, type Spec } from '#shared/commands/command.ts';
import type { Entry } from '#shared/events.ts';
import { Mistake } from '#shared/problems.ts';
import { byRank, type Change, emptyShelves, type Shelves, shelve } from '#shared/records.ts';
import {
  mapOfNextStep,
  type NewEntry,
  type Position,
  readEntries,
  readPosition,
  readPublicEntries,
  readTree,
  writeEntry,
  writePosition,
} from '../storage/entries.ts';
import { CampaignFile, type Opening } from '../storage/file.ts';
import { readPicture, type StoredPicture, writePicture } from '../storage/pictures.ts';
import type { Db } from '../storage/schema.ts';
import { readState, writeState } from '../storage/state.ts';
import type { HistoryTree } from '../storage/tree.ts';
import { differenceBetween, writeVersions } from '../storage/versions.ts';
import { readWritings, writeWriting } from '../storage/writings.ts';
import type { Watch } from './files.ts';
import { REGISTRY } from './registry.ts';
import { checked, shelvesFrom } from './stored.ts';

export interface Founding {
  name: string;
  ruleSets: readonly string[];
  seed?: number;
}

async function writeStep(db: Db, entry: NewEntry, changes: readonly Change[], scene: string | null): Promise<void> {
  await writeEntry(db, entry);
  await writeVersions(db, entry.id, changes);
  await writeState(db, changes);
  await writePosition(db, { head: entry.id, tip: entry.id, scene });
}

export async function createCampaign(path: string, founding: Founding, registry = REGISTRY): Promise<void> {
  const chosen = founding.ruleSets.map((id) =>
    readChoice(
      'A rule set',
      id,
      registry.ruleSets.map((ruleSet) => ruleSet.id),
    ),
  );
  if (chosen.length === 0) throw new Mistake('A campaign needs at least one rule set.');
  const ruleSets = registry.ruleSets.filter(({ id }) => chosen.includes(id));
  await found(path, registry, (play) =>
    beginCampaign(play, readName(founding.name), ruleSets, founding.seed ?? randomInt(2 ** 31)),
  );
}

/** Makes a file whose first entry is what `begin` does. `more` writes in the same transaction. */
export async function found(
  path: string,
  registry: Registry,
  begin: (play: Play) => void,
  more?: (db: Db, first: Performance) => Promise<void>,
): Promise<void> {
  const play = new RulePlay({ shelves: emptyShelves(), registry, scene: null }, { dice: STREAMS, entry: 0 });
  begin(play);
  const first = concluded(play);
  const entry = { id: 0, parent: null, verb: 'new', map: null, line: '', seconds: START, events: first.events };
  await CampaignFile.create(path, async (db) => {
    await writeStep(db, entry, first.changes, null);
    for (const [key, text] of first.writings) await writeWriting(db, key, text);
    await more?.(db, first);
  });
}

/** What a command brings from a file, beyond its text: its own rule to run, and a picture to keep. */
export interface Load {
  spec: Spec;
  run(play: Play): Result;
  picture?: StoredPicture;
}

export class Campaign {
  /** Whoever is watching the next import. */
  watch: Watch = {};
  readonly registry: Registry;
  readonly shelves: Shelves;
  readonly tree: HistoryTree;
  /** Hears of an error that is Holdout's own fault, not the GM's or the disk's. */
  onFault: (error: unknown) => void = console.error;
  /** Where its newest backup is, if anything keeps backups of it. */
  latestBackup: (() => string | undefined) | undefined;
  readonly file: CampaignFile;
  private readonly written = new Map<string, string>();
  private readonly unwritten = new Map<string, string>();
  private readonly watchers: (() => void)[] = [];
  private standing: Position;
  private cameFrom: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private listener: ((changes: readonly Change[]) => void) | undefined;

  private constructor(file: CampaignFile, registry: Registry, shelves: Shelves, tree: HistoryTree, position: Position) {
    this.file = file;
    this.registry = registry;
    this.shelves = shelves;
    this.tree = tree;
    this.standing = position;
  }

  static async open(path: string, registry = REGISTRY, opening?: Opening): Promise<Campaign> {
    const file = await CampaignFile.open(path, opening);
    try {
      return await file.transact(async (db) => {
        const tree = await readTree(db);
        const campaign = new Campaign(
          file,
          registry,
          shelvesFrom(registry, await readState(db)),
          tree,
          await readPosition(db, tree),
        );
        for (const [key, text] of await readWritings(db)) campaign.written.set(key, text);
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

  get position(): Readonly<Position> {
    return this.standing;
  }

  /** The map last chosen. While an undo has taken that away, it is the one that the GM came from, or else the newest. */
  get scene(): string | null {
    const known = [this.standing.scene, this.cameFrom].find((id) => id !== null && this.shelves.map.has(id));
    return known ?? [...this.shelves.map.values()].sort(byRank).at(-1)?.id ?? null;
  }

  situation(map?: string): Situation {
    if (map !== undefined && !this.shelves.map.has(map)) throw new Mistake('That map is no longer in the campaign.');
    return { shelves: this.shelves, registry: this.registry, scene: map ?? this.scene };
  }

  /** Hears of every change, once it is saved. */
  listen(listener: (changes: readonly Change[]) => void): void {
    this.listener = listener;
  }

  /** Hears that anything has been saved: a step, the current map or a writing. */
  watchAll(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Runs jobs one at a time, in the order asked. Anything that reads or writes the file goes through here. */
  inTurn<T>(job: () => Promise<T> | T): Promise<T> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** One command is one entry and one transaction. */
  async commit(command: Command, load?: Load): Promise<Performance> {
    const situation = this.situation(command.map);
    const game = gameOf(situation);
    const [id, parent] = [this.tree.nextEntry, this.standing.head];
    const performance = perform(situation, command, { dice: diceFor(command), entry: id }, load?.run);
    const { changes, events } = performance;
    const clock = changes.find(({ kind }) => kind === 'clock')?.record;
    const seconds = clock && 'seconds' in clock ? clock.seconds : clockOf(game).seconds;
    const line = consoleLine((load ?? ruleFor(game, command.verb)).spec, command);
    const scene = performance.shows ?? this.scene;

    await this.file.transact(async (db) => {
      for (const [key, text] of performance.writings) await writeWriting(db, key, text);
      if (load?.picture) await writePicture(db, load.picture);
      await writeStep(
        db,
        { id, parent, verb: command.verb, map: situation.scene, line, seconds, events },
        changes,
        scene,
      );
    });
    for (const [key, text] of performance.writings) this.written.set(key, text);
    this.tree.grow(parent);
    this.cameFrom = null;
    this.settle({ head: id, tip: id, scene }, changes);
    return performance;
  }

  /** Undo, redo and rewind are all this: the state becomes what it was just after an entry. */
  async goTo(entry: number): Promise<void> {
    const { head, tip, scene } = this.standing;
    const position = { head: entry, tip: this.tree.isAncestor(entry, tip) ? tip : this.tree.tipFrom(entry), scene };
    const [changes, cameFrom] = await this.file.transact(async (db) => {
      const differing = (await differenceBetween(db, this.tree, head, entry)).map((stored) =>
        checked(this.registry, stored),
      );
      await writeState(db, differing);
      await writePosition(db, position);
      return [differing, await mapOfNextStep(db, this.tree, position)] as const;
    });
    this.cameFrom = cameFrom;
    this.settle(position, changes);
  }

  /** Typing makes no entry. When keys come faster than the disk, only the latest text waits to be saved. */
  write(key: string, text: string): Promise<void> {
    this.unwritten.set(key, text.toWellFormed());
    return this.inTurn(async () => {
      const latest = this.unwritten.get(key);
      if (latest === undefined) return;
      await this.writeNow(key, latest);
      if (this.unwritten.get(key) === latest) this.unwritten.delete(key);
    });
  }

  /** It is called from a job that is in its turn. */
  async writeNow(key: string, text: string): Promise<void> {
    await this.file.transact((db) => writeWriting(db, key, text));
    this.written.set(key, text);
    for (const watcher of this.watchers) watcher();
  }

  /** For whatever is kept beside the game state. It is called from a job that is in its turn. */
  transact<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return this.file.transact(work);
  }

  async showMap(scene: string): Promise<void> {
    const position = { ...this.standing, scene };
    await this.file.transact((db) => writePosition(db, position));
    this.settle(position, []);
  }

  entries(ids: readonly number[]): Promise<Entry[]> {
    return this.file.transact((db) => readEntries(db, ids));
  }

  picture(id: string): Promise<Buffer | undefined> {
    return this.inTurn(() => this.file.transact((db) => readPicture(db, id)));
  }

  publicEntries(limit: number): Promise<Entry[]> {
    return this.file.transact((db) => readPublicEntries(db, this.tree.lineOf(this.standing.head), limit));
  }

  /** Waits for whatever was already asked. */
  close(): Promise<void> {
    return this.inTurn(() => this.file.close());
  }

  private settle(position: Position, changes: readonly Change[]): void {
    this.standing = position;
    for (const change of changes) shelve(this.shelves, change);
    this.listener?.(changes);
    for (const watcher of this.watchers) watcher();
  }
}
