// What goes on paper.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { campaignOf, clockOf } from '#engine/in-force.ts';
import type { Payloads } from '#shared/api/requests.ts';
import { PARTY } from '#shared/model/actors.ts';
import { conditionLabel, effectLabel } from '#shared/model/effects.ts';
import { plainText } from '#shared/model/events.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { dayOf, momentOf, timeOf } from '#shared/model/time.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { PrintedSheet, Printout } from '#shared/views/printout.ts';
import { capitalised } from '#shared/words.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import type { Timeline } from '../history/timeline.ts';
import { publicSheet, viewFor } from '../players/players-view.ts';
import type { Campaign } from '../store/campaign.ts';

const LONGEST_CHRONICLE = 5000;

async function playersCopy(
  campaign: Campaign,
  withChronicle: boolean,
): Promise<Omit<Printout, 'when'> & { day: number; time: string }> {
  const view = await viewFor(campaign, PARTY, { entries: withChronicle ? LONGEST_CHRONICLE : 0 });
  return {
    ...{ campaign: view.campaign, day: view.day, time: view.time, cut: view.timeline.length >= LONGEST_CHRONICLE },
    sheets: view.party.map(({ infected, hunger, thirst, effects, points: _, ...sheet }) => ({
      ...sheet,
      conditions: [
        ...effects.map(effectLabel),
        infected && 'Infected',
        hunger > 0 && `Hunger ${hunger}`,
        thirst > 0 && `Thirst ${thirst}`,
      ].filter((one) => one !== false),
      secrets: '',
    })),
    chronicle: view.timeline.flatMap(({ day, time, events }) =>
      events.map(({ words, chapter = false }) => ({ day, time, text: plainText(words), chapter, secret: false })),
    ),
  };
}

function gmSheet({ writings }: Campaign, game: Game, character: Character): PrintedSheet {
  const { status, meters, tallies, stats, conditions } = summaryOf(game, character);
  return {
    ...publicSheet(game, writings, character),
    ...{ status, meters, tallies, stats, conditions: conditions.map((one) => conditionLabel(one, clockOf(game))) },
    notes: writings.get(writingKey('notes', character)) ?? '',
    secrets: writings.get(writingKey('secrets', character)) ?? '',
  };
}

async function gmChronicle(campaign: Campaign, timeline: Timeline): Promise<Pick<Printout, 'chronicle' | 'cut'>> {
  const page = await timeline.page(
    { first: -LONGEST_CHRONICLE, count: LONGEST_CHRONICLE, filter: { part: 'play' } },
    () => campaign.tree.depthOf(campaign.position.head),
  );
  const chronicle = page.rows.flatMap((entry) =>
    entry.events.map(({ kind, words, secret = false, seconds = entry.seconds }) => ({
      day: dayOf(seconds),
      time: timeOf(seconds),
      text: plainText(words),
      chapter: kind === 'chapter',
      secret,
    })),
  );
  return { chronicle, cut: page.first > 0 };
}

/** With no `who`, the sheets are the party's. */
export async function printoutOf(
  campaign: Campaign,
  timeline: Timeline,
  { whose, chronicle, who }: Payloads['printout'],
): Promise<Printout> {
  const game = gameOf(campaign.snapshot());
  const chosen = game.all('character', ({ id, side }) => (who ? who.includes(id) : side === 'player')).sort(byRank);
  if (whose === 'players') {
    const { day, time, sheets, ...copy } = await campaign.enqueue(() => playersCopy(campaign, chronicle));
    return {
      ...copy,
      when: `Day ${day}, ${time}`,
      sheets: sheets.filter((sheet) => chosen.some(({ name }) => name === sheet.name)),
    };
  }
  return {
    campaign: campaignOf(game).name,
    when: capitalised(momentOf(clockOf(game).seconds)),
    sheets: chosen.map((character) => gmSheet(campaign, game, character)),
    ...(chronicle ? await gmChronicle(campaign, timeline) : { chronicle: [], cut: false }),
  };
}
