import type { Cell } from '#shared/grid/cell.ts';
import { cellName, parseCell, sameCell } from '#shared/grid/cell.ts';
import { isA, isConcrete, isMove, mentions, says } from '../../formats/replies/clause.ts';
import { textOf } from '../../formats/replies/words.ts';
import type { Plan } from './plan.ts';
import { realPlaceMeant } from './real-places.ts';
import { namesOf, type Order } from './vocabulary.ts';
import { cellsMeant, hordesSeen, landmarkOf, legEnds, placeNamed, stagesTowards } from './whereabouts.ts';

/** Plans a move that is part of another order. */
type Move = (order: Order) => void;

/** Plans the moves that an order takes for granted, and answers with what is left of it. */
export function approach(plan: Plan, order: Order, faces: number[], move: Move): Order {
  const [from, { at }] = [plan.start.at, plan.who];
  const isBack =
    says(order, /^back$/) &&
    !isConcrete(order) &&
    order.names.length === 0 &&
    plan.done.filter((one) => isMove(one.order)).length === 1;
  if (isMove(order) && isBack && order.verb?.stride && from && at && !sameCell(from, at))
    return { ...order, cells: [cellName(from)] };
  if (isMove(order)) return order.verb?.stride ? travel(plan, goVia(order, move), faces) : order;
  const hasArrived = at && order.cells.join() === cellName(at) && plan.done.some((one) => isMove(one.order));
  if (hasArrived && order.verb?.seeks) return { ...order, cells: [] };
  const landmark = landmarkOf(plan.reading(order));
  // What cannot be hunted from here is gone to.
  const isOutOfReach =
    order.verb?.seeks && order.cells.length > 0 && plan.moveWording?.stride && plan.best(order)?.attempt.problem;
  if (!at || !order.verb || !(order.verb.isDoneThere || isOutOfReach)) return order;
  const isElsewhere =
    order.cells.length > 0
      ? !order.cells.includes(cellName(at))
      : order.legs.length > 0 ||
        (landmark &&
          isA(landmark, 'place') &&
          !placeNamed(plan.reading(order), landmark).some((one) => cellName(one) === cellName(at)));
  const takesPlace = landmark && plan.specs(order.verb.verbs).some(({ params }) => 'place' in params);
  const place = takesPlace && realPlaceMeant(plan.trial.game, plan.who, namesOf(landmark, 'place'))?.name;
  const there = {
    ...order,
    ...(place && { verb: { ...order.verb, args: { ...order.verb.args, place } } }),
    cells: [],
    legs: [],
    names: order.names.filter((name) => !isA(name, 'place', 'ground')),
  };
  // In "crouch behind the crate at B6" the cell is the crate's.
  const isOfCover = /\bbehind .* at [a-z]+\d/.test(textOf(order.tokens));
  if (isOfCover && !plan.best(there)?.attempt.problem) return there;
  if (
    !isElsewhere &&
    !(landmark && plan.best(there)?.attempt.problem && plan.apLeft > 0 && !plan.steps.some(({ line }) => line))
  )
    return there;
  const verb = plan.moveWording;
  move({ ...order, verb, names: mentions(order, 'place', 'ground'), faces: [], times: undefined, ap: undefined });
  return faces.length > 0 && verb?.rolls ? { ...there, strays: faces.map(String) } : there;
}

/** Plans the way as far as the cell in "via F3", and answers with the rest of it. */
function goVia(order: Order, move: Move): Order {
  const { tokens, cells } = order;

  const via = tokens
    .find(({ kind }, index) => kind === 'cell' && /^(via|through)$/.test(tokens[index - 1]?.word ?? ''))
    ?.word.toUpperCase();
  if (!via || !cells.includes(via) || cells.length + mentions(order, 'place').length < 2) return order;
  move({
    ...order,
    tokens: tokens.filter(({ word }) => !/^(via|through)$/.test(word)),
    cells: [via],
    legs: [],
    names: mentions(order, 'friend'),
    faces: [],
  });
  return { ...order, cells: cells.filter((cell) => cell !== via) };
}

/** Where a move is one square, a longer way is several. The last of them is left to be played. */
function travel(plan: Plan, order: Order, faces: number[]): Order {
  const reading = plan.reading(order);
  const goals = cellsMeant(reading, 'to');
  const goal = goals.length === 1 ? parseCell(goals[0]?.value ?? '') : undefined;
  if (!goal || order.times || order.strays.length > 0) return order;
  const turns = order.legs.length > 1 && order.cells.length === 0 ? legEnds(reading).slice(0, -1) : [];
  const to = (cell: Cell): Order => ({ ...order, cells: [cellName(cell)], legs: [], origins: [] });
  const isOpen = (cell: Cell): boolean => !plan.best(to(cell))?.attempt.problem;
  const hordes = hordesSeen(reading);
  const riskOf = (cell: Cell): number =>
    hordes.some((one) => sameCell(one, cell)) ? Number.MAX_SAFE_INTEGER : (plan.best(to(cell))?.attempt.risk ?? 0);
  for (const end of [...turns, goal]) {
    for (let from = plan.who.at; from && !sameCell(from, end); from = plan.who.at) {
      const [next, other] = stagesTowards(from, end, isOpen).sort((a, b) => riskOf(a) - riskOf(b));
      if (!next || (end === goal && sameCell(next, goal)))
        return from === reading.who.at && turns.length === 0 ? order : to(end);

      const tried = plan.best(to(next), faces);
      const remark = other && `They gave no route. The way by ${cellName(other)} is no safer.`;
      if (!tried || plan.addStep(order, { ...tried, remark }, faces).broken) return to(end);
    }
  }
  return to(goal);
}
