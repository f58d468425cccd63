// What the window lists for a character or a square, and what pointing means. The rules decide what is allowed.

import { atOnce, byForm, byPanel, onCells } from '#engine/actions.ts';
import type { Game } from '#engine/context.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import type { AvailableAction, AvailablePrompt } from '#engine/module.ts';
import { mapOf, placeOf, samePlace } from '#engine/places.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import { distance } from '#shared/grid/squares.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import type { Sheet } from '#shared/views/characters.ts';
import { listOf } from '#shared/words.ts';
import { placesAround } from '#world/board/board.ts';
import { landmarksAt } from '#world/board/towns.ts';
import { apText } from '#world/characters/acting.ts';
import { isAble, isSurvivor } from '#world/characters/characters.ts';
import { MEDKIT } from '#world/characters/ruled-items.ts';
import { DEFEND, FIGHT } from './combat.ts';
import { HUNT, SCAVENGE } from './foraging.ts';
import { DANGER, DECAMP, HORDE } from './hordes.ts';
import { MOVE, MOVE_SKILLS, type MoveSkill, waysFrom } from './moving.ts';
import { roundPanelFor } from './panels.ts';
import { CAMP, MEDIC, REST } from './resting.ts';
import { costOf, ROWS, type Skill } from './skills.ts';
import { defendersAt, isUnderAttack, placesUnderAttack, squareAt, zombiesText } from './square.ts';
import { apOf, knows, OVERLAND, SURVIVOR } from './survivor.ts';
import { groundAt } from './terrain.ts';

function isFreeToMove(game: Game, character: Character): boolean {
  return apOf(game, character) > 0 && SURVIVOR.of(character).resting === null && isAble(game, character);
}

/** Those with no AP are among them, so that nobody is left behind unless the GM says so. */
export function company(game: Game, character: Character): Character[] {
  const others = character.at && character.life === 'alive' ? defendersAt(game, character.at) : [];
  return others.filter((other) => other.id !== character.id && other.side === character.side && isAble(game, other));
}

function namesOf(group: readonly Character[]): string {
  return group.map(({ name }) => name).join(',');
}

/** The row's first skill is the plain action, which needs no skill named. */
function skillArgument(skill: Skill, plain: Skill): { skill?: string } {
  return skill === plain ? {} : { skill };
}

function moveActions(game: Game, group: Character[], at: Place): AvailableAction[] {
  return MOVE_SKILLS.filter((skill) => group.some((member) => knows(member, skill))).map((skill) => {
    const cells = [...waysFrom(game, group, at, skill).values()].flatMap((way) => way.at(-1) ?? []);
    return {
      label: `${skill}${group.length > 1 ? `, all ${group.length}` : ''}`,
      cost: apText(costOf(game, skill)),
      ...onCells(MOVE.verb, { who: namesOf(group), ...skillArgument(skill, 'Move') }, 'to', cells),
      otherwise: 'There is nowhere to go.',
    };
  });
}

function roundAction(label: string, place: Place): AvailableAction {
  return byPanel(
    label,
    'free',
    { ...commandFor(DEFEND, { cell: cellName(place) }), map: place.map },
    roundPanelFor(place),
  );
}

/** Among several real places, the scavenger picks one. */
function searchAction(game: Game, at: Place, label: string, cost: string, args: Command['args']): AvailableAction {
  const [names, partial] = [[...new Set(landmarksAt(game, at).map(({ name }) => name))], { verb: SCAVENGE.verb, args }];
  if (names.length < 2) return atOnce([label, ...names].join(' '), cost, partial);
  const choices = names.map((place) => ({ label: place, command: { verb: SCAVENGE.verb, args: { ...args, place } } }));
  return { label, cost, how: 'menu', partial, choices };
}

function skillActions(game: Game, character: Character, at: Place): AvailableAction[] {
  const who = character.name;
  const each = <T extends Skill>(
    row: readonly [T, ...T[]],
    make: (args: Command['args'], cost: string, skill: T) => AvailableAction,
  ): AvailableAction[] =>
    row
      .filter((skill) => knows(character, skill))
      .map((skill) => make({ who, ...skillArgument(skill, row[0]) }, apText(costOf(game, skill)), skill));
  const around = placesAround(game, at);
  const waters = around.filter((place) => groundAt(game, place).name === 'water');
  const hordes = around.filter((place) => squareAt(game, place).horde > 0);
  return [
    ...each(ROWS.scavenge, (args, cost, skill) =>
      skill === 'Eagle Eye'
        ? byForm(skill, cost, { verb: SCAVENGE.verb, args }, { item: game.get('item', MEDKIT)?.name ?? '' })
        : searchAction(game, at, skill, cost, args),
    ),
    ...each(ROWS.camp, (args, cost, skill) => atOnce(skill, cost, { verb: CAMP.verb, args })),
    ...each(ROWS.hunt, (args, cost, skill) =>
      skill === 'Wilderness Fighter' || waters.length === 0
        ? atOnce(skill, cost, { verb: HUNT.verb, args })
        : { label: skill, cost, ...onCells(HUNT.verb, args, 'cell', [at, ...waters]) },
    ),
    ...each(ROWS.fight, (args, cost, label) => ({
      label,
      cost,
      ...onCells(FIGHT.verb, args, 'cell', hordes),
      otherwise: 'There is no horde beside.',
    })),
  ];
}

function medicAction(game: Game, character: Character, at: Place): AvailableAction {
  const who = character.name;
  const choices = defendersAt(game, at)
    .filter(({ id }) => id !== character.id)
    .flatMap(({ name: patient }) => [
      { label: `Give ${patient} 1 AP`, command: commandFor(MEDIC, { who, patient, aid: 'ap' }) },
      { label: `Mend a scrape of ${patient}'s`, command: commandFor(MEDIC, { who, patient, aid: 'scrape' }) },
    ]);
  return {
    label: 'Medic',
    cost: apText(costOf(game, 'Medic')),
    how: 'menu',
    partial: { verb: MEDIC.verb, args: { who } },
    choices,
    otherwise: 'Nobody else is on the square.',
  };
}

export function actions(game: Game, character: Character, companions: Character[]): AvailableAction[] {
  if (governingRuleSet(game, character).id !== OVERLAND) return [];
  const { at, name: who } = character;
  const moves = at ? moveActions(game, [character, ...companions], at) : [];
  if (!isSurvivor(character)) return moves;
  return [
    ...(at && isUnderAttack(game, at) ? [roundAction('Defend', at)] : []),
    ...moves,
    ...(at ? skillActions(game, character, at) : []),
    ...(at && knows(character, 'Medic') ? [medicAction(game, character, at)] : []),
    atOnce('Rest', 'the turn', commandFor(REST, { who })),
    atOnce(
      'Rest to mend a scrape',
      'the turn',
      commandFor(REST, { who, scrape: 'on' }),
      SURVIVOR.of(character).scrapes === 0,
    ),
  ];
}

/** The skills that cost no more than a plain move are used by a click, when a plain move does not reach. */
function cheapSkills(game: Game, group: Character[]): MoveSkill[] {
  return MOVE_SKILLS.filter(
    (skill) => costOf(game, skill) === costOf(game, 'Move') && group.some((member) => knows(member, skill)),
  );
}

export function reach(game: Game, character: Character, companions: Character[]): Sheet['reach'] {
  const [from, group] = [placeOf(character), [character, ...companions]];
  if (!isFreeToMove(game, character) || (isSurvivor(character) && isUnderAttack(game, from))) return [];
  const bands = new Map<string, Sheet['reach'][number]>();
  for (const skill of cheapSkills(game, group)) {
    for (const [name, way] of waysFrom(game, group, from, skill)) {
      if (!bands.has(name)) bands.set(name, { cell: way.at(-1) ?? from, band: skill === 'Move' ? 0 : 1 });
    }
  }
  return [...bands.values()];
}

/** A horde beside is fought by whoever has the skill. Any other square is moved to. */
export function point(game: Game, character: Character, place: Place, companions: Character[]): Command | undefined {
  const [from, group] = [placeOf(character), [character, ...companions]];
  if (samePlace(from, place)) return undefined;
  if (knows(character, 'Fight') && distance(from, place) === 1 && squareAt(game, place).horde > 0)
    return commandFor(FIGHT, { who: character.name, cell: cellName(place) });
  const skill = cheapSkills(game, group).find((one) => waysFrom(game, group, from, one).has(cellName(place)));

  return commandFor(MOVE, { who: namesOf(group), to: cellName(place), ...skillArgument(skill ?? 'Move', 'Move') });
}

export function cellActions(game: Game, place: Place): AvailableAction[] {
  if (mapOf(game, place).ruleSet !== OVERLAND) return [];
  const { horde, camps, danger } = squareAt(game, place);
  const args = { cell: cellName(place) };
  return [
    ...(isUnderAttack(game, place) ? [roundAction('Resolve the round', place)] : []),
    byForm(
      horde > 0 ? 'Change the horde' : 'Put a horde here',
      '',
      { verb: HORDE.verb, args },
      { size: String(horde || 5) },
    ),
    byForm('Set the danger', '', { verb: DANGER.verb, args }, { level: danger ?? 'usual' }),
    ...(camps.length > 0 ? [atOnce('Clear the camp', '', commandFor(DECAMP, args))] : []),
  ];
}

export function prompts(game: Game): AvailablePrompt[] {
  return placesUnderAttack(game).map((place) => {
    const { horde } = squareAt(game, place);
    const [first, ...others] = defendersAt(game, place).map(({ name }) => name);
    const whom = others.length > 1 ? `${first} and ${others.length} others` : listOf([first ?? '', ...others]);
    const elsewhere = place.map === game.scene ? '' : ` on ${mapOf(game, place).name}`;
    return {
      text: `${zombiesText(horde)} ${horde === 1 ? 'attacks' : 'attack'} ${whom} at ${cellName(place)}${elsewhere}.`,
      at: place,
      actions: [roundAction('Resolve the round', place)],
    };
  });
}
