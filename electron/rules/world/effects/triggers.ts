// What effects do when their moment comes.

import type { Game, RuleContext } from '#engine/context.ts';
import { governingRuleSet, modulesOf, recordOf } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { aside, say } from '#engine/say.ts';
import type { Targets } from '#engine/targets.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Consequence } from '#shared/model/kinds/effect.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character, Effect } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import { someOf } from '#shared/words.ts';
import { figures, figuresAt, isBeside, placesAround } from '../board/board.ts';
import { roomNear } from '../board/room.ts';
import { leaveOnGround, makeNoise } from '../characters/characters.ts';
import { effectsOn, hasEffects } from '../characters/effects.ts';
import type { Moment } from '../characters/hooks.ts';
import { describeGoods, gain } from '../characters/packs.ts';
import { rollTable } from '../library/tables.ts';
import { recruitFrom } from '../roster/recruiting.ts';
import { inPrivate, vision } from '../vision/vision.ts';
import { applyEffect, liftEffect } from './applying.ts';
import { deal } from './harm.ts';

const LONGEST_CHAIN = 12;
const MOST_IN_A_CHAIN = 2000;

/** The effects that are firing in one command, outermost first, and how many the outermost has set off. */
const chains = new WeakMap<RuleContext, { firing: Effect[]; count: number }>();

function targetsOf(game: Game, aim: Consequence['aim'], { self, others = [], places }: Moment): Targets {
  const { at } = self;
  const living = (characters: readonly Character[]): Targets => ({
    characters: characters.filter(({ life }) => life !== 'dead'),
  });
  if (aim === 'self' || aim === 'other') return living(aim === 'self' ? [self] : others);
  if (!at) return living(aim === 'here' ? [self] : []);
  if (aim === 'here') return living(figuresAt(game, at));
  if (aim === 'ground') {
    const ground = places ?? [others[0]?.at ?? at];
    return { characters: ground.flatMap((place) => figuresAt(game, place)), places: ground };
  }
  const near = [at, ...placesAround(game, at)].filter((place) => isBeside(game, at, place));
  return living(
    near
      .flatMap((place) => figuresAt(game, place))
      .filter(({ id }) => id !== self.id)
      .sort(byRank),
  );
}

function carryOut(
  context: RuleContext,
  effect: Effect,
  { verb, aim, of = '', text = '1', lasts }: Consequence,
  moment: Moment,
): void {
  const { self } = moment;
  const targets = targetsOf(context, aim, moment);
  const { characters } = targets;
  const cause = effect.secret || self.hidden ? aside(` (${effect.name})`) : [` (${effect.name})`];
  const place = targets.places?.[0] ?? (aim === 'other' ? moment.others?.[0] : self)?.at;
  const hearers = vision(context).sees(self) ? 'players' : 'gm';
  switch (verb) {
    case 'hurt':
    case 'mend':
      return void deal(context, characters, {
        verb,
        amount: text,
        secret: effect.secret,
        by: aim === 'self' ? undefined : self,
        cause,
      });
    case 'apply':
      return void applyEffect(context, recordOf(context, 'effect', of), targets, lasts, cause);
    case 'lift':
      return void liftEffect(context, recordOf(context, 'effect', of), targets, cause);
    case 'draw':
      for (const one of characters)
        rollTable(context, one, recordOf(context, 'table', of), effect.secret || one.side !== 'player');
      return;
    case 'give':
      for (const one of characters) {
        gain(context, one, { [of]: Number(text) });
        context.tell(
          inPrivate(one),
          'give',
          say`${one} gets ${describeGoods(context, { [of]: Number(text) })}${cause}`,
        );
      }
      // The dead drop it, and so does whatever is aimed at bare ground.
      if (characters.length === 0 && place && aim !== 'near')
        leaveOnGround(context, self, place, { [of]: Number(text) });
      return;
    case 'recruit': {
      const room = place ? roomNear(context, place, Number(text)).length : 0;
      if (place && room > 0) recruitFrom(context, recordOf(context, 'template', of), room, place);
      return;
    }
    case 'ignite':
      for (const one of characters)
        if (modulesOf(context).some(({ ignite }) => ignite?.(one)))
          context.tell('players', 'fire', say`${one} catches fire${cause}`);
      return;
    case 'story':
      return void context.tell(effect.secret ? 'secret' : hearers, 'story', [text]);
    case 'noise':
      context.tell(effect.secret ? 'secret' : hearers, 'noise', say`A noise goes up by ${self}${cause}`);
      if (place) makeNoise(context, place, Number(text));
  }
}

function comesUp(context: RuleContext, { name, chance, secret }: Effect, self: Character): boolean {
  if (!chance) return true;
  const { passed } = context.roll({
    label: name,
    by: self,
    sides: chance.sides,
    atLeast: chance.on,
    secret,
    isFixed: true,
  });
  context.tell(
    secret ? 'secret' : 'players',
    passed ? 'effect' : 'nothing',
    say`${self}: ${name} ${passed ? 'takes hold' : 'does nothing'}`,
  );
  return passed === true;
}

function fire(context: RuleContext, effect: Effect, moment: Moment): void {
  const chain = chains.get(context) ?? { firing: [], count: 0 };
  chains.set(context, chain);
  if (chain.firing.some(({ id }) => id === effect.id)) return;
  chain.count = chain.firing.length === 0 ? 1 : chain.count + 1;
  if (chain.firing.length >= LONGEST_CHAIN || chain.count > MOST_IN_A_CHAIN)
    throw new InvalidInput(
      `${someOf(chain.firing.map(({ name }) => name))} set off too many other effects. Edit one of them in the Library.`,
    );
  if (!comesUp(context, effect, moment.self)) return;
  // An item that is used on someone else, and says nothing of "the other", does for them what it would for its bearer.
  const isTurnedOver = moment.when === 'use' && !effect.consequences.some(({ aim }) => aim === 'other');
  chain.firing.push(effect);
  for (const consequence of effect.consequences)
    carryOut(
      context,
      effect,
      consequence,
      isTurnedOver ? { ...moment, self: moment.others?.[0] ?? moment.self } : moment,
    );
  chain.firing.pop();
}

/** Zones fire as a way crosses into them. A map's effects fire on arrival, and a character's own at each move. */
function entered(game: Game, self: Character, route: readonly Place[]): Effect[] {
  const zonesAt = (place: Place | undefined): string[] =>
    (place && game.peek('site', siteId(place))?.effects?.map(({ id }) => id)) ?? [];
  const isArrival = route.length === 1;
  const zones = route.flatMap((place, step) =>
    step > 0 || isArrival ? zonesAt(place).filter((id) => !zonesAt(route[step - 1]).includes(id)) : [],
  );
  const others = effectsOn(game, self).flatMap(({ effect, from }) =>
    from === 'zone' || (from === 'map' && !isArrival) ? [] : effect.id,
  );
  return [...new Set([...zones, ...others])].flatMap((id) => game.peek('effect', id) ?? []);
}

function candidates(game: Game, { when, self, item, places = [] }: Moment): Effect[] {
  if (when === 'enter') return entered(game, self, places);
  if (when === 'use') return (item?.effects ?? []).flatMap(({ id }) => game.peek('effect', id) ?? []);
  return effectsOn(game, self, item).map(({ effect }) => effect);
}

export function fireTriggers(context: RuleContext, moment: Moment): void {
  if (!hasEffects(context)) return;
  const own = moment.when === 'enter' ? { ...moment, places: undefined } : moment;
  for (const effect of candidates(context, moment))
    if (
      effect.when.includes(moment.when) &&
      (moment.self.life !== 'dead' || moment.when === 'death' || moment.when === 'hit')
    )
      fire(context, effect, own);
}

export function fireAtEndOfTurn(context: RuleContext, ruleSet: RuleSet): void {
  if (!context.some('effect', ({ when }) => when.includes('turn'))) return;
  const isDue = (one: Character): boolean =>
    effectsOn(context, one).some(({ effect }) => effect.when.includes('turn')) &&
    governingRuleSet(context, one) === ruleSet;
  for (const self of figures(context, isDue)) fireTriggers(context, { when: 'turn', self });
}
