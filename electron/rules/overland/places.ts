// The real places of a town: listing them, and what a search of each kind finds.

import { question } from '#engine/arguments.ts';
import type { RuleContext } from '#engine/context.ts';
import { currentMap } from '#engine/in-force.ts';
import { returns } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { GameMap } from '#shared/model/records.ts';
import type { LandmarkKind } from '#shared/model/towns.ts';
import { LANDMARK_KINDS } from '#shared/model/towns.ts';
import { landmarksOn } from '#world/board/towns.ts';
import { addTables } from '#world/starter.ts';
import { chart } from './charts.ts';

export const places = question(
  {
    verb: 'places',
    summary: "List the current map's real places: all of them, or those of one kind",
    params: { kind: { type: 'choice', label: 'Kind', choices: LANDMARK_KINDS, optional: true } },
    result: returns<{ places: { name: string; kind: LandmarkKind; at: string }[] }>(),
  },
  (game, { kind: wanted }) => {
    const map = currentMap(game);
    const found = landmarksOn(game, map.id)
      .filter(({ kind }) => !wanted || kind === wanted)
      .map(({ name, kind, at }) => ({ name, kind, at: cellName(at) }));
    const lines = found.map(({ name, kind, at }) => `${name} (${kind}) at ${at}`);
    return {
      text: lines.join('\n') || `${map.name} has no ${wanted ? 'such' : 'real'} places.`,
      data: { places: found },
    };
  },
);

/** The least comes first, as in the terrain's charts, since scarcity takes the lower of two rolls. */
const FINDS: Record<LandmarkKind, [where: string, ...rows: [text: string, goods: Goods][]]> = {
  pharmacy: [
    'pharmacies',
    ['The shelves are bare but for the cotton wool.', { cloth: 2 }],
    ['Surgical spirit, behind the sun cream.', { alcohol: 1 }],
    ['Distilled water, and the makings of a dressing.', { water: 1, cloth: 2, alcohol: 1 }],
    ['A paper bag, stapled shut, for someone who never came.', { medkit: 1 }],
    ['The night hatch has its own drawer, and nobody thought of it.', { medkit: 1, alcohol: 1 }],
    ['The key to the locked cabinet is in the white coat.', { medkit: 2 }],
  ],
  hospital: [
    'hospitals',
    ['The linen store is the one clean room left.', { cloth: 3 }],
    ['The meal trolley stopped outside the lift.', { food: 1, water: 1 }],
    ['There is hand rub at every door, and they used it to the end.', { alcohol: 2 }],
    ['A crash cart, with its seal unbroken.', { medkit: 1 }],
    ['The standby generator never got its turn.', { fuel: 2, medkit: 1 }],
    ['The theatre was laid out for the next patient.', { medkit: 3 }],
  ],
  police: [
    'police stations',
    ['Lost property has outlasted its owners.', { backpack: 1 }],
    ['Someone kept a few loose rounds with the paper clips.', { ammo: 2 }],
    ['Exhibit 14 is still good for a door.', { crowbar: 1, ammo: 2 }],
    ['The range log says that these were fired.', { ammo: 6 }],
    ['A duty belt hangs in the one locker that was left shut.', { pistol: 1, ammo: 4 }],
    ['The last one in the rack was signed out to nobody.', { shotgun: 1, ammo: 6 }],
  ],
  food: [
    'food shops',
    ['All that is left is the bottle return.', { bottle: 2 }],
    ['Flour and dried beans: nobody loots what needs cooking.', { 'raw-food': 2 }],
    ['Tins roll, and these rolled under the shelves.', { food: 1, water: 1 }],
    ['An order stands packed for delivery.', { food: 2, alcohol: 1 }],
    ['The staff had put a little by.', { food: 2, water: 2 }],
    ['One pallet in the loading bay is still in its wrap.', { food: 4, water: 2 }],
  ],
  hardware: [
    'hardware shops',
    ['Hinges, brackets and screws, sold by weight.', { scrap: 2 }],
    ['The offcuts were always free.', { wood: 2 }],
    ['Boards, cut to the size of a window, and never collected.', { wood: 3, scrap: 1 }],
    ['It has a lifetime guarantee.', { crowbar: 1, wood: 1 }],
    ['The garden aisle has been overlooked.', { machete: 1, fuel: 1 }],
    ['The display is wired to the wall, and the wire cutters are beside it.', { axe: 1, sledgehammer: 1 }],
  ],
  fuel: [
    'filling stations',
    ['Rags and empties, by the air line.', { cloth: 1, bottle: 1 }],
    ['The snacks by the till will outlast everyone.', { food: 1, water: 1 }],
    ['Each hose has a cupful left in it.', { fuel: 1 }],
    ['A can, filled and paid for.', { fuel: 2 }],
    ['A hand pump and some patience reach the bottom of the tank.', { fuel: 3 }],
    ['At pump two the nozzle is still in the car, and so are the keys.', { car: 1, fuel: 1 }],
  ],
  fire: [
    'fire stations',
    ['A spare tunic hangs on its peg.', { cloth: 2 }],
    ['The watch was called out in the middle of supper.', { food: 1, water: 2 }],
    ['The cans for the pump are all in a row.', { fuel: 2 }],
    ['It was made for opening doors.', { crowbar: 1 }],
    ['The first-aid bag was checked on the last morning.', { medkit: 1, water: 1 }],
    ['The reserve engine has all of its tools.', { axe: 1, medkit: 1 }],
  ],
  school: [
    'schools',
    ['The chairs were put up on the desks, as on any other day.', { chair: 1 }],
    ['One bag is left on the row of pegs.', { backpack: 1 }],
    ['The woodwork class got as far as the legs.', { wood: 2, scrap: 1 }],
    ['The science cupboard has what the teacher said never to mix.', { alcohol: 1, bottle: 2 }],
    ['The nurse was ready for grazed knees.', { medkit: 1 }],
    ['The gym was to be a shelter. The supplies came, and the people did not.', { food: 3, water: 2 }],
  ],
  worship: [
    'places of worship',
    ['The collection was generous, that last week.', { money: 60 }],
    ['Blankets are laid out in rows.', { cloth: 3 }],
    ['Benches were stacked against the door, and then unstacked.', { wood: 3 }],
    ['Every jug has been filled, and left for whoever comes.', { water: 2 }],
    ['The box for the poor is full of tins.', { food: 2 }],
    ['They nursed people here. A note says to take what you need.', { medkit: 1, food: 1 }],
  ],
};

/** Each kind of place in the town gets its chart in the library. One that is there already stays as the GM has it. */
export function addPlaceCharts(context: RuleContext, town: GameMap): void {
  const kinds = new Set(landmarksOn(context, town.id).map(({ kind }) => kind));
  addTables(
    context,
    [...kinds].map((kind) => {
      const [where, ...rows] = FINDS[kind];
      return chart(kind, `Finds in ${where}`, rows);
    }),
  );
}
