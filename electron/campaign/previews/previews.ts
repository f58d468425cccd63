// What the window shows before anything is done. All of it comes from trying the real rules and keeping nothing.

import { type Dice, diceFor, throwawayDice } from '#engine/dice.ts';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { runRule } from '#engine/execute.ts';
import { Execution, SilentExecution } from '#engine/execution.ts';
import { bridgesOf, modulesOf, ruleSetsOf, sceneOf } from '#engine/in-force.ts';
import type { AvailableAction } from '#engine/module.ts';
import { oddsOf, QUICK } from '#engine/odds.ts';
import type { Command } from '#shared/commands/command.ts';
import { isUserError, RuleViolation } from '#shared/errors.ts';
import type { Action, Choice, DieRequest, Preview } from '#shared/views/actions.ts';
import type { Panel, PanelButton, PanelCell, PanelRequest } from '#shared/views/panels.ts';
import type { SceneStatus } from '#shared/views/scene.ts';
import { capitalised } from '#shared/words.ts';
import { marksOf } from '#world/board/board.ts';
import { dueOf } from '#world/clock/time.ts';
import { isDark, lightsOn } from '#world/vision/light.ts';

/** Later rolls follow from the trial's own dice, and may never come. */
const MOST_CHECKS = 2;

interface Trial {
  context: Execution;
  data?: Record<string, unknown>;
  problem?: Error;
}

export function dryRun(snapshot: GameSnapshot, command: Command, dice: Dice = throwawayDice(0)): Trial {
  const there = command.map === undefined ? snapshot : { ...snapshot, scene: command.map };
  const context = new SilentExecution(there, { dice, forced: command.force });
  try {
    return { context, data: runRule(context, there, command) };
  } catch (error) {
    if (isUserError(error)) return { context, problem: error };
    throw error;
  }
}

const MOST_DICE_FORESEEN = 60;

/** The players' dice that a whole side's turn looks like needing, from the first that has not been typed. */
export function diceAhead(snapshot: GameSnapshot, command: Command): DieRequest[] {
  const ahead: DieRequest[] = [];
  // Whatever face keeps the fight going longest: a pass, no trouble, and few kills.
  const standIn = (die: DieRequest): number => {
    ahead.push(die);
    return die.target?.at === 'least' && !die.dreaded ? die.sides : 1;
  };
  const there = { ...snapshot, scene: command.map ?? snapshot.scene };
  try {
    runRule(new Execution(there, { dice: diceFor(command, standIn), forced: command.force }), there, command);
  } catch (error) {
    if (!isUserError(error)) throw error;
  }
  return ahead.slice(0, MOST_DICE_FORESEEN);
}

export function warningOf({ warnings }: Execution): string | undefined {
  return [...warnings.values()].join(' ') || undefined;
}

function verdictOn(snapshot: GameSnapshot, command: Command): Pick<Choice, 'refusal' | 'warning'> {
  const { context, problem } = dryRun(snapshot, command);
  return problem ? { refusal: problem.message } : { warning: warningOf(context) };
}

export function previewOf(snapshot: GameSnapshot, command: Command): Preview {
  const { context, problem, data } = dryRun(snapshot, command);
  const { title = capitalised(command.verb), trace, area, hope } = context.aimed;
  const preview: Preview = {
    command,
    title,
    cost: context.cost,
    trace: trace?.map(({ x, y }) => ({ x, y })),
    area: area?.map(({ x, y }) => ({ x, y })),
    checks: [],
  };
  preview.warning = warningOf(context);
  if (problem) return { ...preview, refusal: problem.message, forceable: problem instanceof RuleViolation };

  const checks = context.rolls.flatMap(({ label, by, target, modifiers, secret }) =>
    target && !(secret && !by) ? [{ label, by, target, modifiers }] : [],
  );
  preview.checks = checks.slice(0, MOST_CHECKS);
  if (!hope && (context.rolls.length === 0 || data?.outcome === undefined)) return preview;
  return {
    ...preview,
    odds: oddsOf(snapshot, command, QUICK),
    hope: hope && { outcomes: [hope.outcome].flat(), stake: hope.stake },
  };
}

export function actionOf(snapshot: GameSnapshot, offered: AvailableAction): Action {
  const { choices: options, otherwise, occasional = false, forTheDead: _, ...action } = offered;
  const map = snapshot.scene ?? undefined;
  const choices = options.map(({ label, cell, command }) => ({
    label,
    cell: cell && { x: cell.x, y: cell.y },
    command: { map, ...command },
    ...verdictOn(snapshot, command),
  }));
  const refusal = choices.some((choice) => !choice.refusal) ? undefined : (choices[0]?.refusal ?? otherwise);
  return { ...action, partial: { map, ...action.partial }, verb: action.partial.verb, occasional, choices, refusal };
}

function tried(snapshot: GameSnapshot, offered: PanelButton): PanelButton {
  if (offered.done) return offered;
  const verdict = verdictOn(snapshot, offered.command);
  if (verdict.refusal || !offered.showsOdds) return { ...offered, ...verdict };
  const odds = oddsOf({ ...snapshot, scene: offered.command.map ?? snapshot.scene }, offered.command, QUICK);
  return { ...offered, ...verdict, odds };
}

export function panelOf(snapshot: GameSnapshot, { id, draft }: PanelRequest): Panel | null {
  const game = gameOf(snapshot);
  const maker = modulesOf(game)
    .flatMap(({ panels = {} }) => Object.entries(panels))
    .find(([name]) => name === id)?.[1];
  const panel = maker?.(game, draft);
  if (!panel) return null;
  const fill = (cell: PanelCell): PanelCell => (cell.kind === 'button' ? tried(snapshot, cell) : cell);
  return {
    ...panel,
    tables: panel.tables.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(fill)) })),
    buttons: panel.buttons.map((one) => tried(snapshot, one)),
  };
}

export function sceneStatusOf(snapshot: GameSnapshot): Omit<SceneStatus, 'visibility'> {
  const game = gameOf(snapshot);
  const map = sceneOf(game);
  const prompts = modulesOf(game).flatMap((module) => module.prompts?.(game) ?? []);
  const tactics = ruleSetsOf(game).find(({ id }) => id === map?.ruleSet)?.tactics;
  const isContested = map && tactics?.threat(game, map) && tactics.party(game, map).length > 0;
  return {
    tactics: tactics && isContested ? tactics.statement : null,
    marks: map ? marksOf(game, map) : [],
    lights: map && isDark(game, map) ? lightsOn(game, map) : null,
    prompts: prompts.map(({ actions, at, ...call }) => {
      const ofBridges = at ? bridgesOf(game).flatMap((bridge) => bridge.cellActions?.(game, at) ?? []) : [];
      return { ...call, actions: [...actions, ...ofBridges].map((action) => actionOf(snapshot, action)) };
    }),
    upcoming: dueOf(game).map(({ at, label, secret, cancel }) => ({ at, label, secret, cancel })),
  };
}
