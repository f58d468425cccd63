// Cuts a reply's tokens into phrases, and says of each who does it and whether it is really being done.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { isA } from './clause.ts';
import * as english from './lexicon.ts';
import { type Token, textOf } from './words.ts';

/** A `stranger` is anything that is not on the board, from "the rain" to "the old man". */
export type Subject = 'self' | 'friend' | 'foe' | 'stranger';
/** A `premise` is the "if" itself, and what hangs on it is `conditional`. */
export type Mood = 'plain' | 'denied' | 'elsewhen' | 'hedged' | 'asked' | 'premise' | 'conditional';

export interface Phrase<Verb> {
  tokens: Token<Verb>[];
  joins: string[];
  subject: Subject;
  endsSentence: boolean;
  /** Its sentence has said who acts. */
  hasSubject: boolean;
  mood: Mood;
}

type Any = Token<VerbTraits>;

const ASKING = /^(can|could|would|will|should|do|does|did|is|are|am|may|what|how|where|who|why|which|any|anyone)$/;
const CONDITIONS = /^(if|unless|provided|assuming|whenever|when|until|till|til)$/;
const ABBREVIATION = /^(mr|mrs|ms|dr|vs|st)$/;

/** Each keeps the mark that ends it. */
export function sentencesOf<Verb>(tokens: Token<Verb>[]): Token<Verb>[][] {
  const sentences: Token<Verb>[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    const isInBrackets = token.word === '?' && tokens[index + 1]?.word === ')';
    if (token.word === '.' && ABBREVIATION.test(tokens[index - 1]?.word ?? '')) continue;
    if (token.kind !== 'stop' || token.word === '?') sentences.at(-1)?.push(token);
    if (token.kind === 'stop' && !isInBrackets) sentences.push([]);
  }
  return sentences.filter(({ length }) => length > 0);
}

export function isStrong({ senses }: Any): boolean {
  return senses?.some(({ isFaint }) => !isFaint) === true;
}

export function isPerson(token: Any | undefined): boolean {
  return token !== undefined && (isA(token, 'self', 'friend') || /^(i|me)$/.test(token.word));
}

/** "Fires two shots" and "the zombie attacking Ana" each have one action, and "go north to hunt" has two. */
function startsAction(token: Any, phrase: Any[], ahead: Any[]): boolean {
  const verbs = phrase.filter(isStrong);
  const before = phrase.at(-1);
  // "Walk to B5 grab rifle" has no mark between its two.
  const isRunOn =
    /^(cell|name|times)$/.test(before?.kind ?? '') &&
    phrase.some(({ senses }) => senses) &&
    (isStrong(token)
      ? before?.kind === 'cell'
      : !english.SMALL_WORDS.has(token.word) && ahead.some(({ kind }) => kind === 'name' || kind === 'cell'));
  // "Off to the pharmacy to look for meds".
  const isPurpose =
    before?.word === 'to' &&
    token.senses?.every(({ verb }) => verb.rolls) &&
    phrase.some((one) => one.kind === 'cell' || isA(one, 'place'));
  // "Give it two whacks".
  if (before?.kind === 'times' && /^(it|him|her|them)$/.test(phrase.at(-2)?.word ?? '')) return false;
  if (token.senses && (isRunOn || isPurpose)) return true;
  if (!token.senses || verbs.length === 0) return false;
  if (!isStrong(token) && before?.word !== 'to') return false;
  if (english.DISTANCES.has(token.word) && before?.kind === 'number') return false;
  if (before?.kind === 'times' && verbs.length === 0) return false;
  const commands = verbs.flatMap(({ senses = [] }) =>
    senses.flatMap(({ verb, isFaint }) => (isFaint ? [] : verb.verbs)),
  );
  const isSame = token.senses.some(({ verb }) => verb.verbs.some((one) => commands.includes(one)));
  return !isSame || (verbs.some(({ word }) => word === token.word) && before?.kind !== 'times');
}

function cut<Verb extends VerbTraits>(sentence: Token<Verb>[]): Pick<Phrase<Verb>, 'tokens' | 'joins'>[] {
  let phrase = { tokens: [] as Token<Verb>[], joins: [] as string[] };
  const phrases = [phrase];
  const begin = (): void => {
    if (phrase.tokens.length === 0) return;
    phrase = { tokens: [], joins: [] };
    phrases.push(phrase);
  };
  for (const [index, token] of sentence.entries()) {
    const { kind, word } = token;
    const [before, next] = [sentence[index - 1], sentence[index + 1]];
    const isCompany =
      (/^(and|&|\+)$/.test(word) || (word === ',' && next?.kind === 'name')) &&
      (phrases.length === 1 || phrase.joins.some((one) => /^(:|so)$/.test(one))) &&
      phrase.tokens.length > 0 &&
      [...phrase.tokens, next].every(isPerson);
    const describes = /^(who|which)$/.test(word) && english.FOES.has(before?.word ?? '');
    // A colon after story, and not after a label, begins what it announces.
    const announces =
      word === ':' &&
      phrase.tokens.length > 3 &&
      !phrase.tokens.some(({ word: one }) => one === 'each') &&
      next?.kind !== 'face' &&
      next?.kind !== 'number' &&
      !phrase.tokens.some(isStrong);
    const isJoin = announces || kind === 'pause' || kind === 'amend' || kind === 'cancel' || english.JOINS.has(word);
    const isNegating = word === 'not' && !phrase.tokens.some(({ kind: one }) => /^(verb|cell)$/.test(one));
    // "Because nothing has happened he shoots again" needs no comma.
    const isMainClause =
      /^(i|he|she)$/.test(word) &&
      phrase.tokens.length > 1 &&
      /^(because|since|as|when|while)$/.test(phrase.joins.at(-1) ?? '') &&
      next !== undefined &&
      isStrong(next);
    // "One medkit for me one for Frank" has no mark between its two.
    const isNextShare =
      kind === 'number' &&
      /^(for|on|at)$/.test(next?.word ?? '') &&
      /^(for|on|at)$/.test(phrase.tokens.at(-2)?.word ?? '') &&
      phrase.tokens.some((one) => one.kind === 'number');
    // Nor has "if it drops shoot the other".
    const isOutcome =
      phrase.joins.includes('if') &&
      phrase.tokens.length > 1 &&
      isStrong(token) &&
      token.senses?.some(({ isBase }) => isBase) &&
      /^(drop|die|fall|go|move|miss)\w*s$|^(dead|down)$/.test(before?.word ?? '');
    // Nor has "bandit x2 lookout x1".
    const isNextTarget =
      isA(token, 'foe') &&
      before?.kind === 'times' &&
      next?.kind === 'times' &&
      phrase.tokens.some((one) => isA(one, 'foe'));
    const isNewSubject =
      isNextTarget ||
      isOutcome ||
      isMainClause ||
      isNextShare ||
      (english.FIRST_PERSON.has(word) && phrase.tokens.some(isStrong));
    if (isCompany) continue;
    if (word === 'instead' && phrase.tokens.length > 0) phrase.joins.push(word);
    else if (isJoin && !describes && !isNegating) {
      begin();
      phrase.joins.push(kind === 'cancel' ? kind : kind === 'amend' && word !== 'instead' ? kind : word);
      if (kind === 'cancel' || kind === 'amend') phrase.tokens.push(...(next ? [] : [token]));
    } else {
      if (isNewSubject || startsAction(token, phrase.tokens, sentence.slice(index + 1, index + 4))) {
        // The count in "walk to D3 2 shots at him" goes with what follows it.
        const count = before && /^(times|cost)$/.test(before.kind) && /s$/.test(word) ? phrase.tokens.splice(-1) : [];
        begin();
        phrase.tokens.push(...count);
        if (before?.word === 'to') phrase.joins.push('to');
      }
      phrase.tokens.push(token);
    }
  }
  return phrases.filter(({ tokens, joins }) => tokens.length > 0 || joins.includes('cancel'));
}

/** The words before the verb. With no verb, the subject can only come first. */
export function headOf<Verb extends VerbTraits>(tokens: Token<Verb>[]): Token<Verb>[] {
  const at = [tokens.findIndex(isStrong), tokens.findIndex(({ senses }) => senses)].find((index) => index >= 0);
  return tokens.slice(0, at ?? tokens.length);
}

/** "A shot at the raider" and "that's two attacks" name an action, and nobody who does it. */
function isNounPhrase(tokens: Any[]): boolean {
  const opening = tokens
    .slice(0, 2)
    .map(({ word }) => word)
    .join(' ');
  return (
    /^(an? |that s$|that is$)/.test(opening) &&
    !isA(tokens[1] ?? {}, 'foe', 'friend') &&
    !english.FOES.has(tokens[1]?.word ?? '') &&
    (tokens.every(
      ({ kind, word }) =>
        kind !== 'word' || english.SMALL_WORDS.has(word) || /^(shot|quick|single|brief|good|little)$/.test(word),
    ) ||
      tokens.some(
        ({ unsaid }, index) =>
          unsaid &&
          index <= 3 &&
          /^(at|on|into)$/.test(tokens[index + 1]?.word ?? '') &&
          tokens.slice(index).some((one) => isA(one, 'foe')),
      ))
  );
}

function subjectOf(tokens: Any[], isHeSelf: boolean): Subject | undefined {
  if (isNounPhrase(tokens)) return undefined;
  // "The grenade goes sailing at the raider".
  const isSent = isA(tokens[1] ?? {}, 'weapon') && /^(go|went|fl[ie]|sail|arc)/.test(tokens[2]?.word ?? '');
  if (isSent && tokens.some((one) => isA(one, 'foe'))) return 'self';
  const head = headOf(tokens);
  const hasVerb = head.length < tokens.length;
  const isStory = hasVerb || tokens.some(({ kind, word }) => kind === 'word' && !english.SMALL_WORDS.has(word));
  let subject: Subject | undefined;
  let isGoverned = false;
  for (const [index, token] of head.entries()) {
    const { word } = token;
    const [next, second] = [tokens[index + 1]?.word, tokens[index + 2]];
    const isOpening = subject === undefined && !isGoverned;
    // In "wallop the bandit", a verb that is not known has come first.
    const isDoneTo =
      !hasVerb &&
      head
        .slice(0, index)
        .some(
          (one, at) =>
            (one.kind === 'times' || !english.SMALL_WORDS.has(one.word)) &&
            !english.DETERMINERS.has(head[at - 1]?.word ?? '') &&
            !/ly$/.test(one.word) &&
            one.kind !== 'idiom',
        ) &&
      (next === undefined || english.SMALL_WORDS.has(next) || tokens[index + 1]?.kind !== 'word');
    const isTold =
      hasVerb && /^(tell|told|ask|let|order|want|urge|signal|watch|see|saw)/.test(head[index - 1]?.word ?? '');
    if (english.FIRST_PERSON.has(word) || (word === 'me' && index === 0)) subject = 'self';
    else if (isA(token, 'self'))
      subject = next === 's' && !second?.senses && second?.word !== 'going' ? subject : 'self';
    else if (/^(he|she)$/.test(word)) subject = isHeSelf ? 'self' : 'foe';
    else if (
      /^(you|you're|you'll|someone|somebody|anyone|they)$/.test(word) &&
      (isOpening || isTold || /(one|body)$/.test(word))
    )
      subject = 'friend';
    // "My new job is eating my life".
    else if (
      isOpening &&
      hasVerb &&
      index > 0 &&
      /^(is|are|was|were|keeps|has)$/.test(word) &&
      !english.SMALL_WORDS.has(head[index - 1]?.word ?? '') &&
      head[index - 1]?.kind === 'word'
    )
      subject = 'stranger';
    else if (next === ':' && !isA(token, 'friend')) isGoverned = false;
    else if (isDoneTo && subject !== 'stranger') isGoverned = true;
    else if (isA(token, 'friend') && ((isOpening && isStory) || isTold)) subject = 'friend';
    else if ((isA(token, 'foe') || (english.FOES.has(word) && token.kind === 'word')) && isStory)
      subject = isOpening || isTold || (subject === 'stranger' && !isGoverned) ? 'foe' : subject;
    else if (/^(the|a|an|it|that|this|there|my|his|her|our|their|its|something|nobody)$/.test(word))
      subject =
        index === 0 && isStory && !/^(turn|round|time|action|move|attack|plan|orders?|last|first)$/.test(next ?? '')
          ? 'stranger'
          : subject;
    else if (english.LEADS.has(word) || /^g[ia]ve/.test(word) || /ing$/.test(word) || english.GESTURES.has(word))
      isGoverned = true;
    if (!hasVerb && subject && subject !== 'stranger') break;
  }
  return subject;
}

/** "Please could Frank move?" asks for it, and not about it. */
function isPolite(tokens: Any[]): boolean {
  return tokens.some(
    ({ word }, index) => /^(please|pls|plz)$/.test(word) || (word === 'just' && index === 2 && tokens[1]?.word === 'i'),
  );
}

function moodOf(tokens: Any[], joins: string[], isAsked: boolean): Mood {
  const head = headOf(tokens);
  const own = head.slice(
    Math.max(
      0,
      head.findLastIndex((token) => isA(token, 'self') || token.word === 'i'),
    ),
  );
  const isNoWay = head[0]?.word === 'no' && head[1]?.word === 'way';
  const [object = '', afterColon = ''] = tokens.slice(head.length + 1).map(({ word }) => word);
  const isNone = object === ':' ? /^(none|nothing|no|n)$/.test(afterColon) : /^(nothing|nobody|nowhere)$/.test(object);
  const isJoinedByDenial = joins.some((word) => english.DENIALS.has(word)) && own.length === head.length;
  if (
    isNoWay ||
    isNone ||
    joins.includes('lest') ||
    isJoinedByDenial ||
    own.some(({ word }) => english.DENIALS.has(word))
  )
    return 'denied';
  const when = tokens.findIndex(({ kind }) => kind === 'elsewhen');
  const isPurpose = tokens
    .slice(head.length, when)
    .some(({ word, kind }) => /^(for|ap|from)$/.test(word) || kind === 'cost' || kind === 'tally');
  if (
    (when >= 0 && !(when > head.length && isPurpose)) ||
    ((/^(had|been|i've)$/.test(head.at(-1)?.word ?? '') ||
      (tokens[head.length]?.word === 'had' && tokens[head.length + 1]?.senses?.every(({ isBase }) => !isBase))) &&
      !joins.includes('after') &&
      !tokens[head.length]?.word.startsWith('something'))
  )
    return 'elsewhen';
  // "Too far to run" and "shooting him is a waste" only talk of it.
  const governor = head.at(-1)?.word === 'to' && head.length < tokens.length ? head.at(-2) : undefined;
  if (governor && head.at(-3)?.word === 'too') return 'denied';
  const isJudged =
    /ing$/.test(tokens[0]?.word ?? '') &&
    head.length === 0 &&
    tokens
      .slice(1)
      .some(
        ({ word }, at) =>
          /^(is|was|would|seems|sounds|won't|isn't|means)$/.test(word) &&
          !/^(that|who|it|i|he|she|which|what\w*|there)$/.test(tokens[at]?.word ?? ''),
      ) &&
    tokens.at(-1)?.word !== 'is';
  const isMooted =
    governor?.kind === 'word' &&
    !english.RESOLVING.has(governor.word) &&
    !english.SMALL_WORDS.has(governor.word) &&
    head.some(({ word }) => /^(is|was|be|s|it|seems|feels)$/.test(word));
  if (isJudged || isMooted || (head.at(-1)?.word === 'about' && head.length < tokens.length)) return 'hedged';
  const isHedged =
    own.some(({ word }) => english.HEDGES.has(word) && !(isAsked && ASKING.test(word))) ||
    /^(maybe|perhaps)$/.test(head[0]?.word ?? '');
  return isHedged || joins.some((word) => /^(because|since|cause|cos|hoping|which|who)$/.test(word))
    ? 'hedged'
    : 'plain';
}

/** "When she gets there" and "when he turned" only tell the story. */
function isPremise({ joins, subject, tokens }: Phrase<VerbTraits>): boolean {
  const condition = joins.find((word) => CONDITIONS.test(word));
  const isTelling =
    subject === 'self' ||
    (subject === 'stranger' && tokens.some(({ word }) => /^(light|sun|dark|dusk|dawn|night)$/.test(word))) ||
    tokens.some(({ word }) => /^(\w+ed|didn't|was|were|went|done|came|fell)$/.test(word));
  return condition !== undefined && !(/^(when|until|till|til)$/.test(condition) && isTelling);
}

/** An "if" governs what follows it or, at the end of a sentence, what came before. A question runs back to its first word. */
function spreadMoods(phrases: Phrase<VerbTraits>[]): void {
  const acts = ({ tokens, mood }: Phrase<VerbTraits>): boolean =>
    mood === 'plain' && tokens.some(({ kind }) => /^(verb|cell|name)$/.test(kind));
  const govern = (some: Phrase<VerbTraits>[], mood: Mood): void => {
    for (const phrase of some)
      if (phrase.mood === 'plain' || (mood === 'asked' && phrase.mood === 'hedged')) phrase.mood = mood;
  };
  const isRequest =
    phrases.some((one) => isPolite(one.tokens)) &&
    phrases[0]?.tokens.slice(0, 3).some(({ word }) => /^(can|could|may)$/.test(word));
  // "I guess I'll move to G7?" has made up its mind.
  const isDecided =
    phrases.some((one) => /^i (think|guess|suppose)\b/.test(textOf(one.tokens))) &&
    !phrases.some((one) => ASKING.test(one.tokens[0]?.word ?? ''));
  for (const [index, phrase] of phrases.entries()) {
    const { joins, tokens, mood } = phrase;
    const [earlier, later] = [phrases.slice(Math.max(0, index - 12), index), phrases.slice(index + 1, index + 13)];
    const previous = earlier.at(-1);
    if (isPremise(phrase)) {
      const trails = previous && joins.length === 1;
      const isOfDenial = trails && previous.mood === 'denied';
      if (!isOfDenial) govern(trails || !later.some(acts) ? earlier.filter(acts).slice(-1) : later, 'conditional');
      // "If he moves shoot him" has its order in the premise.
      phrase.mood = phrase.subject === 'self' && !later.some(acts) && !previous ? 'conditional' : 'premise';
    } else if (joins.some((word) => /^(or|otherwise|else)$/.test(word))) {
      if (
        joins.includes('otherwise') &&
        tokens.some(({ senses }) => senses?.some(({ verb }) => verb.verbs.length === 0))
      )
        continue;
      if (previous?.mood === 'denied') phrase.mood = 'denied';
      else if (
        acts({ ...phrase, mood: mood === 'hedged' ? 'plain' : mood }) &&
        (phrase.subject === 'self' || !previous?.tokens.some(({ kind }) => kind === 'endless'))
      )
        govern([...earlier.slice(-1), phrase], 'conditional');
    } else if (
      mood === 'elsewhen' &&
      tokens.some(({ kind }, at) => kind === 'elsewhen' && (at === 0 || tokens[at + 1]?.word === ':'))
    ) {
      const end = later.findIndex(
        (one) =>
          one.joins.some((word) => /^(but|so)$/.test(word)) ||
          one.tokens.some(({ word }) => /^(now|this|today)$/.test(word)),
      );
      govern(later.slice(0, end < 0 ? undefined : end), 'elsewhen');
    }

    if (tokens.at(-1)?.word === '?' && !isRequest && !isDecided) {
      const start = earlier.findLastIndex((one) => one.tokens.slice(0, 2).some(({ word }) => ASKING.test(word)));
      const isWhole = ASKING.test(tokens[0]?.word ?? '') || joins.includes('(') || start < 0;
      govern([...(isWhole ? [] : earlier.slice(start)), phrase], 'asked');
    }
  }
}

/** `isHeSelf` is whether the player writes of their character as "he" or "she". */
export function phrasesOf<Verb extends VerbTraits>(sentence: Token<Verb>[], isHeSelf: boolean): Phrase<Verb>[] {
  let carried: Subject | undefined;
  let isAddressed = false;
  const isAsked = isPolite(sentence);
  const phrases = cut(sentence).map(({ tokens, joins }, index, all): Phrase<Verb> => {
    const isSubordinate = joins.some(
      (word) => CONDITIONS.test(word) || /^(because|since|as|while|before|who|which)$/.test(word),
    );
    const isFoeMeant =
      isSubordinate && index > 0 && all[index - 1]?.tokens.some((one) => isA(one, 'foe')) && !joins.includes('as');
    const isSupposed = joins.some((word) => /^(if|unless)$/.test(word));
    // "As the forager" and "a drink and a bite" bring in nobody new.
    const isRole =
      (joins.includes('as') ||
        (joins.some((word) => /^(and|then)$/.test(word)) &&
          (tokens.length === 2 ||
            (/^an?$/.test(tokens[0]?.word ?? '') && tokens.some((one) => isA(one, 'item', 'weapon')))))) &&
      !tokens.some(({ senses }) => senses) &&
      /^(the|a|an|our)$/.test(tokens[0]?.word ?? '') &&
      !tokens.some((one) => isA(one, 'foe', 'friend'));
    const named =
      (isRole ? undefined : subjectOf(tokens, isHeSelf && !isFoeMeant && !isSupposed)) ??
      (joins.some((word) => /^(who|which)$/.test(word)) ? 'foe' : undefined);
    // "Frank, shoot him" is said to Frank, and "Frank is hurt, heal him" is not.
    const isCommand = tokens[headOf(tokens).length]?.senses?.some(({ isBase }) => isBase) && !isAddressed;
    const subject =
      named ?? ((isCommand && !joins.includes('to')) || joins.includes('instead') ? 'self' : (carried ?? 'self'));
    const hasSubject = named !== undefined || carried !== undefined;
    const isHailing = index === 0 && tokens.length === 1 && tokens.every((one) => isA(one, 'friend'));
    if (isHailing || named)
      isAddressed =
        isHailing || (named === 'friend' && tokens.some(({ word }) => /^(you|should|can|could|to)$/.test(word)));
    if (isHailing) carried = 'friend';
    else if (named && !isSubordinate && (named === 'self' || carried !== 'self')) carried = named;
    return {
      tokens,
      joins,
      subject,
      hasSubject,
      endsSentence: index === all.length - 1,
      mood: moodOf(tokens, joins, isAsked),
    };
  });
  spreadMoods(phrases);
  return phrases;
}
