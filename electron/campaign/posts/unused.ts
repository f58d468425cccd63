// The net under the whole reply: what the player's own words name, and no step of the plan uses, is asked about.

import type { Game } from '#engine/context.ts';
import { findNamed } from '#engine/lookup.ts';
import { samePlace } from '#engine/places.ts';
import type { Command } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { listOf, quoted } from '#shared/words.ts';
import { countIn, weaponInHand } from '#world/characters/packs.ts';
import type { Wording } from '#world/characters/wordings.ts';
import {
  follows,
  isA,
  isConcrete,
  isHostile,
  isMove,
  isRepeat,
  isTerse,
  type Mention,
  mentions,
  says,
} from '../../formats/replies/clause.ts';
import { FOES } from '../../formats/replies/lexicon.ts';
import { RANK } from '../../formats/replies/passages.ts';
import { FEW_WORDS, type Passed, storyWordsOf } from '../../formats/replies/passed-over.ts';
import { namesOf, type Order, wordingsOf } from './vocabulary.ts';

const BEARING = /^(north|south|east|west|left$|right$|up$|down$|[nsew]{1,2}$)/;

export interface Planned {
  /** As the plan leaves it. */
  game: Game;
  who: Character;
  done: { order: Order; command: Command }[];
  hasApLeft: boolean;
}

/** The names and cells that the commands use, or imply. */
function usedBy({ game, who, done }: Planned): Set<string | undefined> {
  return new Set(
    done.flatMap(({ order, command: { args, fields = [] } }) => [
      ...Object.values(args).flatMap((value) => value?.split(',')),
      ...fields.flat(),
      game.peek('item', order.verb?.uses ?? '')?.name,
      ...Object.keys(findNamed(game, 'recipe', args.recipe ?? '')?.inputs ?? {}).map(
        (id) => game.peek('item', id)?.name,
      ),
      isHostile(order) && !args.with ? weaponInHand(game, game.get('character', who.id) ?? who)?.name : undefined,
      ...mentions(order, 'place').flatMap(({ meanings }) => meanings.map(({ name }) => name)),
      ...[findNamed(game, 'character', args.target ?? '')?.at].map((at) => (at ? cellName(at) : undefined)),
    ]),
  );
}

type Unused = (passed: Passed<Wording>, plan: Planned, isUsed: (mention: Mention) => boolean) => string[];

function wordsOf(some: { word: string }[]): string[] {
  return some.map(({ word }) => word);
}

function namedIn(clause: Order): Mention[] {
  return mentions(clause, 'foe', 'friend', 'item', 'weapon', 'recipe', 'place').filter(
    (one) => !one.describes && !isA(one, 'ground'),
  );
}

function hasDone({ done }: Planned, where: (order: Order) => boolean): boolean {
  return done.some(({ order }) => where(order));
}

/** Whether there is room for more. A gift, a meal and a crouch cost no AP. */
function hasRoom({ clause, standing }: Passed<Wording>, plan: Planned): boolean {
  const things = mentions(clause, 'item', 'weapon');
  const isGift = things.length > 0 && mentions(clause, 'friend').length > 0;
  const isFree =
    (standing !== 'told' || (isTerse(clause) && says(clause, /^first$/))) &&
    (things.length > 0 || clause.names.some(({ lead }) => lead === 'behind'));
  return plan.hasApLeft || standing === 'listed' || isGift || isFree;
}

const unusedNames: Unused = ({ clause, standing, deed }, plan, isUsed) => {
  const { game, who } = plan;
  const isOnlyFriend = (one: Mention): boolean => isA(one, 'friend') && mentions(clause, 'item', 'weapon').length === 0;
  const isHail = (one: Mention): boolean =>
    one.lead !== 'to' &&
    (standing === 'told' ? !deed?.senses || one.lead === 'with' : !deed && clause.tokens.length < 3);
  // Whoever the move ends up beside is where it was going, or why.
  const isReached = (one: Mention): boolean =>
    (clause.joins.includes('to') && /^(help|cover|save|protect)/.test(deed?.word ?? '') && hasDone(plan, isHostile)) ||
    (hasDone(plan, isMove) &&
      (clause.joins.includes('to') ||
        namesOf(one, 'friend').some((name) =>
          samePlace(findNamed(game, 'character', name)?.at ?? null, game.get('character', who.id)?.at ?? null),
        )));
  if (
    !deed &&
    !isTerse(clause) &&
    !clause.times &&
    standing !== 'listed' &&
    !(mentions(clause, 'foe').length > 0 && standing !== 'told')
  )
    return [];
  return wordsOf(
    namedIn(clause).filter((one) => !isUsed(one) && !(isOnlyFriend(one) && (isHail(one) || isReached(one)))),
  );
};

const unusedPlaces: Unused = ({ clause, standing, deed }, plan) => {
  const [used, here] = [usedBy(plan), plan.who.at && cellName(plan.who.at)];
  const isAside =
    standing === 'told' &&
    !clause.legs.some(({ far }) => far) &&
    hasDone(plan, (one) => isMove(one) || one.legs.length > 0);
  const isGloss =
    plan.done.some(({ order }) => isMove(order) && order.sentence === clause.sentence && order.cells.length > 0) &&
    !follows(clause) &&
    !deed;
  return [
    ...clause.cells.filter((cell) => !used.has(cell) && cell !== here),
    ...(clause.legs.length > 0 && !isAside && !isGloss
      ? wordsOf(clause.tokens).filter((word) => BEARING.test(word))
      : []),
    ...(!deed && follows(clause) ? clause.loose.filter((word) => word === 'back') : []),
  ];
};

const unusedCounts: Unused = ({ clause, standing, deed }) => {
  if (standing === 'told' && (storyWordsOf(clause).length > 1 || wordsOf(clause.tokens).join() === 'once')) return [];
  const counts = clause.tokens.filter(
    ({ kind, word }) =>
      /^(times|face|endless|able)$/.test(kind) ||
      (kind === 'cost' && deed) ||
      (kind === 'number' && clause.times) ||
      (word === 'again' && (deed || follows(clause) || standing !== 'told')),
  );
  const isBare =
    !deed &&
    isTerse(clause) &&
    standing !== 'told' &&
    standing !== 'before' &&
    !clause.joins.includes('|') &&
    !clause.joins.includes('+') &&
    clause.legs.length === 0;
  return [...wordsOf(counts), ...(isBare ? clause.strays : [])];
};

/** Words that choose or stand for something, and are no names. */
const unusedWords: Unused = ({ clause, standing, deed }, plan) => {
  const wordings = wordingsOf(plan.game, plan.who);
  const isPlanned = ({ verb }: { verb: Wording }): boolean =>
    plan.done.some(({ command }) => verb.verbs.includes(command.verb));
  const choices = wordings.flatMap(({ flags = {}, cues }) => (cues ? Object.values(flags).join(' ').split(' ') : []));
  const sought = wordings.flatMap((verb) => (verb.seeks && !isPlanned({ verb }) ? (verb.cues?.split(' ') ?? []) : []));
  const isSaid = (word: string): boolean =>
    hasDone(plan, ({ tokens }) => tokens.some((one) => one.word.includes(word)));
  const isNear = standing !== 'told';
  const words = clause.loose.filter(
    (word) =>
      (word === 'we' &&
        !deed &&
        plan.done.some(({ order, command }) => isMove(order) && !command.args.who?.includes(','))) ||
      (/^(door|window)$/.test(word) && isNear && !isSaid(word)) ||
      (choices.includes(word) &&
        word !== 'ap' &&
        !usedBy(plan).has(word) &&
        !isSaid(word) &&
        !plan.done.some(({ command }) => Object.values(command.args).includes(word))) ||
      (sought.includes(word) &&
        isNear &&
        deed &&
        !/thing$/.test(word) &&
        !hasDone(plan, ({ verb }) => verb?.seeks === true)) ||
      (FOES.has(word) &&
        !/^(one|thing|man|woman|guys)$/.test(word) &&
        deed &&
        !says(clause, /^away$/) &&
        !hasDone(plan, isHostile)),
  );
  const nouns = clause.tokens.filter(
    ({ unsaid = [] }) =>
      isNear && unsaid.some(({ isFaint, verb }) => !isFaint && !verb.objects) && !unsaid.some(isPlanned),
  );
  return [...words, ...wordsOf(nouns)];
};

/** A verb that is not known, or led to nothing. Among commands it is always asked about. */
const unusedDeed: Unused = ({ clause, standing, deed }, plan, isUsed) => {
  if (!deed || plan.done.some(({ command }) => Object.values(command.args).includes(deed.word))) return [];
  const [story, named] = [storyWordsOf(clause), namedIn(clause)];
  const isAside = clause.joins.includes('(') || !hasDone(plan, ({ sentence }) => sentence === clause.sentence);
  // "(Lucky him)", and a name in full at the head of a post.
  if (
    isAside &&
    !deed.senses &&
    named.length === 0 &&
    clause.tokens.length === 2 &&
    (clause.joins.includes('(') || isA(clause.tokens[0] ?? {}, 'self')) &&
    !/s$/.test(deed.word) &&
    !says(clause, /^it$/)
  )
    return [];
  // Those who sit a turn out say why.
  if (plan.done.length === 0 && named.length === 0 && !follows(clause)) return [];
  const isPlanned = deed.senses?.some(
    ({ verb }) => verb.verbs.length === 0 || plan.done.some(({ command }) => verb.verbs.includes(command.verb)),
  );
  // "Pumps the shotgun" leads up to its use, and "gets inside" ends a move.
  const isHandling =
    named.length > 0 &&
    named.every((one) => isA(one, 'weapon', 'item') && isUsed(one)) &&
    !says(clause, FOES) &&
    hasDone(plan, (order) => !isMove(order) && (order.tokens[0]?.from ?? 0) > deed.from);
  const isRetelling =
    isPlanned &&
    (standing !== 'listed' || named.length === 0) &&
    (standing !== 'after' || !clause.joins.includes('then'));
  // "Grab the looter and restrain him" and "going to back up Sarge: G3" lead up to the order that follows.
  const next = plan.done.find(
    ({ order }) => order.sentence === clause.sentence && (order.tokens[0]?.from ?? 0) > deed.from,
  );
  const isLeadIn =
    next !== undefined &&
    !clause.times &&
    !next.order.joins.includes('then') &&
    ((/^(grab|seiz)/.test(deed.word) && named.length > 0 && named.every(isUsed)) ||
      next.order.joins.some((word) => /^(:|as)$/.test(word)));
  // "Deeper into the woods (G6)", and the hopes in "search (for bandages, painkillers)".
  const isGloss =
    (next !== undefined && isMove(next.order) && next.order.joins.join() === '(') ||
    (clause.tokens.length === 1 &&
      !deed.senses &&
      /s$/.test(deed.word) &&
      clause.rank < RANK.marked &&
      !follows(clause));
  if (isLeadIn || isGloss) return [];
  if (isHandling || isRetelling || (clause.joins.includes('to') && !clause.verb)) return [];
  const isPointed =
    clause.names.length > 0 || says(clause, /^(it|him|that|there|here|\w+self)$/) || clause.times !== undefined;
  const isLikeAnOrder = {
    listed:
      isPointed ||
      (story.length === 1 &&
        !/^[([]$/.test(clause.joins.at(-1) ?? '') &&
        !/\d/.test(deed.word) &&
        (clause.joins.length > 0 || clause.rank === RANK.marked || clause.tokens.length === 1)),
    after:
      (story.length <= FEW_WORDS && follows(clause)) ||
      clause.joins.includes('then') ||
      (story.length === 1 && isPointed),
    before: story.length === 1 && isPointed,
    told:
      story.length === 1 &&
      isPointed &&
      !named.some(isUsed) &&
      named.every((one) => !isA(one, 'friend')) &&
      clause.tokens[0] !== deed,
  };
  return isLikeAnOrder[standing as keyof typeof isLikeAnOrder] ? [deed.word] : [];
};

/** "One round only" and "that's my 3" count what is planned already. */
function isRecount({ clause }: Passed<Wording>, { done }: Planned): boolean {
  const count = clause.times ?? clause.tokens.find(({ kind }) => kind === 'number')?.value;
  const alike = done.filter(({ command }) => command.verb === done.at(-1)?.command.verb);
  return (
    says(clause, /^(only|just|that|total)$/) &&
    !follows(clause) &&
    !isRepeat(clause) &&
    !isConcrete(clause) &&
    (count === alike.length || count === done.length)
  );
}

/** What they reach for and do not carry, they mean to pick up. */
function handled(clause: Order, { game, who }: Planned): Mention[] {
  if (
    !clause.tokens.some(({ word }) =>
      /^(reach|shoulder|heft|hoist|lift|cradl|brandish|rais|stoop|bend|bent)/.test(word),
    )
  )
    return [];
  return mentions(clause, 'weapon', 'item').filter(
    (one) =>
      !one.describes &&
      !one.isOwn &&
      !isA(one, 'ground') &&
      countIn(who.pack, findNamed(game, 'item', one.meanings[0]?.name ?? '')?.id ?? '') === 0,
  );
}

/** Why a phrase that gave no order may have been one. */
export function unusedIn(passed: Passed<Wording>, plan: Planned): string | undefined {
  const { clause, standing } = passed;
  const used = usedBy(plan);
  const isUsed = ({ meanings }: Mention): boolean => meanings.some(({ name }) => used.has(name));
  const about = (words: string[], what: string): string | undefined =>
    words.length > 0 ? `${what} ${listOf([...new Set(words)].map(quoted))}.` : undefined;
  if (standing === 'numbered') return 'A number in this may be a die.';
  if (standing === 'amending') return 'This may change what was ordered.';
  if (standing === 'gesture')
    return about(
      handled(clause, plan)
        .filter((one) => !isUsed(one))
        .map(({ word }) => word),
      'The plan makes no use of',
    );
  if (standing === 'denied') {
    if (!hasDone(plan, ({ sentence }) => sentence <= clause.sentence)) return undefined;
    const named = namedIn(clause);
    const barred = named.every(isUsed) ? named.filter((one) => !isA(one, 'friend', 'place')) : [];
    return about(
      [...clause.cells.filter((cell) => used.has(cell)), ...wordsOf(barred)],
      'This says no, but the plan uses',
    );
  }
  if (isRecount(passed, plan)) return undefined;
  const checks = hasRoom(passed, plan)
    ? [unusedNames, unusedPlaces, unusedCounts, unusedWords, unusedDeed]
    : standing === 'told'
      ? []
      : [unusedPlaces, unusedCounts, ...(mentions(clause, 'foe').length > 0 ? [unusedNames] : [])];
  return about(
    checks.flatMap((check) => check(passed, plan, isUsed)),
    'The plan makes no use of',
  );
}
