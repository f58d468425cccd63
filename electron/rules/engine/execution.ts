import type { Command } from '#shared/commands/command.ts';
import { GMS_CALL } from '#shared/commands/command.ts';
import { InvalidInput, RuleViolation } from '#shared/errors.ts';
import { type GameEvent, plainText, type Roll } from '#shared/model/events.ts';
import { type Character, type GameMap, KINDS } from '#shared/model/records.ts';
import { sumOf, type Total } from '#shared/model/totals.ts';
import { LONGEST_WRITING } from '#shared/model/writings.ts';
import type { DieRequest } from '#shared/views/actions.ts';
import type { Ruling } from '#shared/views/rulebook.ts';
import type { Aim, Hearers, RollRequest, RuleContext } from './context.ts';
import type { Dice } from './dice.ts';
import { Draft, type GameSnapshot } from './draft.ts';
import { clockOf } from './in-force.ts';
import { narrate, type PendingRoll } from './narration.ts';
import type { Words } from './say.ts';

export interface ExecutionOptions {
  dice: Dice;
  forced?: boolean;
  /** The number of the entry that this command will be. Entry numbers are never used twice, so ids built on one are unique. */
  entry?: number;
  /** Hears of the outcome as soon as it is certain. */
  onSettled?(outcome: string): void;
}

function targetOf(at: 'most' | 'least', needed: Total | number | undefined): Roll['target'] {
  if (needed === undefined) return undefined;
  return typeof needed === 'number' ? { at, value: needed } : { at, value: needed.value, parts: needed.parts };
}

/** One run of one rule: its draft of the state, its dice, and what it has told. */
export class Execution extends Draft implements RuleContext {
  readonly forced: boolean;
  readonly aimed: Aim = {};
  readonly rolls: Roll[] = [];
  /** Until a roll has taken it. */
  oneOff: Command['mod'];
  cost: string | undefined;
  shows: string | undefined;
  readonly writings = new Map<string, string>();
  readonly warnings = new Map<string, string>();
  private readonly options: ExecutionOptions;
  private readonly told: GameEvent[] = [];
  private readonly overruled = new Set<string>();
  private pendingRolls: PendingRoll[] = [];
  private pendingCost: string | undefined;
  private idsMade = 0;

  constructor(snapshot: GameSnapshot, options: ExecutionOptions) {
    super(snapshot);
    this.options = options;
    this.forced = options.forced ?? false;
  }

  get entry(): number {
    return this.options.entry ?? 1;
  }

  newId(): string {
    this.idsMade += 1;
    const id = `${this.options.entry ?? 'trial'}-${this.idsMade}`;
    // A rescued game holds records from entries that its file has not reached.
    return KINDS.some((kind) => this.get(kind, id)) ? this.newId() : id;
  }

  require(allowed: boolean, reason: string): void {
    if (allowed) return;
    if (!this.forced) throw new RuleViolation(reason);
    this.overruled.add(reason);
  }

  private withOneOff(asked: RollRequest): RollRequest {
    const { by, atMost, atLeast, modifiers, dreaded, isFixed } = asked;
    if (!this.oneOff || !by || isFixed || (atMost ?? atLeast ?? modifiers) === undefined) return asked;
    const part = { label: this.oneOff.why ?? GMS_CALL, value: dreaded ? -this.oneOff.value : this.oneOff.value };
    this.oneOff = undefined;
    if (atMost === undefined) return { ...asked, modifiers: [...(modifiers ?? []), part] };
    const parts = [...(typeof atMost === 'number' ? [{ label: 'needed', value: atMost }] : atMost.parts), part];
    return { ...asked, atMost: { value: sumOf(parts), parts } };
  }

  roll(request: RollRequest): Roll {
    const asked = this.withOneOff(request);
    const { label, by, sides, count = 1, guide, dreaded, batch } = asked;
    const target = targetOf('most', asked.atMost) ?? targetOf('least', asked.atLeast);
    const isSecret = asked.secret === true || (by !== undefined && this.isUnseen(by));
    const counted = asked.modifiers?.filter((part) => part.value !== 0) ?? [];
    const wanted: Parameters<Dice['throw']>[0] = {
      isMoot: asked.isMoot,
      label,
      by: by?.name,
      sides,
      target,
      modifiers: counted,
      during: this.aimed.title,
      guide,
      batch,
      dreaded: dreaded || undefined,
      ofPlayer: by?.side === 'player' && !isSecret,
    };
    const roll: Roll = { label, sides, faces: [], total: sumOf(counted) };
    if (by) roll.by = by.name;
    if (target) roll.target = target;
    for (let die = 0; die < count; die++) this.throwInto(roll, wanted, isSecret);
    if (counted.length > 0) roll.modifiers = counted;
    if (target) roll.passed = target.at === 'most' ? roll.total <= target.value : roll.total >= target.value;
    if (dreaded) roll.dreaded = true;
    if (isSecret) roll.secret = true;
    this.pendingRolls.push({ roll, by });
    this.rolls.push(roll);
    return roll;
  }

  rollAnother(roll: Roll): void {
    const { label, by, sides } = roll;
    this.throwInto(roll, { label, by, sides }, roll.secret === true);
  }

  protected isUnseen(character: Character): boolean {
    return !this.registry.vision(this).sees(character);
  }

  private throwInto(roll: Roll, die: DieRequest, secret: boolean): void {
    const { face, typed } = this.options.dice.throw(die, secret, this);
    if (typed) {
      roll.typed ??= [];
      roll.typed.push(roll.faces.length);
    }
    roll.faces.push(face);
    roll.total += face;
  }

  charge(cost: string): void {
    this.cost = cost;
    this.pendingCost = cost;
  }

  tell(hearers: Hearers, kind: string, words: Words, rulings: readonly Ruling[] = []): void {
    const event = narrate(this, { hearers, kind, words, rulings }, this.pendingRolls);
    if (this.pendingCost) event.cost = this.pendingCost;
    this.told.push({ ...event, seconds: clockOf(this).seconds });
    this.pendingRolls = [];
    this.pendingCost = undefined;
  }

  aim(aim: Aim): void {
    Object.assign(this.aimed, aim);
  }

  warn(topic: string, text: string): void {
    this.warnings.set(topic, text);
  }

  settle<T extends string>(outcome: T): T {
    this.options.onSettled?.(outcome);
    return outcome;
  }

  write(key: string, text: string): void {
    if (text.length > LONGEST_WRITING)
      throw new InvalidInput(
        `A page or a note can hold ${LONGEST_WRITING.toLocaleString('en')} characters, and this has more.`,
      );
    this.writings.set(key, text.toWellFormed());
  }

  lastTold(): string | undefined {
    const last = this.told.at(-1);
    return last && plainText(last.words);
  }

  show(map: GameMap): void {
    this.shows = map.id;
  }

  hasToldPlayersNow(): boolean {
    const now = clockOf(this).seconds;
    return this.told.some(({ audience, seconds }) => audience === 'all' && seconds === now);
  }

  /** Everything told, then the warnings, then each rule that the GM overrode. */
  events(): GameEvent[] {
    if (this.told.length === 0 || this.pendingRolls.length > 0)
      throw new Error('a rule did not tell all that happened');
    const overrides = [...this.overruled].map(
      (reason): GameEvent => ({ kind: 'ruling', audience: 'gm', words: [`The GM overrules: ${reason}`] }),
    );
    const warnings = [...this.warnings.values()].map(
      (text): GameEvent => ({ kind: 'warning', audience: 'gm', words: [text] }),
    );
    const now = clockOf(this).seconds;
    const told = this.told.map(({ seconds, ...event }) => (seconds === now ? event : { ...event, seconds }));
    return [...told, ...warnings, ...overrides];
  }
}

/** For trying a rule whose telling nobody will read. Working out who sees what is most of a rule's cost. */
export class SilentExecution extends Execution {
  timesTold = 0;

  override tell(): void {
    this.timesTold += 1;
  }

  protected override isUnseen(): boolean {
    return false;
  }
}
