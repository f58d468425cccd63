// The net under the whole reply: what the player's own words name, and no step of the plan uses, is asked about.

import type { Game } from '#engine/context.ts';
import { findNamed } from '#engine/lookup.ts';
import type { Command } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { listOf, quoted } from '#shared/words.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import type { Wording } from '#world/characters/wordings.ts';
import { deedOf, follows, isA, isHostile, type Mention, mentions } from '../../formats/replies/clause.ts';
import { FOES, SMALL_WORDS } from '../../formats/replies/lexicon.ts';
import type { Passed } from '../../formats/replies/passed-over.ts';
import { type Order, wordingsOf } from './vocabulary.ts';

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
      isHostile(order) && !args.with ? weaponInHand(game, who)?.name : undefined,
      ...mentions(order, 'place').flatMap(({ meanings }) => meanings.map(({ name }) => name)),
      ...[findNamed(game, 'character', args.target ?? '')?.at].map((at) => (at ? cellName(at) : undefined)),
    ]),
  );
}

/** Why a phrase that gave no order may have been one. */
export function unusedIn({ clause, standing }: Passed<Wording>, plan: Planned): string | undefined {
  const used = usedBy(plan);
  const isUsed = ({ meanings }: Mention): boolean => meanings.some(({ name }) => used.has(name));
  const named = mentions(clause, 'foe', 'friend', 'item', 'weapon', 'recipe', 'place').filter(
    (one) => !one.describes && !isA(one, 'ground'),
  );
  const about = (words: string[], what: string): string | undefined =>
    words.length > 0 ? `${what} ${listOf([...new Set(words)].map(quoted))}.` : undefined;
  if (standing === 'amending') return 'This may change what was ordered.';
  if (standing === 'denied') {
    const isAfter = plan.done.some(({ order }) => order.sentence <= clause.sentence);
    const cells = isAfter ? clause.cells.filter((cell) => used.has(cell)) : [];
    const barred = isAfter && named.every(isUsed) ? named.filter((one) => !isA(one, 'friend', 'place')) : [];
    return about([...cells, ...barred.map(({ word }) => word)], 'This says no, but the plan uses');
  }
  const hasAttack = plan.done.some(({ order }) => isHostile(order));
  const isHail = (one: Mention): boolean =>
    isA(one, 'friend') && (!deedOf(clause) || standing === 'told') && one.lead !== 'to' && clause.tokens.length < 3;
  const isPlanned = ({ verb }: { verb: Wording }): boolean =>
    verb.verbs.length === 0 || plan.done.some(({ command }) => verb.verbs.includes(command.verb));
  const deed = deedOf(clause);
  const isBrief = clause.loose.filter((word) => !SMALL_WORDS.has(word)).length <= 1;
  const isAction =
    deed?.senses &&
    !named.some(isUsed) &&
    !deed.senses.some(isPlanned) &&
    standing !== 'told' &&
    (clause.verb ||
      (isBrief && (standing === 'next' || (deed === clause.tokens[0] && deed.senses.some(({ isBase }) => isBase)))));
  const choices = wordingsOf(plan.game, plan.who).flatMap(({ flags = {}, cues }) =>
    cues ? Object.values(flags).join(' ').split(' ') : [],
  );
  // A gift and a choice of work cost no AP.
  const isFree =
    clause.loose.some((word) => choices.includes(word)) ||
    (named.some((one) => isA(one, 'friend')) && named.some((one) => isA(one, 'item', 'weapon')));
  if (standing === 'told' && !plan.hasApLeft && !isFree) return undefined;
  const unused = [
    ...named.filter((one) => !isUsed(one) && !isHail(one)).map(({ word }) => word),
    ...(!deed && follows(clause) && plan.hasApLeft ? clause.loose.filter((word) => word === 'back') : []),
    ...clause.loose.filter((word) => word === 'we' && !deed),
    ...clause.loose.filter(
      (word) =>
        /^(door|window)$/.test(word) &&
        standing !== 'told' &&
        !plan.done.some(({ order }) => order.tokens.some((one) => one.word.includes(word))),
    ),
    ...clause.loose.filter(
      (word) => choices.includes(word) && !used.has(word) && !plan.done.some(({ order }) => order.loose.includes(word)),
    ),
    ...(deed || clause.joins.includes('|') ? [] : clause.strays),
    ...clause.cells.filter((cell) => !used.has(cell) && !(plan.who.at && cell === cellName(plan.who.at))),
    ...clause.loose.filter((word) => FOES.has(word) && !/^(one|thing|man|guys)$/.test(word) && !hasAttack && deed),
    ...clause.loose.filter(
      (word) =>
        (/^(north|south|east|west)/.test(word) && standing !== 'told') ||
        (clause.legs.some(({ far }) => far) && /^(north|south|east|west|left|right|up|down)/.test(word)),
    ),
    ...(standing === 'told' && !isBrief
      ? []
      : clause.tokens
          .filter(
            ({ kind, word }) =>
              kind === 'times' ||
              kind === 'face' ||
              kind === 'endless' ||
              (kind === 'number' && clause.times) ||
              (word === 'again' && plan.hasApLeft && (deed || follows(clause) || standing !== 'told')),
          )
          .map(({ word }) => word)),
    ...(deed && (isAction || (standing === 'next' && plan.hasApLeft)) ? [deed.word] : []),
  ];
  return about(unused, 'The plan makes no use of');
}
