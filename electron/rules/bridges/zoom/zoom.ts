// Playing an overland horde out on a fight map, and coming back.

import { z } from 'zod';
import { defineBlock } from '#engine/blocks.ts';
import type { Game } from '#engine/context.ts';
import type { Bridge } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { GameMap } from '#shared/model/records.ts';
import { HOUR } from '#shared/model/time.ts';
import { figures } from '#world/board/board.ts';
import { isStanding } from '#world/characters/characters.ts';
import { insideMark } from '#world/maps/entrances.ts';
import { isOfParty } from '#world/vision/vision.ts';
import { OVERLAND } from '../../overland/survivor.ts';
import { ammoInTown } from '../../overland/weapons.ts';
import { countKill, zoomOut } from './coming-back.ts';
import { enter, zoomIn } from './going-in.ts';
import { cellActions, enterActions, prompts, waysPanel } from './offers.ts';
import { ID, isVisited, squareOfFight, VISIT, ZOOM } from './visit.ts';
import { nextWaves } from './waves.ts';

/** Whether a chain of links leads from a town to a map. */
function isPartOfTown(game: Game, map: GameMap): boolean {
  const links = game.look('pin', ({ link }) => link !== null);
  const reached = new Set(game.look('map', ({ ruleSet }) => ruleSet === OVERLAND).map(({ id }) => id));
  for (const id of reached) for (const { at, link } of links) if (link && at.map === id) reached.add(link.map);
  return reached.has(map.id);
}

/** A zombie is one kill, though it may be Downed first and finished later. */
const FELLED = defineBlock(ID, z.strictObject({ counted: z.boolean() }), () => ({ counted: false }));

export const zoomBridge: Bridge = {
  id: ID,
  name: 'Between the games',
  joins: (on) => on.includes(OVERLAND) && on.length > 1,
  rulings: [ZOOM],
  rules: [zoomIn, enter, zoomOut],
  actions: (game, character) => (character.side === 'player' ? enterActions(game, character.at) : []),
  blocks: { map: VISIT, character: FELLED },
  panels: { 'zoom.ways': waysPanel },
  ammo: (game, { at }, weapon) => (at && isVisited(mapOf(game, at)) ? ammoInTown(game, weapon) : undefined),
  objectsToTime(game, { seconds, turnOf }) {
    const [map] = turnOf === OVERLAND || (!turnOf && seconds >= HOUR) ? game.all('map', isVisited) : [];
    return (
      map && `The fight at ${cellName(VISIT.of(map).square)} is going on, on ${map.name}. Go back to the town first.`
    );
  },
  cellActions: (game, place) => [...cellActions(game, place), ...enterActions(game, place)],
  prompts,
  amendMarks: (game, town, marks) => [
    ...marks,
    ...game
      .look('map', (map) => squareOfFight(map)?.map === town.id)
      .flatMap((map) =>
        insideMark(
          VISIT.of(map).square,
          figures(game, (one) => isOfParty(one) && one.at?.map === map.id),
        ),
      ),
  ],
  reserves: (map) => VISIT.of(map).waves?.left ?? 0,
  onTurnEnded: nextWaves,
  onMapShifted(context, town, by) {
    for (const map of context.all('map', (one) => VISIT.of(one).square.map === town.id)) {
      const { square } = VISIT.edit(map);
      Object.assign(square, {
        x: Math.max(0, Math.min(town.width - 1, square.x + by.x)),
        y: Math.max(0, Math.min(town.height - 1, square.y + by.y)),
      });
    }
  },
  onAttacked(context, attacker, target) {
    const map = context.get('map', attacker.at?.map ?? '');
    if (!map) return;
    const visit = isVisited(map) ? VISIT.edit(map) : undefined;
    if (visit) Object.assign(visit, { fought: true }, attacker.side === 'zombie' && { answered: true });
    const isKill =
      target.side === 'zombie' &&
      attacker.side !== 'zombie' &&
      !isStanding(context, target) &&
      !FELLED.of(target).counted;
    if (!isKill || (!visit && !isPartOfTown(context, map))) return;
    FELLED.edit(target).counted = true;
    if (visit) visit.kills[attacker.id] = (visit.kills[attacker.id] ?? 0) + 1;
    else countKill(context, attacker, 1);
  },
};
