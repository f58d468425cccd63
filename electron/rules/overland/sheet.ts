// The overland part of a character's sheet.

import type { Game } from '#engine/context.ts';
import { choiceField, numberField, switchField } from '#engine/fields.ts';
import { clockOf } from '#engine/in-force.ts';
import type { Field, SummaryPart } from '#engine/module.ts';
import { findChoice } from '#engine/values.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Condition, Fact } from '#shared/views/characters.ts';
import { countOf, listOf } from '#shared/words.ts';
import { extraAp } from '#world/characters/acting.ts';
import type { Skills } from '#world/characters/hooks.ts';
import { weaponsOf } from '#world/characters/packs.ts';
import { AMMO } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { detectorsOf, INFECTION, resistanceOf, turnsLeftOf } from './infection.ts';
import { skillTreeFor, unspentOf } from './levelling.ts';
import { RULINGS } from './rulings.ts';
import { CLASS_NAMES, CLASSES, CUSTOM, SKILL_NAMES, type Skill, type Stats } from './skills.ts';
import {
  apOf,
  hasWildStance,
  killsFor,
  LEVELS_A_SKILL,
  levelOf,
  STAT_NAMES,
  SURVIVOR,
  type Survivor,
  skillPicksOf,
  skillsOf,
  statOf,
  statPointsOf,
} from './survivor.ts';
import { classOf, diceInHandsOf, takesAmmo } from './weapons.ts';

const STAT_KEYS = ['maxAp', 'tt', 'ba', 'ss'] as const;

function stored(
  key: 'tt' | 'ba' | 'ss' | 'scrapes' | 'kills',
  label: string,
  aliases: string[],
  passing = false,
): Field<Character> {
  return numberField(
    {
      key,
      label,
      aliases,
      passing,
      get: (character) => SURVIVOR.of(character)[key],
      set: (character, value) => Object.assign(SURVIVOR.edit(character), { [key]: value }),
    },
    0,
    LARGEST_NUMBER,
  );
}

/** Someone with all their AP still has all of them. */
function setStats(character: Character, stats: Partial<Stats>): void {
  const own = SURVIVOR.edit(character);
  const wasFull = own.ap === own.maxAp;
  Object.assign(own, stats);
  if (wasFull) own.ap = own.maxAp;
}

/** A new class or build moves each stat by the difference, so that what was trained is kept. */
function rebuild(character: Character, change: Partial<Pick<Survivor, 'class' | 'custom'>>): void {
  const own = SURVIVOR.edit(character);
  const baseOf = (): Stats => (own.custom ? CUSTOM.base : CLASSES[own.class].stats);
  const before = baseOf();
  Object.assign(own, change);
  setStats(
    character,
    Object.fromEntries(STAT_KEYS.map((key) => [key, Math.max(0, own[key] + baseOf()[key] - before[key])])),
  );
}

export const FIELDS: Field<Character>[] = [
  choiceField(
    {
      key: 'class',
      label: 'Class',
      get: (character) => SURVIVOR.of(character).class,
      set: (character, name) => rebuild(character, { class: name }),
    },
    CLASS_NAMES,
  ),
  switchField({
    key: 'custom',
    label: 'Point-buy',
    told: ['is built by point-buy', 'is built by class'],
    get: (character) => SURVIVOR.of(character).custom,
    set: (character, custom) => rebuild(character, { custom }),
  }),
  numberField(
    {
      key: 'maxAp',
      label: 'Max AP',
      get: (character) => SURVIVOR.of(character).maxAp,
      set: (character, maxAp) => setStats(character, { maxAp }),
    },
    0,
    LARGEST_NUMBER,
  ),
  stored('tt', 'Toughitude', []),
  stored('ba', 'Badassery', []),
  stored('ss', 'Street Smarts', []),
  numberField(
    {
      key: 'ap',
      label: 'AP',
      aliases: ['action points'],
      passing: true,
      get: (character, game) => apOf(game, character),
      set: (character, ap, context) =>
        Object.assign(SURVIVOR.edit(character), { ap: ap - extraAp(context, character) }),
    },
    0,
    LARGEST_NUMBER,
  ),
  stored('scrapes', 'Close Scrapes', [], true),
  stored('kills', 'Kills', [], true),
  numberField(
    {
      key: 'statPoints',
      label: 'Stat points',
      passing: true,
      get: statPointsOf,
      set: (character, points) => Object.assign(SURVIVOR.edit(character), { trained: levelOf(character) - points }),
    },
    0,
    LARGEST_NUMBER,
  ),
  numberField(
    {
      key: 'skillPicks',
      label: 'Skill picks',
      passing: true,
      get: skillPicksOf,
      set: (character, picks) =>
        Object.assign(SURVIVOR.edit(character), { learned: Math.floor(levelOf(character) / LEVELS_A_SKILL) - picks }),
    },
    0,
    LARGEST_NUMBER,
  ),
  numberField(
    {
      key: 'infectionTurns',
      label: 'Turns to live',
      passing: true,
      shown: (character) => SURVIVOR.of(character).infection !== null,
      get: (character, game) => turnsLeftOf(game, character) ?? 0,
      set(character, turns, context) {
        const until = clockOf(context).seconds + turns * RULINGS.turnLength.of(context);
        SURVIVOR.edit(character).infection = { until, known: INFECTION.isKnown(character) };
      },
    },
    1,
    1000,
  ),
];

export const SKILLS: Skills = {
  of: (character) => [...SURVIVOR.of(character).skills],
  claim(character, names) {
    const find = (name: string): Skill | undefined => findChoice(name, SKILL_NAMES);
    SURVIVOR.edit(character).skills = [...new Set(names.flatMap((name) => find(name) ?? []))];
    return names.filter((name) => !find(name));
  },
};

export function vet(character: Character): { text: string; fine: boolean } | undefined {
  const own = SURVIVOR.of(character);
  if (!own.custom) return undefined;
  const low = STAT_KEYS.find((key) => own[key] < CUSTOM.base[key]);
  if (low)
    return { text: `Point-buy starts ${STAT_NAMES[low]} at ${CUSTOM.base[low]}, and cannot lower it.`, fine: false };
  const placed = STAT_KEYS.reduce((sum, key) => sum + own[key] - CUSTOM.base[key], 0);
  return {
    text: `${placed} of ${CUSTOM.points} points are placed. That total is one more than a class has.`,
    fine: placed === CUSTOM.points,
  };
}

export function sheet(game: Game, character: Character): Record<string, unknown> {
  const { class: className, maxAp, scrapes, kills } = SURVIVOR.of(character);
  const [tt, ba, ss] = (['tt', 'ba', 'ss'] as const).map((key) => statOf(game, character, key).value);
  return {
    ...{ class: className, maxAp, tt, ba, ss, scrapes, kills, level: levelOf(character) },
    ...{ statPoints: statPointsOf(character), skillPicks: skillPicksOf(character), skills: skillsOf(character) },
    infectionTurns: turnsLeftOf(game, character),
  };
}

export function infectionLabel(game: Game, character: Character): Condition | undefined {
  const { infection } = SURVIVOR.of(character);
  if (!infection || character.life === 'undead') return undefined;
  const detectors = listOf(detectorsOf(game, character).map(({ name }) => name)) || 'nobody here';
  const left = `Infected: ${countOf(turnsLeftOf(game, character) ?? 0, 'turn')} left`;
  return infection.known
    ? { label: left, tone: 'warning', mark: '☣', icon: 'biohazard' }
    : { label: `${left}; ${detectors} can tell`, tone: 'secret', mark: '☣', icon: 'biohazard' };
}

export function summarise(game: Game, character: Character): SummaryPart {
  if (character.side === 'zombie') return {};
  const own = SURVIVOR.of(character);
  const unspent = character.life === 'alive' && unspentOf(character);
  const conditions: (Condition | undefined | false | '')[] = [
    infectionLabel(game, character),
    unspent && { label: `Choose ${unspent}`, tone: 'good', mark: '+', panel: skillTreeFor(character) },
    own.resting !== null && { label: 'Resting', tone: 'plain', mark: 'z' },
    hasWildStance(game, character) && { label: `Wilderness Fighter through turn ${own.wildUntil}`, tone: 'plain' },
    own.ace && { label: 'City Ace: +d6 against this horde', tone: 'plain' },
  ];
  return {
    tallies: [{ label: 'Close Scrapes', marked: own.scrapes, boxes: statOf(game, character, 'tt').value }],
    stats: (['tt', 'ba', 'ss'] as const).map((key) => ({
      label: STAT_NAMES[key],
      total: statOf(game, character, key),
    })),
    conditions: conditions.flatMap((condition) => condition || []),
  };
}

/** The weapon in hand if it is of that range, else the first that is. */
function weaponLine(game: Game, character: Character, range: 'melee' | 'ranged', openly = false): string {
  const weapons = weaponsOf(game, character).filter((item) => classOf(item).range === range);
  const weapon = weapons.find(({ id }) => id === character.inHand) ?? weapons[0];
  if (!weapon) return range === 'melee' ? `Bare hands ${diceInHandsOf(game, character, null, openly)}` : 'None';
  const ammo = takesAmmo(weapon) ? `, ${supplyIn(game, character.pack, AMMO) || 'no'} Ammo` : '';
  return `${weapon.name} ${diceInHandsOf(game, character, weapon, openly)}${ammo}`;
}

export function facts(game: Game, character: Character): Fact[] {
  if (character.side === 'zombie') return [];
  const [own, level] = [SURVIVOR.of(character), levelOf(character)];
  const panel = skillTreeFor(character);
  const special = skillsOf(character).filter((skill) => skill !== 'Rest' && skill !== 'Move' && skill !== 'Scavenge');
  return [
    { label: `Level ${level}`, text: `${own.class}, ${own.kills} of ${killsFor(level + 1)} kills`, panel },
    {
      label: 'Melee',
      text: weaponLine(game, character, 'melee'),
      openText: weaponLine(game, character, 'melee', true),
    },
    {
      label: 'Ranged',
      text: weaponLine(game, character, 'ranged'),
      openText: weaponLine(game, character, 'ranged', true),
    },
    { label: 'Resistance', text: `${countOf(resistanceOf(game, character).value, 'turn')} (TT + SS)` },
    { label: 'Skills', text: special.join(', '), panel },
  ];
}
