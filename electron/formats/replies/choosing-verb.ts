// Settles which action a phrase tells of, and who does it with them.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import {
  type Clause,
  isA,
  isAlike,
  isComplete,
  isGift,
  isHostile,
  isMove,
  isRepeat,
  mentions,
  rankedSenses,
  says,
} from './clause.ts';
import * as english from './lexicon.ts';
import { RANK } from './passages.ts';
import { headOf, isPerson, type Phrase } from './sentences.ts';
import type { SoFar } from './so-far.ts';
import { type Sense, type Token, textOf } from './words.ts';

const SHOTS = /^(bullet|shot|round|shell|swing|attack)s?$/;
const MOST_COUNTED = 4;

/** Bullets that go to a friend are Ammo, and no shots. */
function nameAmmo<Verb extends VerbTraits>({ vocabulary }: SoFar<Verb>, clause: Clause<Verb>): void {
  const ammo = vocabulary.names.find(({ name }) => name === 'Ammo');
  const isForFriend =
    mentions(clause, 'friend').length > 0 && clause.names.every((name) => isA(name, 'self', 'friend'));
  if (!ammo || !isForFriend || !says(clause, /^(bullet|round|shell)s?$/) || says(clause, english.FOES)) return;
  const amount = clause.times ?? clause.tokens.find(({ kind }) => kind === 'number')?.value;
  clause.names.push({ word: 'ammo', meanings: [ammo], amount });
  Object.assign(clause, { times: undefined, strays: [] });
}

export function chooseVerb<Verb extends VerbTraits>(
  soFar: SoFar<Verb>,
  clause: Clause<Verb>,
  phrase: Phrase<Verb>,
  verbs: Token<Verb>[],
): void {
  if (verbs.some(({ senses = [] }) => senses.some(({ verb }) => isGift(verb)))) nameAmmo(soFar, clause);
  // "Kicks it again" needs no more evidence than the first kick.
  const again = (said: Token<Verb>): Sense<Verb> | undefined =>
    isRepeat(clause) ? said.senses?.find((sense) => isAlike(sense, soFar.last ?? {})) : undefined;
  const senses = verbs.map((said) => {
    const ranked = rankedSenses(clause, said.senses ?? [], said);
    const [sense, ...rivals] = [
      ...(says(clause, /^again$/) && clause.names.length === 0 ? [again(said)] : []),
      ...ranked,
      again(said),
    ].filter((one) => one !== undefined);
    return { said, sense, rivals };
  });
  const found = senses.filter(({ sense }) => sense);
  const {
    said,
    sense,
    rivals = [],
  } = found.find((one) => one.sense?.verb.args && isAlike(one.sense, found[0]?.sense ?? {})) ?? found[0] ?? {};
  for (const other of senses) if (!other.sense) clause.loose.push(other.said.word);
  if (!said || !sense) return;
  // "The last bullet goes to the lookout" is no move.
  if (
    isMove(sense) &&
    clause.cells.length === 0 &&
    mentions(clause, 'foe').length > 0 &&
    headOf(clause.tokens).some(({ word }) => SHOTS.test(word))
  )
    return;
  const isSpent =
    headOf(clause.tokens).some(({ kind }) => /^(endless|cost|times)$/.test(kind)) && says(clause, /^(on|into|at)$/);
  if (isMove(sense) && isSpent && clause.cells.length === 0 && /^(go|went)/.test(said.word)) return;
  // Nor is "both medkits go on Frank".
  const isOfThing =
    headOf(clause.tokens).some((token) => isA(token, 'item', 'weapon', 'ground')) &&
    !headOf(clause.tokens).some((token) => isPerson(token));
  if (isMove(sense) && isOfThing && /^(go|went)/.test(said.word) && clause.cells.length + clause.legs.length === 0) {
    if (says(clause, /^(on|to|into|at)$/)) phrase.subject = 'self';
    return;
  }
  // "Lets the hammer drop to his side" drops nothing.
  const isAfterItsObject =
    sense.isFaint &&
    sense.verb.objects?.join() === 'item' &&
    headOf(clause.tokens).some((token) => isA(token, 'item', 'weapon')) &&
    clause.tokens.length > 2;
  if (isAfterItsObject) return void clause.loose.push(said.word);
  Object.assign(clause, {
    said,
    verb: sense.verb,
    rivals: rivals.map(({ verb }) => verb).filter((verb) => isComplete({ ...clause, verb })),
  });
  // In "gives it two loads of buckshot" a small number can only count the attacks.
  const counts = clause.tokens.filter(
    ({ kind, word, value = 0 }) =>
      kind === 'number' && clause.strays.includes(word) && value <= MOST_COUNTED && /^\D/.test(word),
  );
  if (
    isHostile(clause) &&
    !clause.times &&
    counts.length === 1 &&
    clause.strays.length === 1 &&
    !english.FOES.has(clause.tokens[clause.tokens.indexOf(counts[0] ?? said) + 1]?.word ?? '')
  )
    Object.assign(clause, { times: counts[0]?.value, strays: [] });
  if (
    sense.verb.seeks &&
    soFar.there &&
    soFar.told === soFar.there &&
    says(clause, /^(there|it)$/) &&
    clause.cells.length === 0
  )
    clause.cells.push(soFar.there);
  if (isMove(clause) && !isComplete(clause) && says(clause, /^(there|in|inside|it)$/)) {
    const place = soFar.hints.find((hint) => isA(hint, 'place'));
    if (soFar.there && says(clause, /^there$/)) clause.cells.push(soFar.there);
    else if (place) clause.names.push({ ...place, lead: 'to', describes: false });
  }
  const host = isMove(clause) && !isComplete(clause) && soFar.hints.find((hint) => isA(hint, 'friend'));
  if (host && /\b(to (his|her) (square|position|side)|join\w* (him|her))\b/.test(textOf(clause.tokens)))
    clause.names.push({ ...host, lead: 'to', describes: false });
  const head = headOf(clause.tokens);
  const friends = clause.names.filter(
    (name) => isA(name, 'friend') && !name.lead && head.some(({ word }) => word === name.word),
  );
  const isJoint = friends.length > 0 && head.every((one) => one.kind === 'name' || english.SMALL_WORDS.has(one.word));
  if (isJoint && head.some((one) => isA(one, 'self') || /^(i|me)$/.test(one.word))) {
    clause.company = friends;
    phrase.subject = 'self';
  } else if (isMove(clause) && says(clause, /^(we|we'll|we're|together|everyone|everybody)$/)) clause.company = [];
  const actor = head.find((token) => isA(token, 'self'));
  const self = actor && clause.names.find((name) => isA(name, 'self'));
  clause.names = clause.names.filter((name) => name !== self && !clause.company?.includes(name));
  const isCommand = sense.isBase && !phrase.hasSubject;
  if (
    clause.rank === RANK.prose &&
    isCommand &&
    head.every(({ kind, word }) => kind !== 'word' || english.SMALL_WORDS.has(word))
  )
    clause.rank = RANK.terse;
}
