// From a fight map back to the town, with the kills counted.

import { rule } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import { returns, spec } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { countOf } from '#shared/words.ts';
import { editSite, siteAt } from '#world/board/board.ts';
import { isStanding, removeCharacter } from '#world/characters/characters.ts';
import { addAll } from '#world/characters/packs.ts';
import { callCeasefire } from '#world/clock/clock.ts';
import { removeMap } from '#world/maps/maps.ts';
import { inPrivate, vision } from '#world/vision/vision.ts';
import { tellLevel } from '../../overland/levelling.ts';
import { setHorde, setMeeting, squareAt, zombiesText } from '../../overland/square.ts';
import { levelOf, SURVIVOR } from '../../overland/survivor.ts';
import { ID, isVisited, VISIT, ZOOM } from './visit.ts';

export const ZOOM_OUT = spec({
  verb: 'zoom out',
  summary: 'End the fight on the current map, and go back to the town',
  params: {},
  result: returns<{ horde?: number }>(),
});

/** What the dead dropped goes back with them, for whoever finds the remains. */
function bringBack(context: RuleContext, character: Character, square: Place): void {
  const fell = character.life === 'dead' && character.at && { ...character.at };
  const dropped = fell ? { ...siteAt(context, fell)?.lying } : {};
  if (fell) editSite(context, fell, (site) => Object.assign(site, { lying: {} }));
  editSite(context, square, ({ lying }) => addAll(lying, dropped));
  context.place(character, square);
}

export const zoomOut = rule(ZOOM_OUT, (context) => {
  const map = currentMap(context);
  if (!isVisited(map)) throw new InvalidInput(`${map.name} does not stand for a square of the town.`);
  const { square, party, residents, zombies, kills, fought, answered, generated } = VISIT.of(map);
  const town = context.get('map', square.map);
  if (!town) {
    delete map.blocks[ID];
    context.tell('gm', 'zoom', say`The town has been deleted, so everyone stays on ${map.name}`);
    return {};
  }
  if (fought) callCeasefire(context, map);

  const horde = zombies.flatMap((id) => context.get('character', id) ?? []);
  const left = horde.filter((zombie) => isStanding(context, zombie)).length;
  for (const zombie of horde) removeCharacter(context, zombie);
  // Someone who ran off the edge of the fight is on no map, and comes back too.
  const returning = context
    .all('character', ({ id, side, at }) =>
      party.includes(id)
        ? !at || at.map === map.id
        : !residents.includes(id) && side === 'player' && at?.map === map.id,
    )
    .sort(byRank);
  for (const character of returning) bringBack(context, character, square);
  setHorde(context, square, Math.max(0, squareAt(context, square).horde - zombies.length) + left);
  if (answered) setMeeting(context, square, false);
  const remain = squareAt(context, square).horde;
  context.tell(
    vision(context).knowsMap(town.id) ? 'players' : 'gm',
    'zoom',
    say`Back on ${town.name}, ${cellName(square)} ${remain === 0 ? 'is clear' : `has ${zombiesText(remain)}`}`,
    [ZOOM],
  );
  for (const killer of context.all('character', ({ id }) => id in kills).sort(byRank))
    countKill(context, killer, kills[killer.id] ?? 0);
  delete map.blocks[ID];
  if (generated && !fought) removeMap(context, map);
  context.show(town);
  return { horde: remain };
});

export function countKill(context: RuleContext, killer: Character, kills: number): void {
  const level = levelOf(killer);
  SURVIVOR.edit(killer).kills += kills;
  context.tell(inPrivate(killer), 'kills', say`${killer} counts ${countOf(kills, 'kill')}`);
  tellLevel(context, killer, level);
}
