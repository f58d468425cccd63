// Turns one order into steps: as many as it asks for, each with its own dice.

import { findNamed } from '#engine/lookup.ts';
import type { Command } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Step } from '#shared/views/posts.ts';
import { listOf } from '#shared/words.ts';
import { countIn } from '#world/characters/packs.ts';
import { armsOf, follows, isAlike, isHostile, isMove, isRepeat, mentions, says } from '../../formats/replies/clause.ts';
import { triesOf } from '../../formats/replies/dice.ts';
import { RANK } from '../../formats/replies/passages.ts';
import { approach } from './approach.ts';
import { leftoverIn } from './leftovers.ts';
import { amountMeant, itemMeant } from './meanings.ts';
import { AS_READ, lineOf, PASS_OVER, type Plan } from './plan.ts';
import type { Tried } from './ranking.ts';
import { namesOf, type Order, Unclear } from './vocabulary.ts';

const CHRISTENING =
  /\b(?:[Cc]all|[Nn]am|[Dd]ub|[Cc]hristen)\w* (?:it|(?:this|the) \p{Ll}+) [*"“']*(\p{Lu}[\p{L}\d']*(?: \p{Lu}[\p{L}\d']*){0,4})(?<!')/u;
const MOST_TIMES = 20;

/** "Eat 2 food" is two meals, since eating has no count of its own. */
export function timesOf(plan: Plan, order: Order): number {
  const [spec] = plan.specs(order.verb?.verbs);
  const isCounted = (spec && 'count' in spec.params) || order.verb?.seeks || isMove(order);
  const times = order.times ?? (isCounted ? undefined : amountMeant(plan.reading(order))) ?? 1;
  const isRepeatable = !isMove(order) && (order.verb?.rolls || order.verb?.uses);
  return Number.isFinite(times) || isRepeatable ? times : 1;
}

/** With `isChecked`, anything that its command leaves unexplained is a question. */
export function play(plan: Plan, given: Order, isChecked: boolean): void {
  const isElsewhere = given.cells.some((cell) => plan.who.at && cell !== cellName(plan.who.at));
  const isOfFoe = mentions(given, 'foe').length > 0 && plan.done.length === 0;
  if (given.verb?.verbs.length === 0 && (isElsewhere || isOfFoe))
    throw new Unclear('This may ask for more than waiting.');
  if (isChecked && given.verb?.standing && mentions(given, 'friend').some(({ lead }) => lead === 'for'))
    throw new Unclear('This seems to be about what someone else does too.');
  if (defends(plan, given)) return;
  if (isDoneAlready(plan, given)) {
    if (given.verb?.verbs[0] === 'take') plan.readied.push(given);
    return;
  }
  const tries = triesOf(given);
  const first = plan.steps.length;
  let faces = tries.shift() ?? [];
  const order = approach(plan, christened(plan, given), faces, (move) => play(plan, move, false));
  // Any other order that the rules refuse is shown, "if I can" or not.
  const isOptional = order.ifAble && plan.done.some((one) => isAlike(one.order, order) || isHostile(order));
  const [all, apBefore] = [[...faces], plan.apLeft];
  let times = timesOf(plan, order);
  for (let time = 0; time < Math.min(times, MOST_TIMES); time++) {
    const tried = plan.best(order, faces);
    const isOpen = !Number.isFinite(times) || says(order, /^barrels$/);
    if (!tried || (tried.attempt.problem && (isOptional || (time > 0 && isOpen)))) break;
    if (tried.attempt.problem && time === 0 && isOnlyTold(plan, order, tried.command)) break;
    const leftover = isChecked && time === 0 ? leftoverIn(plan.reading(order), tried.command) : undefined;
    if (leftover) throw new Unclear(leftover, AS_READ);
    const isOneEach =
      times > 1 &&
      all.length === times &&
      order.faces.length === times &&
      order.faces.every(({ role }) => !role || role === 'attack') &&
      (order.faces.at(-1)?.role === 'attack' || (isHostile(order) ? times > 2 : order.verb?.seeks));
    if (time === 0 && isOneEach) tries.push(...faces.splice(1).map((face) => [face]));
    const step = plan.addStep(order, isOneEach ? (plan.best(order, faces) ?? tried) : tried, faces);
    if (time === 0 && times > 1 && all.length === times && tries.length === 0)
      Object.assign(step, oneDieEach(all, tried));
    if (time === 0) times = timesPaidFor(plan, order, apBefore) ?? times;
    // A miss leaves its damage die unused.
    if (order.faces.some(({ role }) => role === 'damage') && faces.length === 1) faces = [];
    if (faces.length === 0) faces = tries.shift() ?? [];
    else if (tries.length > 0) break;
  }
  plan.hasStatedCost ||= order.ap !== undefined;
  const spare = [...faces, ...tries.flat()];
  if (plan.steps.slice(first).some(({ broken }) => broken)) return;
  if (spare.length > 0 && !order.ifAble)
    plan.ask(order, `No die is left for ${listOf(spare.map(String))}.`, [PASS_OVER]);
  if (Number.isFinite(times) && times > MOST_TIMES) plan.ask(order, `Only the first ${MOST_TIMES} are planned.`);
}

/** A refused order is story where it only tells the last step again, or is a figure of speech such as "keeps his head down". */
function isOnlyTold(plan: Plan, order: Order, { verb, args }: Command): boolean {
  const [last, { at }] = [plan.done.at(-1), plan.who];
  // "To the diner. Move there and search" is one move.
  if (last && isMove(last.order) && isMove(order) && at && args.to === cellName(at) && order.faces.length === 0)
    return true;
  if (/^(ke(ep|pt)|stay)\w* .*(low|down)$/.test(order.said?.word ?? '') && (last || order.rank === RANK.prose))
    return true;
  if (!last || order.times || order.faces.length > 0 || isRepeat(order) || order.cells.length > 0) return false;
  return (
    last.command.verb === verb &&
    !order.verb?.objects &&
    !order.verb?.rolls &&
    !order.verb?.uses &&
    !order.joins.includes('then')
  );
}

/** "Call it Sanctuary" names what the order makes. */
function christened(plan: Plan, order: Order): Order {
  const { verb } = order;
  const [, name] = (plan.specs(verb?.verbs)[0]?.params.name && CHRISTENING.exec(plan.reply)) || [];
  return verb && name ? { ...order, verb: { ...verb, args: { ...verb.args, name: name.trim() } } } : order;
}

/** "2 AP on the bandit" is two attacks, unless it is what the whole plan comes to. */
function timesPaidFor(plan: Plan, order: Order, apBefore: number): number | undefined {
  const { ap, times, verb, tokens } = order;
  const cost = apBefore - plan.apLeft;
  // "East for all three AP".
  const [leg, turn] = order.legs;
  if (ap && cost === 1 && verb?.stride && leg && !leg.far && !turn && order.cells.length + order.names.length === 0)
    return ap;
  if (!ap || times || cost <= 0 || ap % cost !== 0 || !(isHostile(order) || verb?.seeks)) return undefined;
  const trails =
    tokens.findLast(({ kind }) => kind !== 'face')?.kind === 'cost' &&
    !tokens.some(({ word }) => /^(with|using|spend\w*|for|last|remaining)\b/.test(word));
  return trails && !plan.hasStatedCost && ap === plan.apAtFirst - plan.apLeft ? undefined : ap / cost;
}

/** With a horde on their square, the weapon that they choose is for its round. */
function defends(plan: Plan, order: Order): boolean {
  const [{ at, name }, weapon, [spec]] = [
    plan.who,
    armsOf(order)
      .flatMap((one) => namesOf(one, 'weapon'))
      .at(-1) ?? itemMeant(order),
    plan.specs(['defend']),
  ];
  const isMet =
    isHostile(order) &&
    order.legs.length === 0 &&
    order.cells.every((cell) => at && cell === cellName(at)) &&
    !order.times &&
    order.faces.length === 0;
  if (!(order.verb?.verbs[0] === 'equip' || isMet) || !at || !weapon || !spec) return false;
  const command: Command = { verb: spec.verb, args: { cell: cellName(at) }, fields: [[name, weapon]] };
  const attempt = plan.trial.attempt(plan.who, command, []);
  if (!attempt.problem) plan.addStep(order, { spec, command, attempt, weight: 0 }, []);
  return !attempt.problem;
}

/** Drawing the weapon that is in hand, or getting out what they carry, needs no action. */
function isDoneAlready(plan: Plan, order: Order): boolean {
  const [verb] = order.verb?.verbs ?? [];
  // "Hunt at F5, so go there first" is one move.
  const { at } = plan.who;
  if (
    isMove(order) &&
    at &&
    order.cells.join() === cellName(at) &&
    order.faces.length === 0 &&
    plan.done.some((one) => isMove(one.order))
  )
    return true;
  const item = findNamed(plan.trial.game, 'item', itemMeant(order) ?? '');
  // "Barricade the door, use my wood".
  if (verb === 'use' && item && plan.done.at(-1)?.order.verb?.uses === item.id && !follows(order)) return true;
  if (!item || countIn(plan.who.pack, item.id) === 0 || order.names.length > 1) return false;
  if (verb === 'equip') return item.id === plan.who.inHand;
  return (
    verb === 'take' &&
    order.cells.length + order.origins.length === 0 &&
    !item.weapon &&
    !says(order, /^from$/) &&
    plan.best(order)?.attempt.problem !== undefined
  );
}

/** "Twice, rolled 7 and 15" gives both dice to the first try. This says so, and offers the other reading. */
function oneDieEach(faces: number[], { spec, command, attempt }: Tried): Partial<Step> {
  if (attempt.problem || attempt.taken < 2) return {};
  const lines = faces.map((face) => lineOf(spec, command, [face], true));
  return {
    remark: `${listOf(faces.map(String))} are taken in the order that the rules ask for dice.`,
    options: [
      {
        label: 'One for each try instead',
        spans: Math.min(faces.length, MOST_TIMES),
        lines: lines.slice(0, MOST_TIMES),
      },
    ],
  };
}
