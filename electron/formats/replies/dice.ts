// Finds the faces among a reply's numbers, and puts them with their actions in the order that the rules will ask for them.

import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { type Clause, isHostile, isMove } from './clause.ts';
import { DISTANCES, ORDINALS, ROLES, ROLL, wordSet } from './lexicon.ts';
import { type Token, textOf } from './words.ts';

type Any = Token<VerbTraits>;

/** An attack takes two dice under every rule set that has targets. */
const DICE_TO_A_TRY = 2;
/** A bare number up to this may as well be a count or a cost. */
const LARGEST_COUNT = 4;
const BEFORE_NO_FACE = wordSet(
  'hp health turn day round need needs needed needing under dc post level ammo have has carry',
);
const AFTER_NO_FACE = wordSet(
  'hp health north south east west n s e w ne nw se sw up down left right more bullets rounds shells zombies zeds',
);
const BEFORE_A_TOTAL = wordSet('total sum result =');
const BETWEEN_FACES = wordSet('v vs versus and then : =');

function roleOf(token: Any | undefined): Any['role'] {
  return (['attack', 'defence', 'damage'] as const).find((role) => ROLES[role].has(token?.word ?? ''));
}

/** The label in "7 to hit" and "11 (atk)". */
function labelAfter(sentence: Any[], index: number): Any | undefined {
  const label = sentence.slice(index + 1, index + 5).find(({ word }) => !/^(for|on|to|his|her|the|my|\()$/.test(word));
  return roleOf(label) && label;
}

function isCounting(sentence: Any[], index: number): boolean {
  const [before, token, after] = [sentence[index - 1], sentence[index], sentence[index + 1]];
  const lead = before?.word === ':' ? sentence[index - 2] : before;
  const counted = sentence.slice(index + 1, index + 4).find(({ word }) => !/^(of|my|his|her|the)$/.test(word));
  return (
    BEFORE_NO_FACE.has(lead?.word ?? '') ||
    /^(north|south|east|west)/.test(before?.word ?? '') ||
    AFTER_NO_FACE.has(after?.word ?? '') ||
    DISTANCES.has(after?.word ?? '') ||
    (after?.kind === 'verb' && /s$/.test(after.word) && !roleOf(after) && (token?.value ?? 0) <= LARGEST_COUNT) ||
    (after?.kind === 'verb' && /^(rolls|checks|actions|attempts)$/.test(sentence[index + 2]?.word ?? '')) ||
    counted?.meanings?.some(({ kind }) => kind === 'item' || kind === 'weapon') === true ||
    (token?.word === 'one' && !ROLL.has(sentence[index - (before?.word === 'a' ? 2 : 1)]?.word ?? ''))
  );
}

/** With no word of rolling, faces stand by themselves, as in "shoot him (7, 15)". */
function standsAlone(sentence: Any[], index: number): boolean {
  const isEdge = (token: Any | undefined): boolean =>
    token?.kind !== 'word' ||
    BETWEEN_FACES.has(token.word) ||
    /^(me|mine|him|her|his|it|its|their|again|got)$/.test(token.word);
  const isSeveral =
    sentence.filter(({ kind }, at) => kind === 'face' || (kind === 'number' && !isCounting(sentence, at))).length > 1;
  const after = sentence[index + 1];
  const isBoxed = /^(: \[|\d :)$/.test(`${sentence[index - 2]?.word} ${sentence[index - 1]?.word}`);
  const isLikely = isSeveral || isBoxed || (sentence[index]?.value ?? 0) > LARGEST_COUNT;
  return (
    isLikely &&
    /^\d/.test(sentence[index]?.word ?? '') &&
    isEdge(sentence[index - 1]) &&
    (isEdge(after) || (after?.word === 'for' && /^(me|him|her|it)$/.test(sentence[index + 2]?.word ?? ''))) &&
    after?.kind !== 'verb' &&
    after?.kind !== 'name'
  );
}

/** Follows what a dice bot says, which may run over several lines: the dice, their faces, and then a total. */
class FaceFinder {
  /** The dice that were named last, and how many of their faces are still to come. */
  private named?: { token: Any; owed: number; isModified: boolean };
  private opens = false;
  private hasFaces = false;

  mark(sentence: Any[]): void {
    const numbers = sentence.flatMap(({ kind }, index) => (kind === 'number' ? index : []));
    const isRolling =
      sentence.some(({ kind, word }) => kind === 'dice' || ROLL.has(word)) ||
      /\b(check (:|was a|was|is)?|c[ao]mes? up|(got|get|gets|it s|only) an?) ?\d+\b/.test(textOf(sentence));
    const labelsFollow = numbers.length > 0 && labelAfter(sentence, numbers.at(-1) ?? 0) !== undefined;
    if (!isRolling && !sentence.some(({ word }) => BEFORE_A_TOTAL.has(word))) this.named = undefined;
    let label: Any | undefined;
    for (const [index, token] of sentence.entries()) {
      const next = sentence[index + 1];
      const isNumbering = token.kind === 'number' && next?.word === ':' && (token.value ?? 0) <= LARGEST_COUNT;
      if (ORDINALS.has(token.word) || isNumbering) this.opens = true;
      if (isNumbering) token.kind = 'idiom';
      else if (token.kind === 'dice') this.name(token, sentence.slice(0, index), next);
      else if (roleOf(token)) label = next?.kind === 'name' || next?.word === 'the' ? undefined : token;
      else if (/^(he|she|his)$/.test(token.word) && label && ROLL.has(next?.word ?? ''))
        label = { ...token, word: 'defence' };
      else if (
        (token.kind === 'verb' && !ROLL.has(token.word)) ||
        (token.kind === 'name' && roleOf(label) !== 'defence')
      )
        label = undefined;
      const isOpeningCount = index === 0 && /^(at|on|into|for)$/.test(next?.word ?? '') && /^\D/.test(token.word);
      if (token.kind !== 'number' || isOpeningCount || isCounting(sentence, index)) continue;
      const isTheirs = /^(he|she|his)$/.test(sentence[index - 2]?.word ?? '') && numbers[0] !== index;
      const own = (labelsFollow && labelAfter(sentence, index)) || (labelsFollow ? undefined : label);
      const later = numbers.length > 1 && !own && !isTheirs ? labelAfter(sentence, index) : undefined;
      // In "7 (def 15)" the label is the next number's.
      const after = later && sentence[sentence.indexOf(later) + 1]?.kind === 'number' ? undefined : later;
      const role = isTheirs && !own ? 'defence' : roleOf(own ?? (label ? undefined : after));
      // "Shoot him: 2", under "Shoot him: 14".
      const isInColumn =
        this.hasFaces &&
        /^[:(]$/.test(sentence[index - 1]?.word ?? '') &&
        sentence.slice(index + 1).every(({ word }) => word === ')');
      if (isRolling || role || this.named || isInColumn || standsAlone(sentence, index))
        this.take(sentence, index, role);
    }
    if (!sentence.some(({ kind }) => kind === 'face')) return;
    // "7 to hit" asks for no second attack.
    for (const [index, token] of sentence.entries())
      if (token.word === 'hit' && sentence[index - 1]?.word === 'to')
        Object.assign(token, { kind: 'word', senses: undefined });
  }

  /** Some bots name the dice again after their faces: "[2, 18] 2d20". */
  private name(token: Any, before: Any[], next: Any | undefined): void {
    const owed = token.value ?? 1;
    const given = before
      .slice(before.findLastIndex(({ kind }) => kind === 'dice') + 1)
      .filter(({ kind }) => kind === 'face');
    const isAfter = given.length === owed && before.at(-1)?.word === ']' && !before.some(({ kind }) => kind === 'dice');
    this.named = { token, owed: isAfter ? 0 : owed, isModified: next?.word === '+' };
  }

  private take(sentence: Any[], index: number, role: Any['role']): void {
    const [before, token, after] = [sentence[index - 1], sentence[index], sentence[index + 1]];
    if (!token) return;
    const { named } = this;
    const lead = sentence.slice(Math.max(0, index - 3), index).findLast(({ word }) => !/^([:([]|of|is)$/.test(word));
    const isSum = before?.word === '+' && !named?.owed;
    const isModifier = before?.word === '+' && (sentence[index - 2]?.kind === 'dice' || (named?.isModified && isSum));
    const followsFace = named
      ? named.owed <= 0
      : sentence.slice(Math.max(0, index - 4), index).some(({ kind }) => kind === 'face');
    const isTotal = followsFace && BEFORE_A_TOTAL.has(lead?.word ?? '') && !(role && role !== 'attack' && !named);
    if (isModifier || isTotal || after?.word === '⟵' || (!named && lead?.word === 'total')) {
      token.kind = 'idiom';
      return;
    }
    const isBare = named?.isModified && !/^[([,]$/.test(before?.word ?? '');
    const isAgainst = before?.word === 'of' && role !== undefined && !ROLL.has(sentence[index - 2]?.word ?? '');
    Object.assign(token, { kind: 'face', role, opens: this.opens, isDoubtful: isSum || isBare || isAgainst });
    this.hasFaces = true;
    this.opens = false;
    if (!named) return;
    named.owed -= 1;
    named.token.isDoubtful = named.owed > 0;
  }
}

export function markFaces(sentences: Any[][]): void {
  const finder = new FaceFinder();
  for (const sentence of sentences) finder.mark(sentence);
}

/** The faces of each try, where the player has told them apart. Otherwise all are in one list. */
export function triesOf({ faces: all, verb }: Clause<VerbTraits>): number[][] {
  const faces = all.filter(({ role }) => role !== 'damage' || verb?.rollsDamage);
  const isSecond = ({ role }: Any): boolean => role === 'defence' || role === 'damage';
  const [firsts, seconds] = [faces.filter((face) => !isSecond(face)), faces.filter(isSecond)];
  const tries: Any[][] = [];
  if (seconds.length === firsts.length)
    for (const [index, face] of firsts.entries()) tries.push([face, ...seconds.slice(index, index + 1)]);
  else
    for (const face of faces) {
      const last = tries.at(-1);
      const isNext = face.opens || (!isSecond(face) && last?.some(isSecond));
      if (last && !isNext) last.push(face);
      else tries.push([face]);
    }
  return tries.map((one) => one.map(({ value = 0 }) => value));
}

/** Deals one list of dice over several attacks, if it has just enough for them all. */
function deal(faces: Any[], actions: Clause<VerbTraits>[]): boolean {
  const needs = actions.map(({ times = 1 }) => times * DICE_TO_A_TRY);
  if (!actions.every(isHostile) || needs.reduce((sum, one) => sum + one) !== faces.length) return false;
  const rest = [...faces];
  for (const [index, action] of actions.entries()) action.faces = rest.splice(0, needs[index]);
  return true;
}

export function settleDice(orders: Clause<VerbTraits>[]): void {
  let without: Clause<VerbTraits>[] = [];
  for (const order of orders) {
    const { faces, verb } = order;
    const lacksAttack = faces.length > 0 && faces.every(({ role }) => role === 'defence');
    if (lacksAttack || order.tokens.some(({ isDoubtful }) => isDoubtful)) order.doubt ??= 'dice';
    // A die that is named beside a later action is not the one for the way there.
    if (!verb?.rolls || (isMove(order) && faces.length === 0)) continue;
    const sharers = [...without, order];
    if (faces.length > 0 && without.length > 0 && !deal(faces, sharers) && order.hasDiceApart)
      for (const one of sharers) one.doubt ??= 'dice';
    without = faces.length > 0 ? [] : sharers;
  }
}
