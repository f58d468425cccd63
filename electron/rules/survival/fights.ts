// Fights, their rounds, and the one action that each has in a round.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import type { Character, GameMap } from '#shared/model/records.ts';
import { extraAp } from '#world/characters/acting.ts';
import { requireAble } from '#world/characters/characters.ts';
import { BODY } from './body.ts';
import { SURVIVAL } from './gear.ts';

/** A map has this block only while a fight is on. */
export const FIGHT = defineBlock(SURVIVAL, z.strictObject({ fight: z.boolean() }), () => ({ fight: false }));

export function isFighting(game: Game, { at }: Character): boolean {
  return at !== null && FIGHT.of(game.get('map', at.map)).fight;
}

export function actionText(game: Game, character: Character): string {
  return isFighting(game, character) ? 'the action' : '';
}

export function actionsLeft(game: Game, character: Character): number {
  const { acted, extras = 0 } = BODY.of(character);
  return acted ? 0 : Math.max(0, 1 + extraAp(game, character) - extras);
}

/** Outside a fight there are no rounds, and nothing is spent. */
export function spendAction(context: RuleContext, character: Character): void {
  if (!isFighting(context, character)) return;
  const body = BODY.edit(character);
  context.charge('the action');
  const left = actionsLeft(context, character);
  context.require(left > 0, `${character.name} has no action left this round.`);
  if (left > 1) body.extras = (body.extras ?? 0) + 1;
  else body.acted = true;
}

export function act(context: RuleContext, character: Character): void {
  requireAble(context, character);
  spendAction(context, character);
}

export function stagger(context: RuleContext, character: Character): string {
  if (!isFighting(context, character)) return '';
  const body = BODY.edit(character);
  const round = body.acted ? 'next' : 'this';
  Object.assign(body, { acted: true, staggered: body.staggered || body.acted });
  return `, losing ${round} round's action`;
}

export function endRound(context: RuleContext): void {
  for (const character of context.all('character', (one) => BODY.of(one).acted || BODY.of(one).extras !== undefined)) {
    const body = BODY.edit(character);
    Object.assign(body, { acted: body.staggered, staggered: false, extras: undefined });
  }
}

export function leaveFight(character: Character): void {
  Object.assign(BODY.edit(character), { wounds: 0, acted: false, staggered: false, extras: undefined });
}

export function endFight(context: RuleContext, map: GameMap): void {
  delete map.blocks[SURVIVAL];
  for (const character of context.all('character', ({ at }) => at?.map === map.id)) leaveFight(character);
}
