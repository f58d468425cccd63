// Reads a player's reply into what each part of it asks for. Whether that can be done is for the rules to say.
import { LONGEST_REPLY } from '#shared/posts.ts';
import { Mistake } from '#shared/problems.ts';
import { ownWords } from './forum-text.ts';
import { type Token, tokenise, type Vocabulary } from './reply-words.ts';

export interface Clause<Verb> {
  words: string;
  /** Without one, nothing in it could be read. */
  verb?: Verb;
  /** Why it is no plain order. */
  doubt?: 'unsure' | 'another';
  names: Extract<Token<Verb>, { kind: 'name' }>[];
  cells: string[];
  /** The words that are nothing else. */
  loose: string[];
  /** Words that have no place in an order. */
  strange: string[];
  /** Infinity is as often as they can. */
  times: number;
  /** How many of an item, or of cells to go. */
  amount?: number;
  faces: number[];
}

interface Rolling {
  rolls?: boolean;
}

const set = (words: string): Set<string> => new Set(words.split(/\s+/));
const UNSURE =
  set(`if unless or maybe perhaps otherwise either might whether not don't dont won't wont can't cant never no
  shouldn't wouldn't didn't doesn't instead until should could yesterday tomorrow`);
const DEFENCE = set('defense defence def defend defends defending defended vs versus against');
const ROLL = set('roll rolls rolled rolling die dice');
const NO_FACES = set('ap damage dmg hp health action actions');
const DISTANCES = set('square squares space spaces cell cells hex hexes step steps tile tiles');
const FILLER =
  set(`i i'm i'll i'd im ill we we'll me my myself self a an the to at on in into onto of for with using use uses from
  it its him his her he she they them their s is am are was will would want wants like try tries gonna going let lets
  now next first second third 1st 2nd 3rd 4th last finally also again so just too that this there here up over back after
  afterwards ok okay right well thanks thank you gm hi hello all cheers please good luck got get turn post orders order
  more time times shot shots attacks swings total result results nat natural -> → = nearest closest rest remaining
  enemy foe guy one edit ooc ic do does go`);

/** What someone says aloud, and asides to the table, are no orders. A name in quotation marks is still a name. */
function withoutTalk<Verb>(text: string, vocabulary: Vocabulary<Verb>): string {
  const blank = (talk: string): string => ' '.repeat(talk.length);
  const left = text.replace(/\(\([^()]*\)\)/g, blank).replace(/"([^"\n]*)"/g, (talk, inner: string) => {
    const isName =
      inner.length < 90 && tokenise(inner, vocabulary).every(({ kind }) => kind === 'name' || kind === 'cell');
    return isName ? talk : blank(talk);
  });
  return /\p{L}/u.test(left) ? left : text;
}

/** "Attack 7", "attack roll" and "7 to hit" name a die. They ask for no second attack. */
function isLabel<Verb extends Rolling>(tokens: Token<Verb>[], index: number, last: Clause<Verb> | undefined): boolean {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!last?.verb?.rolls || token?.kind !== 'verb') return false;
  const isBare = !after || after.kind === 'pause' || after.kind === 'stop';
  if (after?.kind === 'number' || ROLL.has(after?.word ?? '') || after?.word === '=')
    return token.verb === last.verb || DEFENCE.has(token.word);
  if (/^(shots?|attacks?|swings?)$/.test(token.word) && before?.kind === 'times')
    return token.verb === last.verb && isBare;
  return isBare && (token.word === 'hit' || (token.verb === last.verb && /^(to|for|on)$/.test(before?.word ?? '')));
}

/** Cuts at punctuation and at "and", and before a second verb. */
function phrasesOf<Verb>(sentence: Token<Verb>[]): Token<Verb>[][] {
  const phrases: Token<Verb>[][] = [[]];
  for (const [index, token] of sentence.entries()) {
    const current = phrases.at(-1) ?? [];
    const hasVerb = current.some(({ kind }) => kind === 'verb');
    if (token.kind === 'pause') phrases.push([]);
    else if (token.kind === 'verb' && hasVerb && sentence[index - 1]?.kind !== 'times') phrases.push([token]);
    else current.push(token);
  }
  return phrases.filter(({ length }) => length > 0);
}

function clauseOf<Verb extends Rolling>(
  tokens: Token<Verb>[],
  self: string,
  last: Clause<Verb> | undefined,
): Omit<Clause<Verb>, 'words'> & { defends: boolean } {
  const clause: Omit<Clause<Verb>, 'words'> = { names: [], cells: [], loose: [], strange: [], times: 0, faces: [] };
  let defenceAt: number | undefined;
  for (const [index, token] of tokens.entries()) {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (DEFENCE.has(token.word)) defenceAt ??= clause.faces.length;
    // In "take two shots" the second verb is the one that is meant.
    if (token.kind === 'verb' && (!clause.verb || before?.kind === 'times') && !isLabel(tokens, index, last)) {
      clause.verb = token.verb;
      clause.loose.push(token.word);
      const subject = clause.names.find(({ meanings }) => meanings.every(({ kind }) => kind === 'character'));
      if (subject && !subject.meanings.some(({ name }) => name === self)) clause.doubt = 'another';
      clause.names = clause.names.filter((name) => name !== subject);
    } else if (token.kind === 'name') clause.names.push(token);
    else if (token.kind === 'cell' && before?.word !== 'from') clause.cells.push(token.word.toUpperCase());
    else if (token.kind === 'times') clause.times = token.value;
    else if (token.kind === 'number') {
      const isCounter = /^(ap|turn|day|action)$/.test(before?.word ?? '') && tokens[index - 2]?.kind !== 'number';
      const isOfThings = after?.kind === 'name' && after.meanings.some(({ kind }) => kind !== 'character');
      if (
        isOfThings ||
        DISTANCES.has(after?.word ?? '') ||
        /^(north|south|east|west|left|right|up|down)/.test(after?.word ?? '')
      )
        clause.amount = token.value;
      else if (before?.word === 'x') clause.times = token.value;
      else if (!NO_FACES.has(after?.word ?? '') && !isCounter && token.word !== 'one') clause.faces.push(token.value);
    } else if (token.kind === 'word') clause.loose.push(token.word);
  }
  const isKnown = (word: string): boolean =>
    [FILLER, DEFENCE, ROLL, NO_FACES, DISTANCES].some((words) => words.has(word)) || /ly$|^\d+ap$|^x$/.test(word);
  const verbs = tokens.flatMap(({ kind, word }) => (kind === 'verb' ? [word] : []));
  clause.strange = clause.loose.filter((word) => !verbs.includes(word) && !isKnown(word));
  if (/\b(rest of|remaining|all|all of)( my| his| her| the)? ap\b/.test(clause.loose.join(' ')))
    clause.times = Number.POSITIVE_INFINITY;
  return {
    ...clause,
    defends: defenceAt === 0 && clause.faces.length > 0 && !/\b(vs|versus|against)\b/.test(clause.loose.join(' ')),
  };
}

/** Everything that a reply asks for, in order. `self` is the name of the player's own character. */
export function readReply<Verb extends Rolling>(
  reply: string,
  self: string,
  vocabulary: Vocabulary<Verb>,
): Clause<Verb>[] {
  if (reply.length > LONGEST_REPLY)
    throw new Mistake(`A reply can have ${LONGEST_REPLY.toLocaleString('en')} characters, and this has more.`);
  const text = ownWords(reply);
  const sentences: { tokens: Token<Verb>[]; asks: boolean }[] = [{ tokens: [], asks: false }];
  for (const token of tokenise(withoutTalk(text, vocabulary), vocabulary)) {
    const sentence = sentences.at(-1);
    const isHedged = token.word === 'then' && sentence?.tokens.some(({ word }) => word === 'if');
    if (token.kind !== 'stop' || isHedged) sentence?.tokens.push(token);
    else sentences.push({ tokens: [], asks: false });
    if (sentence && token.word === '?') sentence.asks = true;
  }
  const wordsOf = (tokens: Token<Verb>[]): string => text.slice(tokens[0]?.from, tokens.at(-1)?.to);
  const clauses: Clause<Verb>[] = [];
  /** A defence roll that was given before its attack roll. */
  const early = new Set<Clause<Verb>>();

  function take(tokens: Token<Verb>[]): void {
    const last = clauses.findLast(({ verb }) => verb);
    const { defends, ...found } = clauseOf(tokens, self, last);
    const clause = { ...found, words: wordsOf(tokens), times: found.times || 1 };
    const isPerson = ({ meanings }: Clause<Verb>['names'][number]): boolean => meanings[0]?.kind === 'character';
    const isPlain = !clause.verb && clause.strange.length === 0;
    const roller = clauses.findLast(({ verb }) => verb?.rolls) ?? last;
    const isKnownTarget = clause.names.every(
      (name) => roller?.names.some(({ word }) => word === name.word) || name.meanings[0]?.name === self,
    );
    if (clause.verb || !last || !roller) {
      if (!isPlain || clause.cells.length + clause.faces.length > 0) clauses.push(clause);
    } else if (
      isPlain &&
      clause.faces.length > 0 &&
      clause.cells.length === 0 &&
      isKnownTarget &&
      !clause.loose.includes('again')
    ) {
      if (early.delete(roller)) roller.faces.splice(-1, 0, ...clause.faces);
      else roller.faces.push(...clause.faces);
      if (defends && roller.faces.length % 2 === 1 && clause.faces.length === 1) early.add(roller);
      if (roller === clauses.at(-1)) roller.words += `, ${clause.words}`;
    } else if (
      isPlain &&
      (clause.cells.length > 0 || clause.names.some(isPerson) || /\b(again|more)\b/.test(clause.loose.join(' ')))
    ) {
      // "Shoot the bandit and the lookout", "walk to B2, then C3", "and again".
      const names = clause.names.length + clause.cells.length > 0 ? clause.names : last.names;
      if (!clause.names.every(({ meanings }) => meanings[0]?.name === self) || clause.names.length === 0)
        clauses.push({
          ...clause,
          verb: last.verb,
          names: [...new Set([...names, ...last.names.filter((name) => !isPerson(name))])],
        });
    } else if (
      isPlain &&
      clause.names.length > 0 &&
      !clause.loose.some((word) => word === 'with' || word === 'using')
    ) {
      clauses.push({ ...clause, verb: last.verb, names: [...clause.names, ...last.names.filter(isPerson)] });
    } else if (isPlain) {
      last.names.push(...clause.names);
      if (found.times) last.times = found.times;
    } else clauses.push(clause);
    if (clause.verb && defends && clause.faces.length === 1) early.add(clause);
  }

  for (const { tokens, asks } of sentences.filter((one) => one.tokens.length > 0)) {
    const hasVerb = tokens.some(({ kind }) => kind === 'verb');
    if (asks || (hasVerb && tokens.some(({ word }) => UNSURE.has(word))))
      clauses.push({ ...clauseOf<Verb>([], self, undefined), words: wordsOf(tokens), doubt: 'unsure' });
    else {
      const start = clauses.length;
      phrasesOf(tokens).forEach(take);
      // A sentence of pure story is one question, however many commas it has.
      const [first, ...others] = clauses.slice(start);
      if (first && [first, ...others].every(({ verb }) => !verb))
        clauses.splice(start, others.length + 1, { ...first, words: wordsOf(tokens) });
    }
  }
  // A defence with no attack before it cannot be put in its place.
  for (const clause of early) clause.doubt = 'unsure';
  return clauses;
}
