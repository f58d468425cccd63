// A new campaign that can be played at once: a generated town, a party of four, and a first scene.

import { randomInt } from 'node:crypto';
import { gameOf } from '#engine/draft.ts';
import { currentMap, ruleSetsOf } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { placeOn } from '#engine/places.ts';
import { consoleWord } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { cellName } from '#shared/grid/cell.ts';
import { withinSteps } from '#shared/grid/route.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { hasSight, layoutOf, terrainAt } from '#world/board/board.ts';
import { entranceOf } from '#world/maps/entrances.ts';
import { cellsOf } from '#world/maps/maps.ts';
import { REGISTRY } from '../registry/registry.ts';
import type { Campaign } from '../store/campaign.ts';
import type { NewCampaign } from '../store/create.ts';
import { createPlayed, page } from './script.ts';

const TOWN = 'Town';
const PARTY_SIZE = 4;
const HORDES = [3, 5, 8];
/** No horde begins nearer to the party than this many squares, and no zombie than this many steps. */
const [SAFE_SQUARES, SAFE_STEPS] = [4, 5];

const OPENINGS = [
  {
    kind: 'pharmacy',
    name: 'The pharmacy',
    read: 'The shutter is up, which is new. Somebody has been here since yesterday, and has left their shoes outside.',
    secret: 'A looter is shut in the back room, with a broken ankle and the only map of the safe roads.',
  },
  {
    kind: 'grocer',
    name: 'The grocer',
    read: 'You ate the last of it on Tuesday. The sign says OPEN, and as you watch, a hand turns it to CLOSED.',
    secret:
      'The owner is alive, and has been feeding his family in the stock room. They stopped being alive last week.',
  },
  {
    kind: 'police',
    name: 'The police station',
    read: 'The radio has said the same thing for six days: come to the station. This morning it said please.',
    secret: 'The voice is a prisoner who can reach the microphone through the bars, but not the keys.',
  },
  {
    kind: 'school',
    name: 'The school',
    read: 'HELP is spelled out in chairs on the playground. Yesterday it had an S on the end of it, and a number.',
    secret: 'A caretaker has kept five children alive in the roof. He will not come down for anyone with a gun.',
  },
] as const;

type Opening = (typeof OPENINGS)[number];

function openingPage({ name, read, secret }: Opening, steps: string, beside: string): string {
  return page(name, `> ${read}\n\n${steps}\n\n**What they do not know.** ${secret}`, beside);
}

/** Answers the square where the party starts: the built-up one nearest the middle. */
function* town(campaign: Campaign, rules: RuleSet, seed: number): Generator<string, Place> {
  yield `generate town name=${TOWN} rules=${rules.id} size=16x11 seed=${seed}`;
  const game = gameOf(campaign.snapshot());
  const map = currentMap(game);
  const middle = { x: map.width / 2, y: map.height / 2 };
  const away = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  const isBuilt = (place: Place): boolean => ['suburb', 'small', 'large'].includes(terrainAt(game, place).name);
  const [home = placeOn(map, { x: 0, y: 0 }), ...others] = cellsOf(map)
    .map((cell) => placeOn(map, cell))
    .filter(isBuilt)
    .sort((a, b) => away(a, middle) - away(b, middle));
  const taken = [home];
  for (const size of HORDES) {
    const square = others.find((one) => taken.every((other) => away(one, other) >= SAFE_SQUARES));
    if (!square) break;
    taken.push(square);
    yield `horde ${cellName(square)} ${size}`;
  }
  return home;
}

function* party(at: Cell): Generator<string> {
  for (let count = 0; count < PARTY_SIZE; count++) yield `random at=${cellName(at)}`;
}

function* fight(campaign: Campaign, opening: Opening, rules: RuleSet, seed: number, home?: Place): Generator<string> {
  const name = consoleWord(opening.name);
  yield `generate ${opening.kind} name=${name} rules=${rules.id} seed=${seed}`;
  const game = gameOf(campaign.snapshot());
  const map = currentMap(game);
  const door = entranceOf(game, map);
  const outside = withinSteps(layoutOf(game, map, 'shut'), door, SAFE_STEPS + 2);
  const inView = outside.filter(({ cell }) => hasSight(game, door, placeOn(map, cell)));
  const cellAt = (steps: number): string =>
    cellName((inView.find((one) => one.steps >= steps) ?? outside.at(-1))?.cell ?? door);
  yield* party(door);
  // Where harm is counted in boxes, any blow can kill.
  yield `spawn ${rules.harm?.isInBoxes ? 2 : 5} ${cellAt(SAFE_STEPS + 2)}`;
  if (home) yield `link ${cellName(door)} ${TOWN} ${cellName(home)}`;
  yield openingPage(
    opening,
    `- [ ] The dead have seen them. Click a survivor, point at a zombie for the odds, and click it.
    - [ ] Play the opposition's turn, then press **End turn**. **Ceasefire** ends the fight.
    - [ ] Go in, and **Search** the furniture that has a violet bag.${
      home ? '\n- [ ] Right-click the link by the door, and take the party into town.' : ''
    }`,
    opening.name,
  );
}

function* meeting(opening: Opening, home: Place): Generator<string> {
  yield* party(home);
  yield `pin ${cellName(home)} ${consoleWord(opening.name)}`;
  yield openingPage(
    opening,
    `- [ ] Click a survivor, and **Scavenge** the square.
    - [ ] Click a bright square, and they all move. **H** shows the danger, and the numbers are hordes.
    - [ ] **End turn** passes six hours.`,
    TOWN,
  );
}

/** The town needs Overland. The first scene is a fight if any rule set has those, and otherwise is in the town. */
export function createReadyStart(path: string, options: NewCampaign): Promise<void> {
  const seed = options.seed ?? randomInt(100_000);
  const opening = OPENINGS[seed % OPENINGS.length] ?? OPENINGS[0];
  return createPlayed(path, options, REGISTRY, function* (campaign) {
    const on = ruleSetsOf(gameOf(campaign.snapshot()));
    const [rules, townRules] = [on.find(({ onCeasefire }) => onCeasefire), on.find(({ onCeasefire }) => !onCeasefire)];
    const home = townRules && (yield* town(campaign, townRules, seed));
    if (rules) yield* fight(campaign, opening, rules, seed, home);
    else if (home) yield* meeting(opening, home);
    yield `chapter ${consoleWord(opening.name)}`;
  });
}
