// The ways into and out of a fight that the window offers.

import { atOnce, byPanel } from '#engine/actions.ts';
import type { Game } from '#engine/context.ts';
import { modulesOf } from '#engine/in-force.ts';
import type { AvailableAction, AvailablePrompt, PanelMaker } from '#engine/module.ts';
import { mapOf, placeOn } from '#engine/places.ts';
import { commandFor } from '#shared/commands/command.ts';
import { FIGHT_KINDS, placeName } from '#shared/generators/places.ts';
import { cellName, parseCell } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { PanelCell } from '#shared/views/panels.ts';
import { button, textCell } from '#shared/views/panels.ts';
import { someOf } from '#shared/words.ts';
import { landmarksAt, tractAt } from '#world/board/towns.ts';
import { roundPanelFor } from '../../overland/panels.ts';
import { defendersAt, isUnderAttack, squareAt, zombiesText } from '../../overland/square.ts';
import { OVERLAND } from '../../overland/survivor.ts';
import { ZOOM_OUT } from './coming-back.ts';
import { ENTER, fightMaps, fightRules, kindAt, rivalsAt, ZOOM_IN } from './going-in.ts';
import { isVisited, standingIn, VISIT, ZOOM } from './visit.ts';

/** In words. It is empty if there is no fight to be had there. */
function foesAt(game: Game, place: Place): string {
  const { horde } = squareAt(game, place);
  if (mapOf(game, place).ruleSet !== OVERLAND || defendersAt(game, place).length === 0) return '';
  return horde > 0 ? zombiesText(horde) : someOf(rivalsAt(game, place).map(({ name }) => name));
}

export function enterActions(game: Game, place: Place | null): AvailableAction[] {
  if (!place || !ZOOM.of(game) || mapOf(game, place).ruleSet !== OVERLAND || defendersAt(game, place).length === 0)
    return [];
  return [...new Set(landmarksAt(game, place).map(({ name }) => name))].map((name) =>
    atOnce(`Enter ${name}`, 'free', { ...commandFor(ENTER, { place: name, at: cellName(place) }), map: place.map }),
  );
}

export function cellActions(game: Game, place: Place): AvailableAction[] {
  if (!ZOOM.of(game)) return [];
  const command = { ...commandFor(ZOOM_IN, { cell: cellName(place) }), map: place.map };
  if (!foesAt(game, place))
    return tractAt(game, place) && defendersAt(game, place).length > 0
      ? [atOnce('Walk these streets', '', command)]
      : [];
  return [
    byPanel('Zoom into a fight', '', command, {
      id: 'zoom.ways',
      draft: { map: '', place: '', town: place.map, cell: cellName(place) },
    }),
  ];
}

/** Each way to fight a horde, with its forecast. */
export const waysPanel: PanelMaker = (game, draft) => {
  const [town, square] = [game.get('map', draft.town ?? ''), parseCell(draft.cell ?? '')];
  const place = town && square && placeOn(town, square);
  if (!place || !foesAt(game, place)) return undefined;
  const [cell, maps] = [cellName(place), fightMaps(game)];
  const home = modulesOf(game)
    .map(({ fightMapAt }) => fightMapAt?.(game, place))
    .find(Boolean);
  const own = maps.find(({ id }) => id === draft.map) ?? maps[0];
  const way = (name: PanelCell, label: string, args: { map?: string; rules?: string; place?: string }): PanelCell[] => {
    const command = { ...commandFor(ZOOM_IN, { cell, ...args }), map: place.map };
    return [name, { kind: 'forecast', map: place.map, after: command }, button(label, command, { closes: true })];
  };
  const inTown: PanelCell[] = [
    textCell('In the town', 'plain', 'Round after round, until the horde is gone'),
    { kind: 'forecast', map: place.map },
    { kind: 'text', text: 'Resolve the round', panel: roundPanelFor(place) },
  ];
  const options = maps.map(({ id, name, ruleSet }) => ({ value: id, label: `${name} (${ruleSet})` }));
  const kind = FIGHT_KINDS.find((one) => one === draft.place) ?? kindAt(game, place);
  const kinds = FIGHT_KINDS.map((value) => ({ value, label: placeName(value) }));
  const rows = [
    ...(isUnderAttack(game, place) ? [inTown] : []),
    ...(home ? [way(textCell(home.name, 'plain', 'Its own map'), `Defend ${home.name}`, {})] : []),
    ...fightRules(game).map(({ id, name }) =>
      way(
        textCell(
          name,
          'plain',
          `A new map: ${tractAt(game, place) && !draft.place ? 'the real streets' : placeName(kind).toLowerCase()}`,
        ),
        `Zoom in: ${name}`,
        {
          rules: id,
          ...(draft.place && { place: kind }),
        },
      ),
    ),
    [
      textCell('The new map is'),
      { kind: 'pick', label: 'Kind of place', key: 'place', chosen: kind, options: kinds } satisfies PanelCell,
      textCell(''),
    ],
    ...(own
      ? [
          way(
            { kind: 'pick', label: 'One of your maps', key: 'map', chosen: own.id, options },
            `Zoom in: ${own.name}`,
            { map: own.name },
          ),
        ]
      : []),
  ];
  return {
    title: `${foesAt(game, place)} at ${cell}`,
    note: 'The same horde is far deadlier under some rules than others.',
    tables: [{ columns: ['Way to fight', 'Forecast', 'Choose'], rows }],
    buttons: [],
  };
};

export function prompts(game: Game): AvailablePrompt[] {
  return game.all('map', isVisited).map((map) => {
    const { square, zombies, waves } = VISIT.of(map);
    const [left, coming] = [standingIn(game, map), waves?.left ?? 0];
    const action = atOnce(`Back to ${game.get('map', square.map)?.name ?? 'the town'}`, '', {
      ...commandFor(ZOOM_OUT, {}),
      map: map.id,
    });
    return {
      text:
        zombies.length > 0
          ? `The horde of ${cellName(square)}: ${left + coming} of ${zombies.length + coming} left${coming > 0 ? `, ${coming} still to come` : ''}.`
          : map.surveyed
            ? `The party is in ${cellName(square)} of the town.`
            : `The fight at ${cellName(square)}.`,
      actions: [action],
    };
  });
}
