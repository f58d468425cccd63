// Putting effects on characters, cells and maps, and taking them off.

import type { Game, Hearers, RuleContext } from '#engine/context.ts';
import { clockOf, governingRuleSet, recordOf, turnOf } from '#engine/in-force.ts';
import type { RuleSet, ScheduledEvent } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import type { Words } from '#engine/say.ts';
import { names, say } from '#engine/say.ts';
import type { Targets } from '#engine/targets.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import { spanLeft, spanText } from '#shared/model/effects.ts';
import type { Ending, Held } from '#shared/model/kinds/effect.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, Effect, GameMap, Records } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import { countOf, listOf } from '#shared/words.ts';
import { editSite } from '../board/board.ts';
import type { Bearer } from '../characters/effects.ts';
import { dropEffects, hasEffects, holdEffect } from '../characters/effects.ts';
import { vision } from '../vision/vision.ts';

/** Each cell of a zone is a record. */
const LARGEST_ZONE = 5000;

function hearersOf(effect: Effect, open: Hearers = 'players'): Hearers {
  return effect.secret ? 'secret' : open;
}

/** Players hear of the cells that they see, and not of how far it reaches beyond. */
function tellOfCells(
  context: RuleContext,
  effect: Effect,
  places: readonly Place[],
  words: (where: string) => Words,
): void {
  const where = (some: readonly Place[]): string =>
    some.length > 2 ? countOf(some.length, 'cell') : listOf(some.map(cellName));
  for (const [isSeen, some] of Map.groupBy(places, (place) => !effect.secret && vision(context).seesPlace(place)))
    context.tell(hearersOf(effect, isSeen ? 'players' : 'gm'), 'effect', words(where(some)));
}

function mapHearers(game: Game, effect: Effect, map: GameMap): Hearers {
  return hearersOf(effect, vision(game).knowsMap(map.id) ? 'players' : 'gm');
}

/** `cause` ends the sentence. */
export function applyEffect(
  context: RuleContext,
  effect: Effect,
  { characters, places, map }: Targets,
  span = effect.lasts,
  cause: Words = [],
): void {
  const lasting = say`${span ? ` for ${spanText(span)}` : ''}${cause}`;
  if (map) {
    holdEffect(context, map, effect, map.ruleSet, span);
    context.tell(mapHearers(context, effect, map), 'effect', say`All of ${map.name} has ${effect.name}${lasting}`);
  } else if (places) {
    if (places.length > LARGEST_ZONE)
      throw new InvalidInput(
        `A zone is at most ${LARGEST_ZONE.toLocaleString('en')} cells at a time. For more, put it on the whole map.`,
      );
    for (const place of places)
      editSite(context, place, (site) => holdEffect(context, site, effect, mapOf(context, place).ruleSet, span));
    tellOfCells(context, effect, places, (where) => say`${effect.name} covers ${where}${lasting}`);
  } else if (characters.length > 0) {
    for (const one of characters) holdEffect(context, one, effect, governingRuleSet(context, one).id, span);
    context.tell(hearersOf(effect), 'effect', say`${names(characters, ['is', 'are'])} ${effect.name}${lasting}`);
  }
}

/** Answers whether any of them had it. */
export function liftEffect(
  context: RuleContext,
  effect: Effect,
  { characters, places, map }: Targets,
  cause: Words = [],
): boolean {
  const drop = (bearer: Bearer): boolean => dropEffects(bearer, ({ id }) => id === effect.id).length > 0;
  if (map) {
    const had = drop(map);
    if (had)
      context.tell(mapHearers(context, effect, map), 'effect', say`${effect.name} is over on ${map.name}${cause}`);
    return had;
  }
  if (places) {
    const covered = places.filter((place) =>
      context.peek('site', siteId(place))?.effects?.some(({ id }) => id === effect.id),
    );
    for (const place of covered) editSite(context, place, drop);
    tellOfCells(context, effect, covered, (where) => say`${effect.name} is gone from ${where}${cause}`);
    return covered.length > 0;
  }
  const freed = characters.filter(drop);
  if (freed.length > 0)
    context.tell(hearersOf(effect), 'effect', say`${names(freed, ['is', 'are'])} no longer ${effect.name}${cause}`);
  return freed.length > 0;
}

/** Lifts every effect whose end has come. */
function wearOff(context: RuleContext, isOver: (ends: Ending) => boolean): void {
  const over = ({ effects = [] }: Readonly<Bearer>): Held[] => effects.filter(({ ends }) => ends && isOver(ends));
  const bearers = <K extends 'character' | 'site' | 'map'>(kind: K): [Effect, Records[K][]][] => {
    const held = context
      .all(kind, (one) => over(one).length > 0)
      .flatMap((one) => over(one).map(({ id }) => ({ id, one })));
    return [...Map.groupBy(held, ({ id }) => id)].map(([id, all]) => [
      recordOf(context, 'effect', id),
      all.map(({ one }) => one),
    ]);
  };
  for (const [effect, characters] of bearers('character'))
    liftEffect(context, effect, { characters: characters.sort(byRank) });
  for (const [effect, sites] of bearers('site'))
    liftEffect(context, effect, { characters: [], places: sites.map(({ at }) => at) });
  for (const [effect, maps] of bearers('map'))
    for (const map of maps) liftEffect(context, effect, { characters: [], map });
}

/** Turns are those of the bearer's own map, so the count of someone who has changed games goes over to the new one. */
export function countTurn(context: RuleContext, { id: rules }: RuleSet): void {
  const isStray = (one: Readonly<Character>, { ends }: Held): boolean =>
    ends !== undefined && 'rules' in ends && ends.rules !== governingRuleSet(context, one).id;
  for (const one of context.all('character', (own) => own.effects?.some((held) => isStray(own, held)) ?? false))
    for (const held of one.effects ?? []) {
      const [left, own] = [held.ends && spanLeft(held.ends, clockOf(context)), governingRuleSet(context, one).id];
      if (left && 'turns' in left) held.ends = { rules: own, turn: turnOf(context, own) + left.turns };
    }
  const next = turnOf(context, rules) + 1;
  wearOff(context, (ends) => 'rules' in ends && ends.rules === rules && ends.turn <= next);
}

export function effectsDue(game: Game): ScheduledEvent[] {
  const due = new Map<string, ScheduledEvent>();
  for (const kind of hasEffects(game) ? (['character', 'site', 'map'] as const) : []) {
    for (const bearer of game.look(kind, ({ effects }) => effects !== undefined)) {
      for (const { id, ends } of bearer.effects ?? []) {
        if (!ends || !('seconds' in ends)) continue;
        const [{ name, secret }, at] = [recordOf(game, 'effect', id), ends.seconds];
        const run = (context: RuleContext): void => wearOff(context, (one) => 'seconds' in one && one.seconds <= at);
        // Whatever players are told of it moves their clock by itself.
        due.set(`${id} ${at}`, { at, label: `${name} wears off`, secret, unnoticed: true, stops: false, run });
      }
    }
  }
  return [...due.values()];
}
