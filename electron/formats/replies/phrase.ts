// Reads one phrase of a reply, by giving each of its tokens a part to play.
import * as words from './lexicon.ts';
import type { Meaning, Token } from './words.ts';

/** What the reader needs to know of a verb. */
export interface VerbTraits {
  rolls?: boolean;
  hostile?: boolean;
  /** Damage is a die of its own, and not just a result. */
  rollsDamage?: boolean;
}

export interface Mention {
  word: string;
  meanings: Meaning[];
  /** The word that says what part it plays, such as "with" or "for". */
  lead?: string;
  /** Infinity is all that they have. */
  amount?: number;
}

export type Doubt = 'unsure' | 'another' | 'changed' | 'dice' | 'aside';

export interface Clause<Verb> {
  words: string;
  /** Without one, nothing in it could be read. */
  verb?: Verb;
  /** Why it is no plain order. */
  doubt?: Doubt;
  names: Mention[];
  cells: string[];
  /** The cells that follow "from". */
  origins: string[];
  /** The words that are nothing else. */
  loose: string[];
  /** Those of them that the reader does not know. */
  strange: string[];
  /** Infinity is as often as they can. */
  times?: number;
  /** The number in "use 2 medkits". */
  amount?: number;
  /** How many cells to go. */
  distance?: number;
  /** What the player says that it costs. */
  ap?: number;
  faces: number[];
  /** Faces that are said to be the defender's. They are among `faces` once the whole reply is read. */
  defences: number[];
  /** How many dice are named, as in "2d20". */
  diceNamed: number;
}

/** What the earlier phrases say about this one. */
export interface Setting<Verb> {
  /** The name of the player's own character. */
  self: string;
  /** The latest verb that rolls dice. */
  rolling?: Verb;
  /** A list of the defender's dice is under way. */
  defending: boolean;
}

/** The player's own words for these tokens, with the bracket that shuts them. */
export function wordsOf<Verb>(text: string, tokens: Token<Verb>[]): string {
  const end = tokens.at(-1)?.to ?? 0;
  return text.slice(tokens[0]?.from, text.charAt(end) === ')' ? end + 1 : end);
}

export function emptyClause<Verb>(text: string): Clause<Verb> {
  return {
    words: text,
    names: [],
    cells: [],
    origins: [],
    loose: [],
    strange: [],
    faces: [],
    defences: [],
    diceNamed: 0,
  };
}

export function says({ loose }: Clause<unknown>, word: RegExp): boolean {
  return loose.some((one) => word.test(one));
}

export function isPerson({ meanings }: Pick<Mention, 'meanings'>): boolean {
  return meanings.every(({ kind }) => kind === 'character');
}

export function isNamed({ meanings }: Pick<Mention, 'meanings'>, name: string): boolean {
  return meanings.some((one) => one.name === name);
}

/** "Attack 7", "attack roll" and "7 to hit" name a die. They ask for no second attack. */
export function isDieLabel<Verb>(tokens: Token<Verb>[], index: number): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!words.ATTACK_LABELS.has(token?.word ?? '')) return false;
  if (after && after.kind !== 'pause' && after.kind !== 'times')
    return after.kind === 'number' || after.kind === 'dice' || after.word === '=' || words.ROLL.has(after.word);
  return before?.kind === 'number' || before?.kind === 'times' || /^(to|for|on)$/.test(before?.word ?? '');
}

class PhraseReader<Verb extends VerbTraits> {
  private readonly clause: Clause<Verb>;
  private readonly tokens: Token<Verb>[];
  private readonly setting: Setting<Verb>;
  private readonly text: string;
  /** Each label follows its die, as in "7 attack, 15 defence". */
  private readonly labelsFollow: boolean;
  private defending: boolean;
  private isStatLine = false;
  /** For the next name. */
  private pending: Pick<Mention, 'lead' | 'amount'> = {};

  constructor(text: string, tokens: Token<Verb>[], setting: Setting<Verb>) {
    this.text = text;
    this.tokens = tokens;
    this.setting = setting;
    this.clause = emptyClause(wordsOf(text, tokens));
    this.defending = setting.defending;
    const marks = tokens.filter(({ kind, word }) => kind === 'number' || words.DEFENCE_LABELS.has(word));
    this.labelsFollow = marks.length > 1 && marks.at(-1)?.kind !== 'number';
  }

  read(): Clause<Verb> {
    for (const [index, token] of this.tokens.entries()) this.take(token, index);
    const { clause } = this;
    const textResult = clause.loose.join(' ');
    if (/\b(rest of|remaining|all|all of)( my| his| her| the)? ap\b/.test(textResult))
      clause.times = Number.POSITIVE_INFINITY;
    if (/\bnext to\b/.test(textResult)) clause.strange.push('next to');
    if (clause.times || clause.faces.length + clause.defences.length + clause.diceNamed > 0)
      clause.strange = clause.strange.filter((word) => !words.ATTACK_LABELS.has(word));
    return clause;
  }

  private wordAt(index: number): string {
    return this.tokens[index]?.word ?? '';
  }

  private take(token: Token<Verb>, index: number): void {
    const { clause } = this;
    if (words.ATTACK_LABELS.has(token.word)) this.defending = false;
    if (token.kind === 'verb') this.takeVerb(token, index);
    else if (token.kind === 'name') this.takeName(token);
    else if (token.kind === 'number') this.takeNumber(token, index);
    else if (token.kind === 'times') this.takeTimes(token.value, index);
    else if (token.kind === 'dice') clause.diceNamed += token.value;
    else if (token.kind === 'cell')
      (this.wordAt(index - 1) === 'from' ? clause.origins : clause.cells).push(token.word.toUpperCase());
    else if (token.kind === 'word') this.takeWord(token.word, index);
  }

  private takeVerb({ verb, amount }: Extract<Token<Verb>, { kind: 'verb' }>, index: number): void {
    const { clause } = this;
    if (clause.verb || (this.setting.rolling?.hostile && isDieLabel(this.tokens, index))) return;
    const subject = clause.names.find((name) => isPerson(name) && !name.lead);
    const isAnother = subject ? !isNamed(subject, this.setting.self) : this.hasOtherSubject();
    Object.assign(clause, { verb, amount, names: clause.names.filter((name) => name !== subject) });
    if (isAnother) clause.doubt = 'another';
    this.pending = {};
  }

  private hasOtherSubject(): boolean {
    const { loose } = this.clause;
    return (
      loose.some((word) => words.FOES.has(word) || /^(it|you|they)$/.test(word)) &&
      !loose.some((word) => words.AIMING.has(word))
    );
  }

  private takeName({ word, meanings }: Extract<Token<Verb>, { kind: 'name' }>): void {
    this.clause.names.push({ word, meanings, ...this.pending });
    this.pending = {};
  }

  private takeWord(word: string, index: number): void {
    // "Heal me" is said to someone else.
    if (word === 'me' && this.clause.verb && this.wordAt(index - 1) !== 'for') this.clause.doubt = 'another';
    this.clause.loose.push(word);
    if (!words.isHarmless(word)) this.clause.strange.push(word);
    if (words.LEADS.has(word)) this.pending.lead = word;
    if (word === 'all') this.pending.amount = Number.POSITIVE_INFINITY;
    if (word === 'ap') this.pending.amount = undefined;
    if (words.DEFENCE_LABELS.has(word)) this.defending = true;
    if (words.STATS.has(word)) this.isStatLine = true;
  }

  /** "Food x2" is an amount, and "attack x2" is twice. */
  private takeTimes(value: number, index: number): void {
    const [before, item] = [this.tokens[index - 1], this.clause.names.at(-1)];
    if (item && before?.kind === 'name' && !isPerson(before) && /^x\d/.test(this.wordAt(index))) item.amount = value;
    else if (this.clause.times || value === 0) this.clause.strange.push(this.wordAt(index));
    else this.clause.times = value;
  }

  private takeNumber({ value, word, to }: Token<Verb> & { value: number }, index: number): void {
    const { clause } = this;
    const [before, after] = [this.wordAt(index - 1), this.wordAt(index + 1)];
    const counted = this.tokens.slice(index + 1, index + 4).find((next) => !/^(of|my|the)$/.test(next.word));
    if (counted?.kind === 'name' && !isPerson(counted)) this.pending.amount = value;
    else if (after === 'ap') this.takeCost(value, this.wordAt(index + 2));
    else if (words.DISTANCES.has(after) || words.BEARING.test(after) || words.BEARING.test(before)) {
      if (clause.distance === undefined) clause.distance = value;
      else clause.strange.push(word);
    } else if (before === 'of' || words.FOES.has(after) || (after === 'on' && value < 5 && /^\D/.test(word)))
      clause.strange.push(word);
    // "Shot 1:" numbers a line.
    else if (this.text.charAt(to) !== ':' && this.isFace(index)) {
      const isDefence = this.labelsFollow ? this.isLabelledDefence(index) : this.defending;
      (isDefence ? clause.defences : clause.faces).push(value);
    }
  }

  private takeCost(ap: number, next: string): void {
    if (!/^(left|remaining|each)$/.test(next)) this.clause.ap = ap;
  }

  private isLabelledDefence(index: number): boolean {
    const label = this.tokens.slice(index + 1, index + 4).find(({ word }) => !/^(for|on|to|his|her|the)$/.test(word));
    return words.DEFENCE_LABELS.has(label?.word ?? '');
  }

  private isFace(index: number): boolean {
    const [before, after] = [this.wordAt(index - 1), this.wordAt(index + 1)];
    if (this.isStatLine || words.STATS.has(after)) return false;
    if (words.DAMAGE.has(before) || (words.DAMAGE.has(after) && this.tokens[index + 2]?.kind !== 'number'))
      return (this.clause.verb ?? this.setting.rolling)?.rollsDamage === true;
    if (words.COUNTERS.has(before)) return before === 'ap' && this.tokens[index - 2]?.kind === 'number';
    // "One" is mostly a pronoun.
    return this.wordAt(index) !== 'one' || words.ROLL.has(before === 'a' ? this.wordAt(index - 2) : before);
  }
}

/** `tokens` are one phrase of `text`. */
export function clauseOf<Verb extends VerbTraits>(
  text: string,
  tokens: Token<Verb>[],
  setting: Setting<Verb>,
): Clause<Verb> {
  return new PhraseReader(text, tokens, setting).read();
}
