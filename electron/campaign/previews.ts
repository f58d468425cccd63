// What the window shows before anything is done. All of it comes from trying the real rules and keeping nothing.
import { bridgesOf, modulesOf, ruleSetsOf, sceneOf } from '#core/campaign.ts';
import { type Dice, throwawayDice } from '#core/dice.ts';
import { gameOf, type Situation } from '#core/draft.ts';
import type { Offer } from '#core/game.ts';
import { marksOf } from '#core/maps.ts';
import { oddsOf, QUICK } from '#core/odds.ts';
import { runRule } from '#core/perform.ts';
import { type RulePlay, SilentPlay } from '#core/play.ts';
import { dueOf } from '#core/time.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Panel, PanelButton, PanelCell, PanelRequest } from '#shared/panels.ts';
import { isPlainProblem, Refusal } from '#shared/problems.ts';
import type { Action, Choice, Preview, Standing } from '#shared/views.ts';
import { capitalised } from '#shared/words.ts';

/** Later rolls follow from the trial's own dice, and may never come. */
const MOST_CHECKS = 2;

interface Trial {
  play: RulePlay;
  data?: Record<string, unknown>;
  problem?: Error;
}

export function tryOut(situation: Situation, command: Command, dice: Dice = throwawayDice(0)): Trial {
  const there = command.map === undefined ? situation : { ...situation, scene: command.map };
  const play = new SilentPlay(there, { dice, forced: command.force });
  try {
    return { play, data: runRule(play, there, command) };
  } catch (error) {
    if (isPlainProblem(error)) return { play, problem: error };
    throw error;
  }
}

function warningOf({ warnings }: RulePlay): string | undefined {
  return [...warnings.values()].join(' ') || undefined;
}

function verdictOn(situation: Situation, command: Command): Pick<Choice, 'refusal' | 'warning'> {
  const { play, problem } = tryOut(situation, command);
  return problem ? { refusal: problem.message } : { warning: warningOf(play) };
}

export function previewOf(situation: Situation, command: Command): Preview {
  const { play, problem, data } = tryOut(situation, command);
  const { title = capitalised(command.verb), trace, hope } = play.aimed;
  const preview: Preview = { command, title, cost: play.cost, trace: trace?.map(({ x, y }) => ({ x, y })), checks: [] };
  preview.warning = warningOf(play);
  if (problem) return { ...preview, refusal: problem.message, forceable: problem instanceof Refusal };

  const checks = play.rolls.flatMap(({ label, by, target, modifiers, secret }) =>
    target && !(secret && !by) ? [{ label, by, target, modifiers }] : [],
  );
  preview.checks = checks.slice(0, MOST_CHECKS);
  if (!hope && (play.rolls.length === 0 || data?.outcome === undefined)) return preview;
  return {
    ...preview,
    odds: oddsOf(situation, command, QUICK),
    hope: hope && { outcomes: [hope.outcome].flat(), stake: hope.stake },
  };
}

export function actionOf(situation: Situation, offered: Offer): Action {
  const { choices: options, otherwise, occasional = false, forTheDead: _, ...offer } = offered;
  const map = situation.scene ?? undefined;
  const choices = options.map(({ label, cell, command }) => ({
    label,
    cell: cell && { x: cell.x, y: cell.y },
    command: { map, ...command },
    ...verdictOn(situation, command),
  }));
  const refusal = choices.some((choice) => !choice.refusal) ? undefined : (choices[0]?.refusal ?? otherwise);
  return { ...offer, partial: { map, ...offer.partial }, verb: offer.partial.verb, occasional, choices, refusal };
}

function tried(situation: Situation, offered: PanelButton): PanelButton {
  if (offered.done) return offered;
  const verdict = verdictOn(situation, offered.command);
  if (verdict.refusal || !offered.showsOdds) return { ...offered, ...verdict };
  const odds = oddsOf({ ...situation, scene: offered.command.map ?? situation.scene }, offered.command, QUICK);
  return { ...offered, ...verdict, odds };
}

export function panelOf(situation: Situation, { id, draft }: PanelRequest): Panel | null {
  const game = gameOf(situation);
  const maker = modulesOf(game)
    .flatMap(({ panels = {} }) => Object.entries(panels))
    .find(([name]) => name === id)?.[1];
  const panel = maker?.(game, draft);
  if (!panel) return null;
  const fill = (cell: PanelCell): PanelCell => (cell.kind === 'button' ? tried(situation, cell) : cell);
  return {
    ...panel,
    tables: panel.tables.map((table) => ({ ...table, rows: table.rows.map((row) => row.map(fill)) })),
    buttons: panel.buttons.map((one) => tried(situation, one)),
  };
}

export function standingOf(situation: Situation): Omit<Standing, 'lights'> {
  const game = gameOf(situation);
  const map = sceneOf(game);
  const calls = modulesOf(game).flatMap((module) => module.calls?.(game) ?? []);
  const tactics = ruleSetsOf(game).find(({ id }) => id === map?.ruleSet)?.tactics;
  const isContested = map && tactics?.threat(game, map) && tactics.party(game, map).length > 0;
  return {
    tactics: tactics && isContested ? tactics.statement : null,
    marks: map ? marksOf(game, map) : [],
    calls: calls.map(({ offers, at, ...call }) => {
      const ofBridges = at ? bridgesOf(game).flatMap((bridge) => bridge.cellOffers?.(game, at) ?? []) : [];
      return { ...call, actions: [...offers, ...ofBridges].map((offer) => actionOf(situation, offer)) };
    }),
    coming: dueOf(game).map(({ at, label, secret, cancel }) => ({ at, label, secret, cancel })),
  };
}
