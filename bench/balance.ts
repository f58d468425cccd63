// How deadly Siege is: seeded weeks of three plain ways to play, and one horde fought in each of the three games.
// Arguments are console lines that are played first, as in "rule siege.lunge 3".
import type { Game } from '#engine/context.ts';
import { clockOf, turnOf } from '#engine/in-force.ts';
import { placeOf } from '#engine/places.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { placesAround } from '#world/board/board.ts';
import { forecastOf } from '#world/tactics/forecast.ts';
import { defendersAt, placesUnderAttack, squareAt } from '../electron/rules/overland/square.ts';
import { OVERLAND, SURVIVOR } from '../electron/rules/overland/survivor.ts';
import { groundAt } from '../electron/rules/overland/terrain.ts';
import { SCARCITY } from '../electron/rules/siege/town.ts';
import { report } from './report.ts';
import { Sitting } from './sitting.ts';

const [WEEKS, TURNS] = [200, 28];
const [MAPS, FIGHTS_ON_EACH] = [8, 25];
const TOWN = ['.fff....|.', '.f...uxu|.', '....uuuu+-', '~~~.uxXX|.', '...~~~uX|X', 'fff...~~|~'];
const PARTY = { Ana: 'Survivor', Bo: 'Rancher', Cy: 'Responder', Di: 'Soldier' };

interface Policy {
  /** For a horde's round, until the Ammo runs out. */
  weapon: string;
  /** Whether they would walk onto a square. */
  dares(game: Game, place: Place): boolean;
  /** They mend their scrapes before anything else. */
  rests: boolean;
}

const POLICIES = {
  careful: {
    dares: (game, place) => squareAt(game, place).horde === 0 && groundAt(game, place).danger !== 'high',
    rests: true,
  },
  reckless: { dares: () => true, rests: false },
  hiding: { dares: () => false, rests: true },
} satisfies Record<string, Omit<Policy, 'weapon'>>;

function begin(ruleSets: string, seed: number, at: string): Sitting {
  return new Sitting(ruleSets, seed, [
    `type map Town "${TOWN.join('/')}" rules=overland`,
    ...Object.entries(PARTY).map(([name, kind]) => `add ${name} class=${kind} at=${at}`),
    ...process.argv.slice(2),
  ]);
}

function livingIn({ game }: Sitting): Character[] {
  return game.all('character', ({ side, life }) => side === 'player' && life === 'alive');
}

function isWorthSearching(game: Game, place: Place): boolean {
  return groundAt(game, place).scavengeOn !== undefined && !SCARCITY.isBare(game, place);
}

/** The first step of the shortest way to a square that is worth searching. */
function stepFrom(game: Game, from: Place, { dares }: Policy): Place | undefined {
  const ways = new Map<string, Place[]>([[cellName(from), [from]]]);
  for (const way of ways.values()) {
    const here = way.at(-1) ?? from;
    if (way.length > 1 && isWorthSearching(game, here)) return way[1];
    for (const next of placesAround(game, here)) {
      const isStep = (next.x === here.x || next.y === here.y) && groundAt(game, next).name !== 'water';
      if (isStep && !ways.has(cellName(next)) && dares(game, next)) ways.set(cellName(next), [...way, next]);
    }
  }
  return undefined;
}

/** Answers how many rounds were fought. */
function defend(sitting: Sitting, { weapon }: Policy): number {
  const places = placesUnderAttack(sitting.game);
  for (const place of places) {
    const arms = defendersAt(sitting.game, place).map(({ name, pack }) => `${name}=${pack.ammo ? weapon : 'Machete'}`);
    sitting.play(`defend ${cellName(place)} ${arms.join(' ')}`);
  }
  return places.length;
}

function playTurn(sitting: Sitting, policy: Policy): number {
  let rounds = defend(sitting, policy);
  const scraped = policy.rests ? livingIn(sitting).filter((one) => SURVIVOR.of(one).scrapes > 0) : [];
  for (const { name } of scraped) sitting.tries(`heal ${name} ${name}`) || sitting.tries(`rest ${name} scrape`);
  for (let party = livingIn(sitting); party[0]; party = livingIn(sitting)) {
    const [{ game }, here] = [sitting, placeOf(party[0])];
    if (isWorthSearching(game, here) && party.some(({ name }) => sitting.tries(`scavenge ${name}`))) continue;
    const to = isWorthSearching(game, here) ? undefined : stepFrom(game, here, policy);
    if (!to || !sitting.tries(`move ${party.map(({ name }) => name).join()} ${cellName(to)}`)) break;
    rounds += defend(sitting, policy);
  }
  do {
    rounds += defend(sitting, policy);
    sitting.play('turn');
  } while (clockOf(sitting.game).endingTurn);
  return rounds;
}

function playWeek(seed: number, policy: Policy): { lost: number; rounds: number; stores: number; items: number } {
  const sitting = begin('overland,siege', seed, 'F3');
  let rounds = 0;
  while (turnOf(sitting.game, OVERLAND) <= TURNS && livingIn(sitting).length > 0) rounds += playTurn(sitting, policy);
  const held = livingIn(sitting).flatMap(({ pack }) => Object.entries(pack));
  const count = (counts: (id: string) => boolean): number => sum(held.map(([id, many]) => (counts(id) ? many : 0)));
  return {
    lost: Object.keys(PARTY).length - livingIn(sitting).length,
    rounds,
    stores: count((id) => id === 'food' || id === 'water'),
    items: count((id) => id !== 'money'),
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean<T>(all: readonly T[], measure: (one: T) => number | boolean): number {
  return sum(all.map((one) => Number(measure(one)))) / all.length;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

function verdict(target: string, isMet: boolean): void {
  report('', `${target}: ${isMet ? 'met' : 'MISSED'}`);
}

function reportWeeks(name: keyof typeof POLICIES, weapon: string): Record<'lost' | 'wiped' | 'attacked', number> {
  const weeks = Array.from({ length: WEEKS }, (_, seed) => playWeek(seed + 1, { ...POLICIES[name], weapon }));
  const [lost, wiped, attacked] = [
    mean(weeks, (week) => week.lost),
    mean(weeks, (week) => week.lost === Object.keys(PARTY).length),
    mean(weeks, (week) => week.rounds > 0),
  ];
  const each = (key: 'rounds' | 'stores' | 'items'): string => mean(weeks, (week) => week[key]).toFixed(1);
  report(
    `A ${name} week, ${weapon}`,
    `${lost.toFixed(2)} dead, wiped out in ${percent(wiped)}, attacked in ${percent(attacked)}; ${each('rounds')} rounds, ${each('stores')} Food and Water, ${each('items')} items`,
  );
  return { lost, wiped, attacked };
}

/** By the forecast, on the maps of two squares each of road, suburb, shops and open ground. */
function reportHorde(size: number): void {
  const squares = ['I2', 'F3', 'G2', 'D3'];
  const ways = ['defend', 'skirmish', 'survival'].map((way) => {
    const forecasts = Array.from({ length: MAPS }, (_, seed) => {
      const at = squares[seed % squares.length] ?? '';
      const sitting = begin('overland,skirmish,survival,siege', seed + 1, at);
      sitting.play(`horde ${at} ${size}`);
      if (way !== 'defend') sitting.play(`zoom in ${at} rules=${way}`);
      return forecastOf(sitting.snapshot, { runs: FIGHTS_ON_EACH });
    });
    const dead = mean(forecasts, ({ survivors }) => sum(survivors.map(({ death }) => death.value)));
    return {
      way,
      dead,
      wipe: mean(forecasts, ({ wipe }) => wipe.value),
      open: mean(forecasts, ({ undecided }) => undecided.value),
    };
  });
  for (const { way, wipe, dead, open } of ways)
    report(
      `A horde of ${size}, ${way}`,
      `wiped out in ${percent(wipe)}, ${dead.toFixed(2)} dead, undecided in ${percent(open)}`,
    );
  const wipes = ways.map(({ wipe }) => wipe);
  verdict('within 15 points', Math.max(...wipes) - Math.min(...wipes) <= 0.15);
}

for (const weapon of ['Machete', 'Pistol']) {
  const careful = reportWeeks('careful', weapon);
  verdict(
    '0.3 to 1.2 dead, and wiped out in under 10%',
    careful.lost >= 0.3 && careful.lost <= 1.2 && careful.wiped < 0.1,
  );
  verdict('at least twice as many dead', reportWeeks('reckless', weapon).lost >= 2 * careful.lost);
  verdict('attacked in 90%', reportWeeks('hiding', weapon).attacked >= 0.9);
}
for (const size of [3, 6, 12]) reportHorde(size);
