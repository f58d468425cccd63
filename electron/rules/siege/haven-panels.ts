// The Haven view.

import type { Game } from '#engine/context.ts';
import { campaignOf, recordOf } from '#engine/in-force.ts';
import type { PanelMaker } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import { commandFor } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { totalOf } from '#shared/model/totals.ts';
import type { PanelCell, PanelTable } from '#shared/views/panels.ts';
import { button, characterCell, textCell } from '#shared/views/panels.ts';
import { capitalised, countOf } from '#shared/words.ts';
import { partyOf } from '#world/characters/characters.ts';
import { describeGoods } from '#world/characters/packs.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { MEALS } from '#world/gear/meals.ts';
import { campAt } from '../overland/square.ts';
import type { Haven } from './blocks.ts';
import { isTown, JOBS, MIND, WORK_NAMES } from './blocks.ts';
import { atHome, built, drawOf, havenOf, residentsOf, shelterAt, WORKS } from './haven.ts';
import { ABANDON, BUILD, CLAIM, dailyYield, JOB, STOW } from './haven-rules.ts';
import { plansFor } from './town.ts';

function suppliesTable(game: Game, at: Place, haven: Readonly<Haven>): PanelTable {
  const [{ stash }, mouths, gained] = [campaignOf(game), residentsOf(game, at).length, dailyYield(game, at, haven)];
  const rows = MEALS.map(({ ration }): PanelCell[] => {
    const [held, net] = [supplyIn(game, stash, ration), mouths - (gained[ration] ?? 0)];
    const days = Math.floor(held / net);
    return [
      textCell(recordOf(game, 'item', ration).name),
      textCell(String(held)),
      textCell(`${gained[ration]} in, ${mouths} out`),
      net <= 0
        ? textCell('As long as nothing changes', 'good')
        : textCell(countOf(days, 'day'), days < 3 ? 'warning' : 'plain'),
    ];
  });
  return { heading: 'Stores', columns: ['What', 'Held', 'Each day', 'It lasts'], rows };
}

const overview: PanelMaker = (game) => {
  const found = havenOf(game);
  if (!found) {
    const claims = partyOf(game).flatMap(({ name, at }) =>
      at && isTown(game, at) ? button(`${name} claims ${cellName(at)}`, commandFor(CLAIM, { who: name })) : [],
    );
    return {
      title: 'No haven yet',
      note: 'A haven is a square of the town that the party makes its home: stores, residents, works, and a map to defend. It draws the dead as it grows.',
      tables: [{ rows: [claims.slice(0, 4)] }],
      buttons: [],
    };
  }
  const { at, haven } = found;
  const [draw, map] = [drawOf(game, found), game.get('map', haven.map ?? '')];
  const near = plansFor(game, mapOf(game, at)).filter(({ from }) => distance(from, at) <= draw.value + 2);
  const threats = near.map(
    ({ from, to, size }) =>
      `${size} at ${cellName(from)}${distance(to, at) < distance(from, at) ? ', coming nearer' : ''}`,
  );
  const threat: PanelCell[] = [
    { kind: 'total', label: 'Squares', total: draw },
    { kind: 'total', label: 'TT', total: totalOf({ label: 'camp', value: campAt(game, at) }, ...shelterAt(game, at)) },
    textCell(threats.join('; ') || 'None', threats.length > 0 ? 'secret' : 'plain'),
  ];
  return {
    title: `${haven.name}, at ${cellName(at)} on ${mapOf(game, at).name}`,
    note: `In the stash: ${describeGoods(game, campaignOf(game).stash)}.${map ? ` An attack on it is fought on ${map.name}.` : ''}`,
    tables: [
      suppliesTable(game, at, haven),
      { heading: 'The threat', columns: ['Noticed from', 'Shelter', 'Hordes near'], rows: [threat] },
    ],
    buttons: [
      button('Stow supplies', commandFor(STOW, {}), { note: STOW.summary }),
      button('Abandon it', commandFor(ABANDON, {})),
    ],
  };
};

const residents: PanelMaker = (game) => {
  const { at } = havenOf(game) ?? {};
  if (!at) return undefined;
  const rows = atHome(game, at).map((one): PanelCell[] => [
    characterCell(one),
    {
      kind: 'switch',
      label: `${one.name}'s job`,
      chosen: MIND.of(one).job ?? (one.side === 'player' ? 'none' : ''),
      options: JOBS.map((job) => ({ label: job, command: commandFor(JOB, { who: one.name, job }) })),
    },
    textCell(
      [one.hunger > 0 && `Hunger ${one.hunger}`, one.thirst > 0 && `Thirst ${one.thirst}`].filter(Boolean).join(', ') ||
        '–',
      one.hunger + one.thirst > 0 ? 'warning' : 'plain',
    ),
  ]);
  const note =
    "A guard adds 1 TT, up to 2. A forager rolls for supplies each day. A job takes 2 of a player character's AP while they are here.";
  return {
    title: 'Residents',
    note: rows.length > 0 ? note : 'Nobody is at home.',
    tables: rows.length > 0 ? [{ columns: ['Who', 'Job', 'Wants'], rows }] : [],
    buttons: [],
  };
};

const works: PanelMaker = (game) => {
  const { haven } = havenOf(game) ?? {};
  if (!haven) return undefined;
  const rows = WORK_NAMES.map((work): PanelCell[] => {
    const { gives, most, turns } = WORKS[work];
    const left = haven.building?.work === work ? haven.building.left : 0;
    return [
      textCell(capitalised(work), 'plain', gives),
      textCell(`${built(haven, work)} of ${most}`, built(haven, work) > 0 ? 'good' : 'plain'),
      left > 0
        ? textCell('Under way', 'warning', `${countOf(left, 'turn')} of a builder's work to go`)
        : button(`Build the ${work}`, commandFor(BUILD, { work }), {
            note: `${countOf(turns, 'turn')} of a builder's work`,
            done: built(haven, work) >= most,
          }),
    ];
  });
  return { title: 'Works', tables: [{ columns: ['Work', 'Built', 'Next'], rows }], buttons: [] };
};

export const HAVEN_PANELS = { 'siege.haven': overview, 'siege.residents': residents, 'siege.works': works };
