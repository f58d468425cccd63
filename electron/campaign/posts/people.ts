// Whom an order may be aimed at: by name, by cell, by the mark on the board, by description, or as "him".

import type { Game } from '#engine/context.ts';
import { findNamed } from '#engine/lookup.ts';
import { gridOf, mapOf, samePlace } from '#engine/places.ts';
import { type Cell, cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { initialsOf, listOf } from '#shared/words.ts';
import { figures } from '#world/board/board.ts';
import { partyOf } from '#world/characters/characters.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { vision } from '#world/vision/vision.ts';
import { isA, isHostile, isRepeat, mentions, says } from '../../formats/replies/clause.ts';
import { FOES, ORDINALS, PRONOUNS, REFLEXIVES, SMALL_WORDS, ZOMBIES } from '../../formats/replies/lexicon.ts';
import { textOf } from '../../formats/replies/words.ts';
import { type Candidate, equally, inTurn, namesOf, type Reading, Unclear } from './vocabulary.ts';
import { placeNamed } from './whereabouts.ts';

const NEAREST =
  /^(nearest|closest|nearer|closer|next|adjacent|beside|near|nearby|front|close|top|grabbing|biting|chewing|clawing)$/;
const HURT = /^(wounded|injured|hurt|bleeding|weakest|weaker|damaged|weakened)$/;
const FARTHEST = /^(far|farther|farthest|further|furthest|distant)$/;
const BODY =
  /^(head|face|skull|chest|gut|neck|legs?|arms?|eyes?|trigger|shots?|rounds?|bullets?|gun|blade|air|ground|last|damn|damned)$/;

export function inSight({ game, who }: Reading): Character[] {
  return figures(game, (one) => one.id !== who.id && one.at?.map === who.at?.map && vision(game).sees(one));
}

function namesIn(some: Character[]): string[] {
  return some.map(({ name }) => name);
}

/** Those of `pool` with the least of a measure. */
export function least<T>(pool: T[], measure: (one: T) => number): T[] {
  const lowest = Math.min(...pool.map(measure));
  return pool.filter((one) => measure(one) === lowest);
}

/** The less, the worse they are hurt. */
function vigourOf(game: Game, character: Character): number {
  const { meters, tallies } = summaryOf(game, character);
  return (meters[0] ? meters[0].value / meters[0].most : 1) - (tallies[0]?.marked ?? 0);
}

/** Each thing that is said of them narrows it down. Undefined when nothing is. */
function described(reading: Reading, all: Character[]): Character[] | undefined {
  const { game, who, order, lastNamed } = reading;
  const { at } = who;
  if (!at) return undefined;
  const grid = gridOf(game, mapOf(game, at));
  const from = (place: Cell) => (one: Character) => grid.distance(place, one.at ?? place);
  const details = order.names.filter(({ describes, isOwn }) => describes && !isOwn);
  const tests: ((pool: Character[]) => Character[])[] = [];
  for (const detail of details) {
    const holders = all.filter((one) => namesOf(detail, 'weapon').includes(weaponInHand(game, one)?.name ?? ''));
    const place = detail.lead === 'with' ? undefined : placeNamed(reading, detail)[0];
    const isBy = says(order, NEAREST) || /^(by|at|on|in|behind)$/.test(detail.lead ?? '');
    if (holders.length > 0) tests.push((pool) => pool.filter((one) => holders.includes(one)));
    else if (place)
      tests.push((pool) =>
        least(
          pool.filter((one) => !samePlace(one.at, place) || !isA(detail, 'foe')),
          from(place),
        ).filter((one) => isBy || from(place)(one) <= 1),
      );
  }
  // "The man holding it".
  if (/\b((holding|carrying|wielding|with) it|its owner)\b/.test(textOf(order.tokens))) {
    const weapons = order.hints.flatMap((hint) => namesOf(hint, 'weapon'));
    const holders = all.filter((one) => weapons.includes(weaponInHand(game, one)?.name ?? ''));
    if (holders.length > 0) tests.push((pool) => pool.filter((one) => holders.includes(one)));
  }
  if (says(order, HURT) && says(order, FOES)) tests.push((pool) => least(pool, (one) => vigourOf(game, one)));
  for (const { x, y } of order.legs)
    tests.push((pool) => pool.filter((one) => one.at && (one.at.x - at.x) * x + (one.at.y - at.y) * y > 0));
  if (says(order, /^other$/)) {
    const known = lastNamed ?? order.hints.flatMap((hint) => namesOf(hint, 'foe'))[0];
    tests.push((pool) => pool.filter(({ name }) => name !== known));
  }
  const isInTheirFace = /\b(in (my|his|her) face|on (me|him|her)$)/.test(order.loose.join(' ')) && says(order, FOES);
  if (tests.length === 0 && (says(order, NEAREST) || isInTheirFace)) tests.push((pool) => least(pool, from(at)));
  else if (says(order, FARTHEST)) tests.push((pool) => least(pool, (one) => -from(at)(one)));
  return tests.length > 0 ? tests.reduce((pool, test) => test(pool), all) : undefined;
}

/** "The sniper" is somebody, and it is not known who. */
function namesAStranger({ order: { tokens, said } }: Reading): boolean {
  return tokens.some(({ kind, word }, index) => {
    const [lead, article] = [tokens[index - 2], tokens[index - 1]];
    const isObject = article?.word === 'the' && (lead === said || /^(at|on)$/.test(lead?.word ?? ''));
    const isKnown = SMALL_WORDS.has(word) || BODY.test(word) || FOES.has(tokens[index + 1]?.word ?? '');
    return isObject && (kind === 'word' ? !isKnown : isA(tokens[index] ?? {}, 'ground', 'place', 'item'));
  });
}

function foesMeant(reading: Reading, key: string): Candidate[] {
  const { order, lastNamed } = reading;
  const everyone = inSight(reading);
  const foes = everyone.filter(({ side }) => side !== 'player');
  const people = mentions(order, 'foe', 'friend').filter(({ describes }) => !describes);
  const mention = people.find((one) => isA(one, 'foe')) ?? people.find(({ lead }) => !lead || lead === 'at');
  const named = mention && namesOf(mention, 'foe', 'friend');
  // "Z2" is a cell, and also the mark of Zombie 2.
  const cells = order.cells.filter((cell) => !reading.who.at || cell !== cellName(reading.who.at));
  if (cells.length > 0) {
    const there = everyone.filter(
      ({ at, name }) => (at && cells.includes(cellName(at))) || cells.includes(initialsOf(name)),
    );
    const both = namesIn(there).filter((name) => named?.includes(name) ?? true);
    if (both.length === 0) throw new Unclear(`They are not at ${listOf(cells)}.`, key, named ?? namesIn(foes));
    return equally(both);
  }
  if (named?.length === 1) return equally(named);
  // "The second zombie" is Zombie 2.
  const ordinal = order.tokens.findIndex(
    ({ word }, at) => ORDINALS.has(word) && order.tokens[at + 1]?.word === mention?.word,
  );
  const numbered = named?.filter((name) =>
    name.endsWith(` ${([...ORDINALS].indexOf(order.tokens[ordinal]?.word ?? '') % 4) + 1}`),
  );
  if (numbered?.length === 1) return equally(numbered);
  const zombies = foes.filter(({ side }) => side === 'zombie');
  const pool = named ? everyone.filter(({ name }) => named.includes(name)) : says(order, ZOMBIES) ? zombies : foes;
  const fitting = described(reading, pool);
  // Of a crowd that is all as near, any will do.
  if (fitting && fitting.length > 2 && says(order, NEAREST))
    return inTurn(
      namesIn(fitting.toSorted((a, b) => vigourOf(reading.game, a) - vigourOf(reading.game, b))),
      `${fitting.length} are as near. None is worse hurt than this one.`,
    );
  if (fitting?.length) return equally(namesIn(fitting));
  if (fitting || pool.length === 0 || (!named && namesAStranger(reading)))
    throw new Unclear('Who is meant?', key, namesIn(foes));
  const isSame = isRepeat(order) || says(order, /^same$/) || says(order, PRONOUNS);
  if ((named || says(order, FOES)) && !isSame && !says(order, /^(that|bastard|thing)$/)) return equally(namesIn(pool));
  if (says(order, ORDINALS) && says(order, FOES)) return equally(namesIn(pool));
  const hinted = [...order.hints.flatMap((hint) => namesOf(hint, 'foe')), ...(lastNamed ? [lastNamed] : [])];
  // With nobody named, "it" is the one that is upon them.
  const { game, who } = reading;
  const upon = says(order, /^(it|its|thing)$/)
    ? pool.filter(({ at }) => at && who.at && gridOf(game, mapOf(game, at)).distance(at, who.at) <= 1)
    : [];
  const things = says(order, /^(it|its|thing)$/) ? pool.filter(({ side }) => side === 'zombie') : [];
  return equally(
    isRepeat(order) && lastNamed
      ? [lastNamed]
      : hinted.length > 0
        ? hinted
        : namesIn([upon, things].find(({ length }) => length > 0) ?? pool),
  );
}

function friendsMeant(reading: Reading, key: string): Candidate[] {
  const { game, who, order, lastNamed } = reading;
  const canBeSelf = key === 'patient';
  const [mention] = [
    ...mentions(order, 'friend'),
    ...mentions(order, 'foe', ...(canBeSelf ? (['self'] as const) : [])),
  ];
  if (canBeSelf && says(order, REFLEXIVES) && !(mention && says(order, /^own$/))) return equally([who.name]);
  if (canBeSelf && !mention && says(order, /^me$/)) return equally([who.name]);
  if (mention) {
    const named = namesOf(mention, 'friend', 'foe', 'self');
    const living = named.filter((name) => findNamed(game, 'character', name)?.life !== 'dead');
    return equally(living.length > 0 ? living : named);
  }
  const hinted = order.hints.flatMap((hint) => namesOf(hint, 'friend'));
  const friends = namesIn(inSight(reading).filter(({ side }) => side === 'player'));
  if (says(order, /^(him|her|his|them|their)$/) && hinted.length > 0) return equally(hinted.slice(0, 1));
  if (isRepeat(order) && lastNamed) return equally([lastNamed]);
  if (says(order, /^the$/) && says(order, /^(injured|wounded|hurt)$/)) return equally(friends);
  if (namesAStranger(reading) && !says(order, /^(wounds?|cuts?|bleeding|gash|injury)$/))
    throw new Unclear('Who is meant?', key, friends);
  const isAnother = says(order, /^(him|them)$/) || order.tokens.at(-1)?.word === 'her';
  if (!canBeSelf || isAnother) return equally(hinted.length > 0 ? hinted : friends);
  return equally([who.name, ...(says(order, /^my$/) ? [] : hinted)]);
}

export function peopleMeant(reading: Reading, key: string): Candidate[] {
  return isHostile(reading.order) ? foesMeant(reading, key) : friendsMeant(reading, key);
}

/** Those who go together, with the player's own character first. */
export function groupMeant({ game, who, order }: Reading): string[] {
  const withThem = mentions(order, 'friend').filter(({ lead }) => lead === 'with');
  const named = [...(order.company ?? []), ...withThem].flatMap((one) => namesOf(one, 'friend'));
  const here = namesIn(partyOf(game).filter((one) => !one.hidden && samePlace(one.at, who.at)));
  const others =
    named.length === 0 && order.company ? here : named.filter((name) => order.company || here.includes(name));
  return [...new Set([who.name, ...others])];
}
