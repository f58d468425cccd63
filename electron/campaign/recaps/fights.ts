// Gathers blows into fights, and tells each in a sentence or two: who against, how it ended, and what it cost.

import { MINUTE } from '#shared/model/time.ts';
import type { Told } from '#shared/views/moments.ts';
import { blowIn, namedIn } from '#shared/views/moments.ts';
import { countOf, listOf, someOf } from '#shared/words.ts';
import type { Beat } from './beats.ts';

/** With no blow for this long, the next is another fight's. */
const LULL = 30 * MINUTE;

export const FIGHT_KINDS = [
  'attack',
  'damage',
  'kills',
  'scrape',
  'horde',
  'fight',
  'breach',
  'ceasefire',
  'zoom',
  'death',
];

type Harm = 'Health' | 'Injury' | 'Close Scrape';

export class Fight {
  readonly entry: number;
  readonly place: string | undefined;
  seconds = 0;
  readonly fighters = new Set<string>();
  /** Names by id. */
  readonly foes = new Map<string, string>();
  readonly felled = new Map<string, string>();
  /** Zombies that were only a number, as a town's are. */
  horde = 0;
  kills = 0;
  readonly harms = new Map<string, Partial<Record<Harm, number>>>();
  readonly downed = new Set<string>();
  deaths = 0;
  breaches = 0;

  constructor(entry: number, place: string | undefined) {
    this.entry = entry;
    this.place = place;
  }

  /** A rough measure of the harm that it did. */
  get cost(): number {
    const harms = [...this.harms.values()].reduce(
      (sum, harm) => sum + (harm.Health ?? 0) / 25 + (harm.Injury ?? 0) + (harm['Close Scrape'] ?? 0),
      0,
    );
    return 10 * this.deaths + harms + this.downed.size;
  }

  hurt(name: string, harm: Harm, amount: number): void {
    const had = this.harms.get(name) ?? {};
    this.harms.set(name, { ...had, [harm]: (had[harm] ?? 0) + amount });
  }

  absorb(other: Fight): Fight {
    for (const name of other.fighters) this.fighters.add(name);
    for (const name of other.downed) this.downed.add(name);
    for (const [id, name] of other.foes) this.foes.set(id, name);
    for (const [id, name] of other.felled) this.felled.set(id, name);
    for (const [name, harms] of other.harms) for (const harm of HARMS) this.hurt(name, harm, harms[harm] ?? 0);
    this.horde += other.horde;
    this.kills += other.kills;
    return this;
  }
}

const HARMS: Harm[] = ['Health', 'Injury', 'Close Scrape'];

function numberAfter(pattern: RegExp, { words }: Beat): number {
  const found = words.map((word) => (typeof word === 'string' ? pattern.exec(word) : null)).find(Boolean);
  return found ? Number(found[1]?.replaceAll(',', '') ?? 1) : 0;
}

function noteBeat(fight: Fight, beat: Beat, party: ReadonlySet<string>): void {
  const cast = namedIn(beat);
  const { name = '', who = '' } = cast.at(-1) ?? {};
  const [isOurs, isDown] = [party.has(who), beat.kind === 'death' || numberAfter(/ is Downed/, beat) > 0];
  fight.seconds = beat.seconds;
  fight.breaches += Number(beat.kind === 'breach');
  for (const one of beat.kind === 'death' && isOurs ? [] : cast)
    if (party.has(one.who ?? '')) fight.fighters.add(one.name);
    else if (['attack', 'damage', 'death'].includes(beat.kind)) fight.foes.set(one.who ?? '', one.name);
  if (beat.kind === 'horde' || beat.kind === 'fight')
    fight.horde = Math.max(fight.horde, fight.kills + numberAfter(/(?:^| takes on )([\d,]+) zombie/, beat));
  fight.kills += numberAfter(/ kills ([\d,]+)/, beat);
  if (isDown && !isOurs) fight.felled.set(who, name);
  if (!isOurs) return;
  if (beat.kind === 'death') fight.deaths += 1;
  else if (isDown) fight.downed.add(name);
  fight.hurt(name, 'Health', numberAfter(/ (?:hits for|loses|takes) (\d+)(?! Injur|\d)/, beat));
  fight.hurt(name, 'Injury', numberAfter(/ takes (?:an Injury|(\d+) Injuries)/, beat));
  fight.hurt(name, 'Close Scrape', numberAfter(/ takes a Close Scrape/, beat));
}

/** `placeOf` says where a character was at an entry. A party that has split may be in two fights at once. */
export function fightsIn(
  beats: readonly Beat[],
  party: ReadonlySet<string>,
  placeOf: (name: string, entry: number) => string | undefined,
): Fight[] {
  const fights: Fight[] = [];
  let open: Fight[] = [];
  for (const beat of beats.filter(({ kind }) => FIGHT_KINDS.includes(kind))) {
    const isOver = beat.kind === 'ceasefire' || beat.kind === 'zoom';
    open = open.filter(({ seconds }) => !isOver && beat.seconds - seconds <= LULL);
    const ours = namedIn(beat).find(({ who = '' }) => party.has(who));
    const place = ours && placeOf(ours.name, beat.entry);
    let fight = open.findLast((one) => !ours || one.place === place);
    const isBlow =
      ['attack', 'scrape', 'horde', 'fight'].includes(beat.kind) ||
      (beat.kind === 'damage' && namedIn(beat).length > 1);
    if (!fight && ours && isBlow) {
      fight = new Fight(beat.entry, place);
      fights.push(fight);
      open.push(fight);
    }
    if (fight) noteBeat(fight, beat, party);
  }
  return fights;
}

/** As in "killed by a zombie". */
export function fateText(name: string, cause: Told | undefined): string {
  const { attacker, target } = (cause && blowIn(cause)) ?? {};
  return attacker && target === name ? `was killed by ${crowdOf([attacker], 0)}` : 'died';
}

/** "Captain Voss, 2 raiders and 5 zombies". */
function crowdOf(names: Iterable<string>, zombies: number): string {
  const kinds = Map.groupBy(names, (name) => name.replace(/ \d+$/, ''));
  const plain = (kinds.get('Zombie')?.length ?? 0) + zombies;
  kinds.delete('Zombie');
  const others = [...kinds].map(([stem, [only = '', ...more]]) =>
    more.length === 0 ? only : `${more.length + 1} ${/[sx]$|[cs]h$/.test(stem) ? `× ${stem}` : `${stem}s`}`,
  );
  return someOf([...others, ...(plain > 0 ? [plain === 1 ? 'a zombie' : countOf(plain, 'zombie')] : [])]);
}

function costOf({ harms, downed, deaths }: Fight): string {
  const costs = [...harms].flatMap(([name, { Health = 0, Injury = 0, 'Close Scrape': scrapes = 0 }]) => {
    const parts = [
      Health > 0 && `lost ${Health} Health`,
      Injury > 0 && `took ${Injury === 1 ? 'an Injury' : `${Injury} Injuries`}`,
      scrapes > 0 && `had ${scrapes === 1 ? 'a Close Scrape' : `${scrapes} Close Scrapes`}`,
      downed.has(name) && 'went down',
    ].filter((part) => part !== false);
    return parts.length > 0 ? `${name} ${listOf(parts)}` : [];
  });
  if (costs.length === 0) return deaths > 0 ? '' : ' Nobody was hurt.';
  return ` ${costs.slice(0, 6).join('; ')}${costs.length > 6 ? `; ${costs.length - 6} more were hurt` : ''}.`;
}

/** `opening` is the sentence's start, up to its verb. */
export function fightText(fight: Fight, opening: string): string {
  const { foes, felled, kills, breaches } = fight;
  const horde = Math.max(fight.horde, kills);
  const [against, down] = [foes.size + horde, felled.size + kills];
  const outcome =
    down === 0
      ? ''
      : down < against
        ? `, and put down ${crowdOf(felled.values(), kills)}`
        : `, and ${['won', 'put down both'][against - 1] ?? 'put them all down'}`;
  const broken =
    breaches > 0 ? ` ${breaches === 1 ? 'A barrier was' : `${breaches} barriers were`} broken through.` : '';
  return `${opening} fought ${crowdOf(foes.values(), horde) || 'something unseen'}${outcome}.${broken}${costOf(fight)}`;
}
