// What goes on paper.

import { campaignOf, clockOf } from '#core/campaign.ts';
import { cardOf } from '#core/cards.ts';
import { gameOf } from '#core/draft.ts';
import type { Game } from '#core/game.ts';
import { plainText } from '#shared/events.ts';
import type { Payloads } from '#shared/ipc.ts';
import type { PrintedSheet, Printout } from '#shared/printout.ts';
import { byRank, type Character } from '#shared/records.ts';
import { dayOf, momentOf, timeOf } from '#shared/time.ts';
import { capitalised } from '#shared/words.ts';
import { writingKey } from '#shared/writings.ts';
import type { Campaign } from './campaign.ts';
import { playersView, publicSheet } from './players-view.ts';
import type { Timeline } from './timeline.ts';

const LONGEST_CHRONICLE = 5000;

async function playersCopy(
  campaign: Campaign,
  withChronicle: boolean,
): Promise<Omit<Printout, 'when'> & { day: number; time: string }> {
  const entries = withChronicle ? await campaign.publicEntries(LONGEST_CHRONICLE) : [];
  const view = playersView(gameOf(campaign.situation()), campaign.writings, entries, LONGEST_CHRONICLE);
  return {
    ...{ campaign: view.campaign, day: view.day, time: view.time, cut: view.timeline.length >= LONGEST_CHRONICLE },
    sheets: view.party.map(({ infected, hunger, thirst, points: _, ...sheet }) => ({
      ...sheet,
      conditions: [infected && 'Infected', hunger > 0 && `Hunger ${hunger}`, thirst > 0 && `Thirst ${thirst}`].filter(
        (one) => one !== false,
      ),
      secrets: '',
    })),
    chronicle: view.timeline.flatMap(({ day, time, events }) =>
      events.map(({ words, chapter = false }) => ({ day, time, text: plainText(words), chapter, secret: false })),
    ),
  };
}

function gmSheet({ writings }: Campaign, game: Game, character: Character): PrintedSheet {
  const { status, meters, tallies, stats, conditions } = cardOf(game, character);
  return {
    ...publicSheet(game, writings, character),
    ...{ status, meters, tallies, stats, conditions: conditions.map(({ label }) => label) },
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
  const game = gameOf(campaign.situation());
  const chosen = game.all('character', ({ id, side }) => (who ? who.includes(id) : side === 'player')).sort(byRank);
  if (whose === 'players') {
    const { day, time, sheets, ...copy } = await campaign.inTurn(() => playersCopy(campaign, chronicle));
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
