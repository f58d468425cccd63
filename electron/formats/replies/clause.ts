// What one phrase of a reply holds, and the action that its words are the best evidence for.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import * as english from './lexicon.ts';
import { type Meaning, type NameKind, type Sense, type Token, textOf } from './words.ts';

export interface Mention {
  word: string;
  meanings: Meaning[];
  /** The word that says what part it plays, such as "with" or "for". */
  lead?: string;
  /** Infinity is all that they have. */
  amount?: number;
  /** It follows "my", "his" or "her". */
  isOwn?: boolean;
  /** It follows "the guy" or "the one", and so says which. */
  describes?: boolean;
}

/** "Two north" is `{ x: 0, y: -1, far: 2 }`. */
export interface Leg {
  x: number;
  y: number;
  far?: number;
}

export type Doubt = 'unsure' | 'another' | 'changed' | 'dice' | 'aside' | 'story' | 'implied' | 'unread';

export interface Clause<Verb> {
  /** All that have played a part in it. */
  tokens: Token<Verb>[];
  verb?: Verb;
  /** Other actions that its words bear out, best first. They are tried if the rules refuse `verb`. */
  rivals?: Verb[];
  /** The token that gave the verb. Without one, the verb was implied. */
  said?: Token<Verb>;
  /** Why it is no plain order. */
  doubt?: Doubt;
  rank: number;
  sentence: number;
  /** The words and marks that join it to the phrase before. */
  joins: string[];
  names: Mention[];
  /** What was named before it, for "him" and "it" to stand for. */
  hints: Mention[];
  /** The weapon that the story has just put in their hand. */
  held?: Mention;
  /** Those who do it too. It is empty for "we", which is everyone there. */
  company?: Mention[];
  cells: string[];
  /** The cells that follow "from". */
  origins: string[];
  legs: Leg[];
  /** The words that are nothing else. */
  loose: string[];
  /** Numbers that count nothing. */
  strays: string[];
  faces: Token<Verb>[];
  /** Its dice came in a sentence of their own, so they may be for an earlier action too. */
  hasDiceApart?: boolean;
  /** Infinity is as often as they can. */
  times?: number;
  /** What the player says that it costs. */
  ap?: number;
  /** It is meant only if the rules allow it. */
  ifAble?: boolean;
  /** Its verb is not known, but what it names leaves little else that it could be. */
  isLikely?: boolean;
  /** It stands among story, and names nothing. If nothing can be made of it, it is story too. */
  isSlight?: boolean;
}

const COMPASS = /^(north|south|n|s)?(east|west|e|w)?(?:wards?|erly)?$/;
const ON_THE_PAGE: Record<string, string> = { up: 'north', down: 'south', left: 'west', right: 'east' };
export const THINGS = /^(it|them|one|that|those)$/;
/** "Plants his feet", whatever the verb. */
const BODY_LANGUAGE = new RegExp(`^(\\S+ ){1,4}(my|his|her|their) (\\w+ )?(${[...english.BODY].join('|')})\\b`);
const MOST_TRIES = 6;
const AGAIN = /\b(again|another|more)\b/;

export function says({ loose }: Clause<unknown>, word: RegExp | ReadonlySet<string>): boolean {
  return loose.some((one) => (word instanceof RegExp ? word.test(one) : word.has(one)));
}

export function isA({ meanings = [] }: { meanings?: Meaning[] }, ...kinds: NameKind[]): boolean {
  return meanings.some(({ kind }) => kinds.includes(kind));
}

export function mentions({ names }: Clause<unknown>, ...kinds: NameKind[]): Mention[] {
  return names.filter((name) => isA(name, ...kinds));
}

export function isHostile({ verb }: { verb?: VerbTraits }): boolean {
  return verb?.objects?.[0] === 'foe';
}

export function isMove({ verb }: { verb?: VerbTraits }): boolean {
  return verb?.objects?.[0] === 'place';
}

export function isGift({ objects = [] }: VerbTraits): boolean {
  return objects.includes('item') && objects.includes('friend');
}

/** Walking and running are one kind of action, and so are shooting and stabbing. */
export function isAlike(a: { verb?: VerbTraits }, b: { verb?: VerbTraits }): boolean {
  return Boolean(a.verb && b.verb) && ((isMove(a) && isMove(b)) || a.verb?.verbs[0] === b.verb?.verbs[0]);
}

export function follows({ joins }: Clause<unknown>): boolean {
  return joins.some((word) => /^(then|and|&|\+|plus)$/.test(word));
}

export function isRepeat({ tokens }: Clause<unknown>): boolean {
  return tokens.some(({ word }) => AGAIN.test(word) || /^(second|third|2nd|3rd)$/.test(word));
}

/** It names something on the board, which story about nothing in particular does not. */
export function isConcrete(clause: Clause<unknown>): boolean {
  const named = mentions(clause, 'foe', 'friend', 'place', 'item', 'recipe');
  return clause.cells.length + clause.legs.length + named.length > 0;
}

/** The first word that could say what is done, whether or not it is known. */
export function deedOf<Verb>({ tokens }: Clause<Verb>): Token<Verb> | undefined {
  const subject = tokens.findIndex(({ word }) => english.FIRST_PERSON.has(word));
  return tokens.find(
    ({ word, kind }, index) =>
      (index > subject || !tokens[subject + 1]?.senses) &&
      (kind === 'word' || kind === 'verb') &&
      !english.SMALL_WORDS.has(word) &&
      !/^(tr(y|ies|ied)|attempts?|wants?|starts?|begins?|decides?|proceeds?|\w+ly)$/.test(word),
  );
}

/** It tells of looking, feeling or saying. "The face" is no gesture. */
export function isGesture({ tokens, legs, joins }: Clause<unknown>): boolean {
  if (joins.includes('then') && tokens.slice(0, 2).some(({ word }) => /^le(ave|ft)/.test(word))) return false;
  if (legs.some(({ far }) => far)) return false;
  if (
    tokens.some(({ kind, value = 0 }) => kind === 'times' && value > 1) &&
    tokens.some(({ senses, word }) => senses || /^(cuts|slashes|chops|jabs|swipes)$/.test(word))
  )
    return false;
  if (
    tokens.some(
      ({ kind, word }, at) =>
        kind === 'times' ||
        (english.ROUGH.has(word) &&
          !english.DETERMINERS.has(tokens[at - 1]?.word ?? '') &&
          !english.POSSESSIVES.has(tokens[at + 1]?.word ?? '')),
    ) &&
    tokens.some((token) => isA(token, 'foe', 'place') || token.word === 'door')
  )
    return false;
  // Whatever follows the first name only says more of it.
  if (
    tokens.some(
      ({ word }, index) =>
        /^(tr(y|ies|ied|ying)|attempts?)$/.test(word) &&
        tokens[index + 1]?.word === 'to' &&
        tokens.some((token) => isA(token, 'foe')),
    )
  )
    return false;
  const deedAt = tokens.findIndex(({ kind, word }) => kind !== 'name' && !english.SMALL_WORDS.has(word));
  const end = tokens.findIndex(
    (token, index) => index > deedAt && (isA(token, 'foe', 'friend') || english.FOES.has(token.word)),
  );
  if (/'ve$/.test(tokens[0]?.word ?? '')) return true;
  const words = textOf(tokens);
  if (/\b(s(ee|aw)\w* (about|what)|ha(s|ve|d|ving) an?) /.test(words) && !/\b(i|he|she) ha/.test(words)) return false;
  if (/\bturn\w* (the|my|his|her) (\w+ ){1,2}on\b/.test(words) && tokens.some((token) => isA(token, 'foe', 'weapon')))
    return false;
  if (/\b(off|from) the (ground|floor)\b/.test(words) && tokens.some((token) => isA(token, 'item', 'weapon')))
    return false;
  const isEntering = tokens.some(
    ({ word }, index) =>
      (word === 'into' || (word === 'to' && tokens[index + 1]?.kind === 'cell')) &&
      tokens.slice(index + 1, index + 3).some((one) => one.kind === 'cell' || isA(one, 'place')),
  );
  if (
    isEntering &&
    !/\b(look|glanc|peer|peek|star|gaz|shout|call|yell|squint|see|saw|point|turn|gestur|wav|nod|aim|tell|told|ask|want|wish|hop|think)/.test(
      words,
    )
  )
    return false;
  if (BODY_LANGUAGE.test(words) && !tokens.some((token) => isA(token, 'foe', 'friend', 'item', 'weapon'))) return true;
  return tokens
    .slice(0, end < 0 ? undefined : end)
    .some(
      ({ word, kind }, index) =>
        !/^(name|cost|endless)$/.test(kind) &&
        english.GESTURES.has(word.split(' ')[0] ?? '') &&
        !(word === 'face' && tokens[index - 1]?.word === 's') &&
        !english.DETERMINERS.has(tokens[index - 1]?.word ?? '') &&
        !(/^(wants?|decides?)$/.test(word) && tokens[index + 1]?.word === 'to'),
    );
}

/** The weapons that are used, and not those that say who is meant. */
export function armsOf(clause: Clause<unknown>): Mention[] {
  return mentions(clause, 'weapon').filter(({ describes, isOwn }) => !describes || isOwn);
}

/** "At the far guy", with no name. */
export function isAtFoe({ loose }: Clause<unknown>): boolean {
  const at = loose.findIndex((word) => /^(at|on|into)$/.test(word));
  return at >= 0 && loose.slice(at + 1, at + 4).some((word) => english.FOES.has(word) && !/^(one|thing)$/.test(word));
}

/** It has no word of story. */
export function isTerse(clause: Clause<VerbTraits>, verb = clause.verb): boolean {
  const cues = verb?.cues?.split(' ') ?? [];
  return clause.loose.every((word) => english.SMALL_WORDS.has(word) || cues.includes(word));
}

export function isCued(
  { tokens, hints, names }: Clause<unknown>,
  { cues }: VerbTraits,
  said?: Token<unknown>,
): boolean {
  const known = cues?.split(' ') ?? [];
  const wordsOf = ({ word, meanings = [] }: Token<unknown>): string[] => [
    word,
    ...(word.endsWith(' job') ? word.split(' ') : []),
    ...meanings.map(({ name }) => name.toLowerCase()),
  ];
  // "Opens a medkit and gets to work on Bo".
  const isAtHand = said && names.length === 1 && names.every((name) => isA(name, 'friend'));
  const isIt = said && /^(it|one|that)$/.test(tokens[tokens.indexOf(said) + 1]?.word ?? '');
  const thing = isIt ? hints.find((hint) => isA(hint, 'item', 'weapon')) : isAtHand ? hints[0] : undefined;
  if (thing?.meanings.some(({ name }) => known.includes(name.toLowerCase()))) return true;
  return tokens.some((token) => token !== said && wordsOf(token).some((word) => known.includes(word)));
}

/** In "make a Molotov, throw at the raider" what is thrown goes without saying. */
export function isElided({ tokens: [verb, lead], hints: [hint] }: Clause<unknown>): boolean {
  return Boolean(verb?.senses && lead?.word === 'at' && hint && isA(hint, 'weapon'));
}

export function hasObject(clause: Clause<unknown>, object: NonNullable<VerbTraits['objects']>[number]): boolean {
  const has = (...kinds: NameKind[]): boolean => mentions(clause, ...kinds).length > 0;
  const isHinted = (...kinds: NameKind[]): boolean =>
    says(
      clause,
      object === 'foe' ? /^(it|its|them|him|one|em)$/ : object === 'friend' ? /^(them|him|his|her)$/ : THINGS,
    ) && clause.hints.some((hint) => isA(hint, ...kinds));
  const isLocated = clause.cells.length + clause.legs.length > 0;
  switch (object) {
    case 'foe':
      return (
        mentions(clause, 'foe').some(({ lead }) => lead !== 'from' && lead !== 'off') ||
        says(clause, english.FOES) ||
        says(clause, /^(nearest|closest)$/) ||
        isHinted('foe') ||
        clause.cells.length > 0 ||
        // "Shotgun it" and "hit him again".
        ((isA(clause.tokens[0] ?? {}, 'weapon') || clause.tokens[0]?.senses !== undefined) &&
          /^(it|him|them)$/.test(clause.tokens[1]?.word ?? '') &&
          (clause.tokens[0]?.kind === 'name' || isRepeat(clause) || clause.times !== undefined))
      );
    case 'place':
      return (
        isLocated ||
        has('place') ||
        clause.names.some(
          (name) => name.lead && !/^(with|on|at|of)$/.test(name.lead) && isA(name, 'ground', 'friend', 'foe'),
        )
      );
    case 'friend':
      return has('friend') || isHinted('friend');
    case 'weapon':
      return has('weapon') || (!has('item') && (isHinted('weapon') || isElided(clause)));
    case 'item':
      return (
        mentions(clause, 'item', 'weapon').some(({ lead }) => lead !== 'with') ||
        says(clause, /^(everything|stuff|loot|gun|weapon|blade)$/) ||
        isHinted('item', 'weapon')
      );
    default:
      return has('recipe', 'item') || (says(clause, /^one$/) && isHinted('recipe'));
  }
}

export function isComplete(clause: Clause<VerbTraits>): boolean {
  return (clause.verb?.objects ?? []).every((object) => hasObject(clause, object));
}

/** How well the phrase bears a sense out. A faint one that is not borne out has no weight at all. */
function weightOf(
  clause: Clause<VerbTraits>,
  { verb, isFaint, isBase }: Sense<VerbTraits>,
  said?: Token<unknown>,
): number {
  const { objects = [] } = verb;
  // "Lines up on him and squeezes off a round".
  const isAimed =
    isHostile({ verb }) &&
    (said ?? clause.times) &&
    (isCued(clause, verb, said) || (clause.tokens.length === 1 && /^squeez/.test(said?.word ?? ''))) &&
    clause.hints.some((hint) => isA(hint, 'foe'));
  // "Gave it one with the crowbar" and "buried the machete in its neck".
  const isAtIt = /\b(in|into|at|on|through|across|down on) (it|its|him|them)\b/.test(clause.loose.join(' '));
  const isWielded =
    isHostile({ verb }) &&
    said &&
    armsOf(clause).some(({ lead }) =>
      lead === 'with' ? !verb.cues || says(clause, /^(it|him|them)$/) : isAtIt && !lead,
    );
  const found = objects.filter((object) => hasObject(clause, object) || ((isAimed || isWielded) && object === 'foe'));
  const isArmed =
    isHostile({ verb }) &&
    (hasObject(clause, 'weapon') ||
      (said?.word.startsWith('put') && clause.times !== undefined) ||
      (!said && (clause.times ?? (mentions(clause, 'foe')[0] && (clause.ap ?? clause.faces[0]))) !== undefined));
  const isSought =
    verb.seeks &&
    said &&
    (clause.times === Number.POSITIVE_INFINITY ||
      mentions(clause, 'place', 'ground').some(({ lead }) => /^(in|through|under|of)?$/.test(lead ?? '')));
  const cued = isCued(clause, verb, said) || isArmed || isSought || isAimed;
  const isBareWait =
    verb.verbs.length === 0 &&
    clause.names.every((name) => isA(name, 'self')) &&
    isTerse(clause, verb) &&
    !clause.times &&
    !says(clause, /^(the|that|my)$/);
  const needsCue = verb.cues !== undefined || objects.length === 0;
  const isAlone =
    objects.length === 0 &&
    said !== undefined &&
    ((clause.tokens.length === 1 &&
      !clause.joins.some((word) => /^(after|before|at|for)$/.test(word)) &&
      (isBase || (verb.isDoneThere && !verb.rolls))) ||
      (!verb.cues &&
        clause.names.every((name) => isA(name, 'self')) &&
        clause.loose.every((word) => /^(i|he|she|will|i'll|just|finally)$/.test(word))));
  if (isFaint && !isBareWait && !isAlone && (found.length < objects.length || (needsCue && !cued)))
    return Number.NEGATIVE_INFINITY;
  return 3 * found.length - objects.length + (cued ? 3 : 0) + (found.includes('weapon') ? 0.5 : 0);
}

/** The senses that are borne out, with the most evidence first. Equals keep their order. */
export function rankedSenses<Verb extends VerbTraits>(
  clause: Clause<Verb>,
  senses: Sense<Verb>[],
  said?: Token<Verb>,
): Sense<Verb>[] {
  return senses
    .map((sense) => ({ sense, weight: weightOf(clause, sense, said) }))
    .filter(({ weight }) => Number.isFinite(weight))
    .sort((a, b) => b.weight - a.weight)
    .map(({ sense }) => sense);
}

/** The bearing at `index`. "Up" and "N" are bearings only beside a number or straight after a verb of going. */
function bearingAt(tokens: Token<VerbTraits>[], index: number): Leg | undefined {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (token?.kind !== 'word' && token?.word !== 'down') return undefined;
  const [, down, across] = COMPASS.exec(ON_THE_PAGE[token.word] ?? token.word) ?? [];
  if (!down && !across) return undefined;
  const isCounted =
    [before, after].some((one) => one?.kind === 'number') ||
    english.DISTANCES.has(tokens[index - (/^(straight|directly)$/.test(before?.word ?? '') ? 2 : 1)]?.word ?? '');
  const isGoing = before?.senses?.some((sense) => isMove(sense) && !sense.isFaint) && !after;
  const isSpelt = /^(north|south|east|west)/.test(token.word);
  const isToThe =
    /^(left|right)$/.test(token.word) &&
    (english.DISTANCES.has(tokens[index - 3]?.word ?? '') || tokens[index - 3]?.kind === 'number');
  const isSlanted =
    [before, after].some((one) => one && Object.hasOwn(ON_THE_PAGE, one.word)) &&
    tokens.some(({ kind }) => kind === 'number');
  const isLetter = token.word.length <= 2 && index === 0 && /^(to|into|towards?)?$/.test(after?.word ?? '');
  const isAlone = (isLetter && (tokens.length === 1 || token.word !== 'up')) || isSlanted;
  if (!isAlone && !isSpelt && !isCounted && !isGoing && !isToThe) return undefined;
  if (
    token.word === 's' &&
    before?.to === token.from - 1 &&
    /^\D/.test(before.word) &&
    (before.kind === 'name' || before.kind === 'number')
  )
    return undefined;
  return { x: across ? (across[0] === 'e' ? 1 : -1) : 0, y: down ? (down[0] === 's' ? 1 : -1) : 0 };
}

/** "One to move" and "all five on scavenging" count AP. */
function isPaid(tokens: Token<unknown>[], index: number): boolean {
  return (
    /^(on|to|for|into)$/.test(tokens[index + 1]?.word ?? '') &&
    tokens[index + 2]?.kind === 'verb' &&
    !isA(tokens[index - 1] ?? {}, 'foe') &&
    tokens.slice(0, index).every(({ kind }) => kind !== 'verb')
  );
}

/** "Those five zombies" and "two hours" count nothing that is done. */
function isOfOthers([counted, next]: Token<unknown>[]): boolean {
  return (
    (counted?.word === 'of' && /^(them|us|you)$/.test(next?.word ?? '')) ||
    english.MEASURES.has(counted?.word ?? '') ||
    /^(zombies|zeds|zs|walkers)$/.test(counted?.word ?? '')
  );
}

/** Gives each token its part. The verb is settled afterwards, by what they come to. */
export function clauseOf<Verb extends VerbTraits>(
  tokens: Token<Verb>[],
  setting: Pick<Clause<Verb>, 'rank' | 'sentence' | 'joins' | 'hints'>,
): Clause<Verb> {
  const empty = { names: [], cells: [], origins: [], legs: [], loose: [], strays: [], faces: [] };
  const clause: Clause<Verb> = { ...setting, ...empty, tokens };
  let pending: Omit<Mention, 'word' | 'meanings'> = {};
  let count: Token<Verb> | undefined;
  let isAfterBearing = false;
  const counted = (): number | undefined => {
    const { value } = count ?? {};
    count = undefined;
    return value;
  };
  for (const [index, token] of tokens.entries()) {
    const { kind, word, value, meanings = [] } = token;
    const [before, leg, bearing] = [tokens[index - 1], clause.legs.at(-1), bearingAt(tokens, index)];
    const item = before && isA(before, 'item', 'weapon') ? clause.names.at(-1) : undefined;
    if (bearing && isAfterBearing && leg && !leg.x && !bearing.y) leg.x = bearing.x;
    else if (bearing) clause.legs.push({ ...bearing, far: counted() });
    else if (kind === 'name') {
      const amount = isA(token, 'item', 'weapon', 'recipe') ? (counted() ?? pending.amount) : undefined;
      // "Mr Shotgun" and "the rifle guy".
      const isNickname =
        isA(token, 'weapon') &&
        (/^(mr|mister|miss)$/.test(before?.word ?? '') ||
          /^(guy|dude|man|woman|boy|fella|bloke)$/.test(tokens[index + 1]?.word ?? ''));
      // "The zombie dog" is the Dog.
      if (isA(token, 'foe') && english.FOES.has(before?.word ?? '') && before?.kind === 'word')
        pending.describes = false;
      clause.names.push({ word, meanings, ...pending, amount, ...(isNickname && { describes: true, lead: 'with' }) });
      // "For Ana's food".
      pending = tokens[index + 1]?.word === 's' && pending.lead === 'for' && !isA(token, 'item') ? { lead: 'for' } : {};
      // "The guard with the shotgun", of several guards.
      if (isA(token, 'foe') && meanings.length > 1 && tokens[index + 1]?.word === 'with') pending = { describes: true };
      if (english.FOES.has(word)) {
        pending = { describes: true };
        clause.loose.push(word);
      }
    } else if (kind === 'cell') {
      (before?.word === 'from' ? clause.origins : clause.cells).push(word.toUpperCase());
      pending = {};
    } else if (kind === 'face') clause.faces.push(token);
    else if (kind === 'cost') clause.ap = value;
    else if (kind === 'endless') clause.times ??= Number.POSITIVE_INFINITY;
    else if (kind === 'able') clause.ifAble = true;
    else if (kind === 'times' && item && word.startsWith('x') && !isA(item, 'weapon')) item.amount = value;
    else if (kind === 'times' && (value === 0 || Number.isFinite(clause.times))) clause.strays.push(word);
    else if (kind === 'times') clause.times = value;
    else if (kind === 'number' && isPaid(tokens, index)) clause.ap = value;
    else if (
      kind === 'number' &&
      (isOfOthers(tokens.slice(index + 1)) ||
        (before?.word === 'the' && /^(at|in|on|to)?$/.test(tokens[index + 1]?.word ?? '') && (value ?? 0) > 1))
    )
      continue;
    else if (kind === 'number' && isAfterBearing && leg && !leg.far) leg.far = value;
    else if (kind === 'number') {
      if (count) clause.strays.push(count.word);
      count = token;
    } else if (kind === 'verb') {
      if (
        value ||
        (count && (/s$/.test(word) || (count === before && count.word !== 'one')) && !english.DISTANCES.has(word))
      )
        clause.times = value ?? counted();
      pending = /\b(to|for|at|on)$/.test(word) ? { lead: 'to' } : {};
    } else if (kind === 'word') {
      clause.loose.push(word);
      if (english.LEADS.has(word) && !/^((next|adjacent|out) (to|of)|for of)$/.test(`${pending.lead} ${word}`))
        pending.lead = word;
      if (english.FOES.has(word)) pending = { describes: true };
      if (english.POSSESSIVES.has(word)) pending.isOwn = true;
      if (word === 'all') pending.amount = Number.POSITIVE_INFINITY;
      if (word === 'both') pending.amount = 2;
      const isOneStep =
        english.DISTANCES.has(word) &&
        (before?.word === 'a' ||
          (/^(the|next)$/.test(before?.word ?? '') &&
            !word.endsWith('s') &&
            tokens.slice(index + 1, index + 4).some((_, at) => bearingAt(tokens, index + 1 + at))));
      if (isOneStep && leg && !leg.far && bearingAt(tokens, index - 2)) leg.far = 1;
      else if (isOneStep) count = { ...token, value: 1, word: 'one' };
    }
    isAfterBearing = bearing !== undefined || (isAfterBearing && /^(by|for)$/.test(word));
  }
  // "One at the lookout" and "two more" count tries.
  if (
    count &&
    (count.value ?? 0) <= MOST_TRIES &&
    says(clause, /^(at|on|more|for|into)$/) &&
    (tokens[0] === count || /^(:|puts?|pumps?|sends?|fires?)$/.test(tokens[tokens.indexOf(count) - 1]?.word ?? ''))
  )
    clause.times ??= counted();
  if (count && count.word !== 'one') clause.strays.push(count.word);
  // "South three times".
  const [leg] = clause.legs;
  if (
    leg &&
    !leg.far &&
    clause.legs.length === 1 &&
    Number.isFinite(clause.times) &&
    tokens.every(({ senses = [] }) => senses.every(isMove)) &&
    clause.names.every((name) => isA(name, 'place')) &&
    !says(clause, english.FOES)
  )
    [leg.far, clause.times] = [clause.times, undefined];
  return clause;
}

/** Adds what a further phrase says of the same action. */
export function absorb<Verb>(order: Clause<Verb>, more: Clause<Verb>): void {
  const isNew = ({ word }: Mention): boolean => !order.names.some((name) => name.word === word);
  const lead = order.names.at(-1)?.lead;
  order.names.push(...more.names.filter(isNew).map((name) => ({ lead, ...name })));
  order.cells = [...new Set([...order.cells, ...more.cells])];
  // "East, two squares".
  const [leg] = order.legs;
  const isFar = leg && !leg.far && order.legs.length === 1 && more.strays.length === 1 && says(more, english.DISTANCES);
  if (isFar) leg.far = more.tokens.find(({ kind }) => kind === 'number')?.value;
  for (const key of ['origins', 'loose', ...(isFar ? [] : (['strays'] as const))] as const)
    order[key].push(...more[key]);
  // "Two squares, due east".
  const isMeasure =
    order.strays.length === 1 && says(order, english.DISTANCES) && more.legs.length === 1 && !more.legs[0]?.far;
  const far = isMeasure ? order.tokens.find(({ kind }) => kind === 'number')?.value : undefined;
  if (far) order.strays = [];
  order.legs.push(...more.legs.map((leg) => ({ ...leg, far: leg.far ?? far })));
  order.faces.push(...more.faces);
  order.tokens = [...order.tokens, ...more.tokens];
  // "Once with my pistol and once with my rifle" is two actions in one.
  const isTwofold =
    Number.isFinite(order.times) &&
    Number.isFinite(more.times) &&
    (more.names.length > 0 || more.times !== order.times);
  order.doubt ??= isTwofold ? 'unsure' : more.doubt;
  order.times = Number.isFinite(order.times) ? order.times : (more.times ?? order.times);
  order.ap ??= more.ap;
  order.ifAble ||= more.ifAble;
}
