// Reads a player's reply into what each part of it asks for. Whether that can be done is for the rules to say.
// The text goes through reply-words, reply-sentences and reply-phrase. This file joins the phrases into clauses.

import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_REPLY } from '#shared/views/posts.ts';
import { addDice, hasFaces, isDiceFor, settleDice } from './dice.ts';
import { ownWords } from './forum-text.ts';
import { CORRECTIONS, ROLL } from './lexicon.ts';
import {
  type Clause,
  clauseOf,
  type Doubt,
  emptyClause,
  isNamed,
  isPerson,
  says,
  type VerbTraits,
  wordsOf,
} from './phrase.ts';
import { hasSum, hasVerb, isUnsure, phrasesOf, type Sentence, sentencesOf } from './sentences.ts';
import { type Token, Tokeniser, type Vocabulary } from './words.ts';

const ASIDE = /\(\([^()]*\)\)/g;
const SPEECH = /"([^"\n]*)"/g;
const ONCE_MORE = /^(again|more|another|myself|him|her|them|nearest|closest)$/;
/** Items after one of these go together: "out of cloth and fuel". */
const LIST_LEADS = /^(with|using|for|from|out)$/;

/** What someone says aloud, and asides to the table, are no orders. A name in quotation marks is still a name. */
function withoutTalk<Verb>(text: string, tokeniser: Tokeniser<Verb>): string {
  const blank = (talk: string): string => ' '.repeat(talk.length);
  const isName = (inner: string): boolean =>
    tokeniser.tokensOf(inner).every(({ kind }) => kind === 'name' || kind === 'cell');
  const left = text.replace(ASIDE, blank).replace(SPEECH, (talk, inner) => (isName(inner) ? talk : blank(talk)));
  return /\p{L}/u.test(left) ? left : text;
}

function mayHoldOrders<Verb>(tokens: Token<Verb>[]): boolean {
  const has = (kind: Token<Verb>['kind']): boolean => tokens.some((token) => token.kind === kind);
  const isRolling = has('dice') || tokens.some(({ word }) => ROLL.has(word));
  return (has('verb') && (has('name') || has('cell'))) || (isRolling && has('number'));
}

/** ", twice", ", with my rifle" and "for food and water" are part of the last action. */
function addsTo(last: Clause<unknown>, phrase: Clause<unknown>): boolean {
  const { names, cells } = phrase;
  if (cells.length > 0 || names.some(isPerson) || says(phrase, ONCE_MORE)) return false;
  const previous = last.names.findLast((name) => !isPerson(name));
  return names.length === 0 || LIST_LEADS.test(names[0]?.lead ?? previous?.lead ?? '');
}

/** "Shoot the bandit and the lookout", "walk to B2, then C3", "give him food and water", "and again". */
function repeated<Verb>(last: Clause<Verb>, phrase: Clause<Verb>): Clause<Verb> {
  const hasTarget =
    phrase.cells.length > 0 || phrase.names.some(isPerson) || says(phrase, /^(myself|nearest|closest)$/);
  const hasItem = !phrase.names.every(isPerson);
  const kept = last.names.filter((name) => (isPerson(name) ? !hasTarget : !hasItem));
  if (says(phrase, /^each$/)) last.times ??= phrase.times;
  // In "the bandit and the lookout twice", the first may be meant twice too.
  if (hasTarget && !last.times && (phrase.times ?? 1) > 1) last.doubt ??= 'unsure';
  return { ...phrase, verb: last.verb, doubt: last.doubt, names: [...phrase.names, ...kept] };
}

class ReplyReader<Verb extends VerbTraits> {
  private readonly clauses: Clause<Verb>[] = [];
  private readonly text: string;
  private readonly self: string;
  /** The latest action, and the latest that rolls dice. */
  private last?: Clause<Verb>;
  private roller?: Clause<Verb>;
  /** Dice that came before any action. */
  private earlyDice?: Clause<Verb>;
  private readonly withDiceApart = new Set<Clause<Verb>>();
  /** How many clauses there were at the first "edit" or "actually" that followed an action. */
  private correctedAt?: number;

  constructor(text: string, self: string) {
    this.text = text;
    this.self = self;
  }

  read(sentences: Sentence<Verb>[]): Clause<Verb>[] {
    const { clauses } = this;
    for (const sentence of sentences) this.takeSentence(sentence);
    if (this.earlyDice) clauses.unshift(this.earlyDice);
    settleDice(clauses, this.withDiceApart);
    if (this.correctedAt !== undefined && clauses.length > this.correctedAt)
      for (const clause of clauses.filter(({ verb }) => verb)) clause.doubt ??= 'changed';
    return clauses;
  }

  private whole({ tokens }: Sentence<Verb>, doubt?: Doubt): Clause<Verb> {
    return { ...emptyClause<Verb>(wordsOf(this.text, tokens)), doubt };
  }

  private takeSentence(sentence: Sentence<Verb>): void {
    const { clauses } = this;
    const corrects = sentence.tokens[0]?.word === 'first' || sentence.tokens.some(({ word }) => CORRECTIONS.has(word));
    if (this.last && corrects) this.correctedAt ??= clauses.length;
    if (isUnsure(sentence)) clauses.push(this.whole(sentence, 'unsure'));
    else if (this.isToAnother(sentence)) clauses.push(this.whole(sentence, 'another'));
    else {
      const start = clauses.length;
      this.takePhrases(sentence);
      if (this.roller && hasSum(sentence)) this.roller.doubt ??= 'dice';
      // A sentence of pure story is one question, however many commas it has.
      const added = clauses.slice(start);
      if (added.length > 0 && added.every(({ verb }) => !verb))
        clauses.splice(start, added.length, this.whole(sentence));
    }
  }

  /** "Frank, shoot him!" and "Frank and I walk". */
  private isToAnother({ tokens, continues }: Sentence<Verb>): boolean {
    const [first, second] = tokens;
    if (continues || first?.kind !== 'name' || second?.kind !== 'pause') return false;
    return isPerson(first) && !isNamed(first, this.self) && hasVerb(tokens);
  }

  private takePhrases(sentence: Sentence<Verb>): void {
    const rollerBefore = this.roller;
    let defending = false;
    for (const tokens of phrasesOf(sentence)) {
      defending &&= tokens.every(({ kind }) => kind === 'number');
      const phrase: Clause<Verb> = clauseOf(this.text, tokens, {
        self: this.self,
        rolling: this.roller?.verb,
        defending,
      });
      defending = phrase.defences.length > 0;
      if (phrase.verb) this.addAction(phrase);
      else if (isDiceFor(phrase, this.roller, this.self)) this.takeDice(phrase, this.roller === rollerBefore);
      else this.takeVerbless(phrase);
    }
  }

  private addAction(action: Clause<Verb>): void {
    // "First" on a later action changes the order of those before it.
    if (this.last && action.verb !== this.last.verb && says(action, /^first$/))
      this.correctedAt ??= this.clauses.length;
    this.clauses.push(action);
    this.last = action;
    if (!action.verb?.rolls) return;
    this.roller = action;
    if (!this.earlyDice || hasFaces(action)) return;
    addDice(action, this.earlyDice);
    this.earlyDice = undefined;
  }

  private takeDice(dice: Clause<Verb>, isApart: boolean): void {
    const action = this.roller ?? this.earlyDice;
    if (!action) this.earlyDice = dice;
    else {
      if (isApart && !hasFaces(action)) this.withDiceApart.add(action);
      addDice(action, dice);
      action.times ??= dice.times;
    }
  }

  /** It goes on from the last action, adds to it, says nothing, or cannot be read. */
  private takeVerbless(phrase: Clause<Verb>): void {
    const { last } = this;
    const isApLeft = phrase.strange.join() === 'left' && phrase.loose.includes('ap');
    if (last && phrase.distance !== undefined) this.extend(last, { ...phrase, doubt: 'unsure' });
    else if (phrase.strange.length > 0 && !isApLeft) this.clauses.push(phrase);
    else if (this.saysNothing(phrase)) {
      if (last) last.ap ??= phrase.ap;
    } else if (!last) this.clauses.push(phrase);
    else if (addsTo(last, phrase)) this.extend(last, phrase);
    else this.addAction(repeated(last, phrase));
  }

  private saysNothing(phrase: Clause<Verb>): boolean {
    const { names, cells, origins, times } = phrase;
    const isOnlySelf = names.every((name) => isNamed(name, this.self));
    return isOnlySelf && cells.length + origins.length === 0 && !hasFaces(phrase) && !times && !says(phrase, ONCE_MORE);
  }

  private extend(last: Clause<Verb>, phrase: Clause<Verb>): void {
    const lead = last.names.at(-1)?.lead;
    last.names.push(...phrase.names.map((name) => ({ lead, ...name })));
    last.origins.push(...phrase.origins);
    // "Once with my pistol and once with my rifle" is two actions in one.
    last.doubt ??= last.times && phrase.times ? 'unsure' : phrase.doubt;
    last.times = phrase.times ?? last.times;
    addDice(last, phrase);
  }
}

/** Everything that a reply asks for, in order. `self` is the name of the player's own character. */
export function readReply<Verb extends VerbTraits>(
  reply: string,
  self: string,
  vocabulary: Vocabulary<Verb>,
): Clause<Verb>[] {
  if (reply.length > LONGEST_REPLY)
    throw new InvalidInput(`A reply can have ${LONGEST_REPLY.toLocaleString('en')} characters, and this has more.`);
  const tokeniser = new Tokeniser(vocabulary);
  const { text, setAside } = ownWords(reply);
  const spoken = withoutTalk(text, tokeniser);
  const asides = [...(spoken === text ? [] : (text.match(ASIDE) ?? [])), ...setAside]
    .filter((aside) => mayHoldOrders(tokeniser.tokensOf(aside)))
    .map((aside): Clause<Verb> => ({ ...emptyClause<Verb>(aside.trim()), doubt: 'aside' }));
  const clauses = [...asides, ...new ReplyReader<Verb>(text, self).read(sentencesOf(tokeniser.tokensOf(spoken)))];
  return clauses.length > 0 || !reply.trim() ? clauses : [emptyClause(reply.trim())];
}
