// Scores the reply reader against labelled replies. Nothing is kept: each scene is set up once, and only read.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type GameSnapshot, gameOf } from '#engine/draft.ts';
import { named } from '#engine/lookup.ts';
import type { Character } from '#shared/model/records.ts';
import { weaponInHand } from '#world/characters/packs.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { readLine } from '../campaign/host/host-commands.ts';
import { planOf } from '../campaign/posts/orders.ts';
import { Trial } from '../campaign/posts/trial.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';
import { standingOrdersIn } from '../formats/threads/standing-orders.ts';
import { withoutPage } from '../formats/threads/thread.ts';

export interface Labelled {
  rules: string;
  setup: string | string[];
  who: string;
  text: string;
  /** Every plan that a GM might take from it, as console lines. With null, the GM must be asked. */
  plans: string[][] | null;
}

export interface Scored extends Labelled {
  verdict: 'right' | 'rightly asked' | 'needlessly asked' | 'misread';
  plan: string[];
  questions: string[];
}

export function labelledIn(path: string): Labelled[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** What a plan does: its verbs, the player's dice, and the game that it leaves. "Take the axe" need not say from where. */
function outcomeOf(snapshot: GameSnapshot, who: Character, lines: string[]): unknown {
  const trial = new Trial(snapshot);
  const done = lines.map((line) => {
    const command = readLine(gameOf({ ...trial.snapshot, scene: trial.sceneOf(who) }), line);
    const inHand = weaponInHand(trial.game, trial.game.get('character', who.id) ?? who)?.name;
    const attempt = trial.attempt(who, command, command.dice?.faces ?? []);
    trial.keep(attempt);
    // A blow may change nothing but the AP, so whom it was at, and with what, are compared too.
    const { target, cell, with: weapon = inHand } = command.args;
    return [command.verb, target, command.verb === 'fight' && cell, weapon, command.dice?.faces ?? [], attempt.problem];
  });
  return [done, trial.snapshot.state];
}

function score(campaign: Campaign, reply: Labelled): Scored {
  const snapshot = campaign.snapshot();
  const who = named(gameOf(snapshot), 'character', reply.who);
  const steps = planOf(snapshot, who, standingOrdersIn(withoutPage(reply.text)).today);
  const plan = steps.flatMap(({ line, broken }) => (line && !broken ? line : []));
  const questions = steps.flatMap(({ line, broken, remark, words }) =>
    line && !broken ? [] : `${words}: ${broken ?? remark}`,
  );
  // Whether Holdout rolls further dice is the rules' business, and no part of the reading.
  const textOf = (lines: string[]): string => lines.join('\n').replaceAll(',*', '');
  const isRight =
    reply.plans?.some((one) => textOf(one) === textOf(plan)) ||
    reply.plans?.some((one) => isDeepStrictEqual(outcomeOf(snapshot, who, one), outcomeOf(snapshot, who, plan)));
  const asked = reply.plans ? 'needlessly asked' : 'rightly asked';
  return { ...reply, plan, questions, verdict: questions.length > 0 ? asked : isRight ? 'right' : 'misread' };
}

export async function scoreReplies(replies: Labelled[]): Promise<Scored[]> {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-replies-'));
  const scored: Scored[] = [];
  try {
    for (const [scene, group] of Map.groupBy(replies, ({ rules, setup }) => [rules, setup].flat().join('\n'))) {
      const [[rules = '', ...lines], path] = [scene.split('\n'), join(folder, `${scored.length}.holdout`)];
      await createCampaign(path, { name: 'Replies', ruleSets: rules.split(','), seed: 1 });
      const campaign = await Campaign.open(path);
      try {
        for (const line of lines.filter(Boolean)) {
          const answer = await runLine(campaign, line);
          if (!answer.ok) throw new Error(`${line}: ${answer.error}`);
        }
        scored.push(...group.map((reply) => score(campaign, reply)));
      } finally {
        await campaign.close();
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return scored;
}
