// Spending what levels bring, and the skill tree that shows it.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import type { PanelMaker } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { findChoice, suggestion } from '#engine/values.ts';
import { commandFor, spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { button, type PanelButton, type PanelRequest } from '#shared/views/panels.ts';
import { countOf, listOf, quoted } from '#shared/words.ts';
import { apText } from '#world/characters/acting.ts';
import { requireNotDead } from '#world/characters/characters.ts';
import { inPrivate } from '#world/vision/vision.ts';
import { RULINGS } from './rulings.ts';
import { costOf, effectOf, ROWS, rowsOf, SKILL_NAMES, type Skill } from './skills.ts';
import {
  killsFor,
  knows,
  LEVELS_A_SKILL,
  levelOf,
  STAT_NAMES,
  SURVIVOR,
  skillPicksOf,
  statPointsOf,
} from './survivor.ts';

const TRAINABLE = { ap: 'maxAp', tt: 'tt', ba: 'ba', ss: 'ss' } as const;
const STATS = ['ap', 'tt', 'ba', 'ss'] as const;

const TRAIN = spec({
  verb: 'train',
  summary: 'Spend a stat point',
  params: { who: WHO, stat: { type: 'choice', label: 'Stat', choices: STATS } },
});
const LEARN = spec({
  verb: 'learn',
  summary: 'Spend a skill pick',
  params: { who: WHO, skill: { type: 'words', label: 'Skill', example: 'Improved Rest' } },
});

/** "2 stat points and 1 skill", or nothing. */
export function unspentOf(character: Character): string {
  const [points, picks] = [statPointsOf(character), skillPicksOf(character)];
  return listOf([
    ...(points > 0 ? [countOf(points, 'stat point')] : []),
    ...(picks > 0 ? [countOf(picks, 'skill')] : []),
  ]);
}

export function tellLevel(context: RuleContext, character: Character, before: number): void {
  const [level, unspent] = [levelOf(character), unspentOf(character)];
  if (level > before)
    context.tell(
      inPrivate(character),
      'level',
      say`${character} reaches level ${level}${unspent && `, with ${unspent} to choose`}`,
      [RULINGS.levels],
    );
}

const train = rule(TRAIN, (context, { who, stat }) => {
  const own = SURVIVOR.edit(who);
  requireNotDead(context, who);
  context.require(statPointsOf(who) > 0, `${who.name} has no stat point to spend.`);
  if (statPointsOf(who) > 0) own.trained += 1;
  own[TRAINABLE[stat]] += 1;
  context.tell(inPrivate(who), 'level', say`${who} trains ${STAT_NAMES[TRAINABLE[stat]]} to ${own[TRAINABLE[stat]]}`);
});

const learn = rule(LEARN, (context, { who, skill: name }) => {
  const skill = findChoice(name, SKILL_NAMES);
  if (!skill) throw new InvalidInput(`There is no skill ${quoted(name)}.${suggestion(name, SKILL_NAMES)}`);
  if (knows(who, skill)) throw new InvalidInput(`${who.name} already has ${skill}.`);
  const own = SURVIVOR.edit(who);
  const row: readonly Skill[] | undefined = rowsOf(own.class).find((skills: readonly Skill[]) =>
    skills.includes(skill),
  );
  requireNotDead(context, who);
  context.require(row !== undefined, `${skill} is not a skill of the ${own.class} class.`);
  const missing = row?.slice(0, row.indexOf(skill)).find((earlier) => !knows(who, earlier));
  context.require(!missing, `${who.name} must learn ${missing} first.`);
  context.require(skillPicksOf(who) > 0, `${who.name} has no skill pick to spend.`);
  if (skillPicksOf(who) > 0) own.learned += 1;
  own.skills.push(skill);
  context.tell(inPrivate(who), 'level', say`${who} learns ${skill}`);
});

export const LEVELLING: Rule[] = [train, learn];

export function skillTreeFor({ id }: Character): PanelRequest {
  return { id: 'overland.skills', draft: { who: id } };
}

export const skillTree: PanelMaker = (game, draft) => {
  const character = game.get('character', draft.who ?? '');
  if (!character) return undefined;
  const [own, who, level] = [SURVIVOR.of(character), character.name, levelOf(character)];
  const ownRows = rowsOf(own.class);
  const rows = [
    ...ownRows,
    ...Object.values(ROWS).filter((row) => !ownRows.includes(row) && row.some((skill) => knows(character, skill))),
  ];
  const nextPick = LEVELS_A_SKILL * (Math.floor(level / LEVELS_A_SKILL) + 1);
  const stats = STATS.map((stat) => {
    const value = own[TRAINABLE[stat]];
    return button(STAT_NAMES[TRAINABLE[stat]], commandFor(TRAIN, { who, stat }), {
      note: statPointsOf(character) > 0 ? `${value} → ${value + 1}` : String(value),
    });
  });
  const node = (skill: Skill): PanelButton =>
    button(skill, commandFor(LEARN, { who, skill }), {
      done: knows(character, skill),
      note: `${costOf(game, skill) > 0 ? `${apText(costOf(game, skill))}. ` : ''}${effectOf(skill)}`,
    });
  return {
    title: `${who}: level ${level} ${own.class}`,
    note: `${countOf(own.kills, 'kill')}. Level ${level + 1} comes at ${killsFor(level + 1)}, and the next skill at level ${nextPick}.`,
    tables: [
      { heading: `Stats: ${countOf(statPointsOf(character), 'point')} to spend`, rows: [stats] },
      {
        heading: `Skills: ${countOf(skillPicksOf(character), 'pick')} to spend`,
        rows: rows.map((row) => row.map(node)),
        steps: true,
      },
    ],
    buttons: [],
  };
};
