// What one player can do, and has been told. All that they can do is worked out on the game as they know it.

import { withNames } from '#engine/arguments.ts';
import type { Game } from '#engine/context.ts';
import type { GameSnapshot } from '#engine/draft.ts';
import { gameOf } from '#engine/draft.ts';
import { ruleFor } from '#engine/execute.ts';
import { governingRuleSet } from '#engine/in-force.ts';
import { placeOn } from '#engine/places.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import { isInside } from '#shared/grid/cell.ts';
import { plainText } from '#shared/model/events.ts';
import type { Character } from '#shared/model/records.ts';
import { momentOf } from '#shared/model/time.ts';
import type { Order, PrivateMessage, SeatOptions, SeatPreview } from '#shared/views/seat.ts';
import { capitalised } from '#shared/words.ts';
import { entriesTelling } from '../../storage/searching.ts';
import type { Span } from '../../storage/tree.ts';
import { previewOf } from '../previews/previews.ts';
import { sheetOf } from '../previews/sheets.ts';
import type { Campaign } from '../store/campaign.ts';
import { isPlayersVerb } from './playing.ts';

const MOST_MESSAGES = 200;

function orderOf(game: Game, own: Character, command: Command): Order | undefined {
  if (!isPlayersVerb(game, command.verb) || command.fields) return undefined;
  const { verb, args } = withNames(game, ruleFor(game, command.verb).spec, command);
  return args.who === own.name ? { verb, args } : undefined;
}

/** A player moves nobody but their own. */
function everyone(known: GameSnapshot): string[] {
  return [...known.state.character.keys()];
}

export function seatOptionsOf(known: GameSnapshot, id: string): SeatOptions {
  const [game, own] = [gameOf(known), known.state.character.get(id)];
  if (!own) return { actions: [], reach: [], gear: [] };
  const { actions, reach, gear } = sheetOf(known, own, everyone(known));
  return {
    reach,
    gear: gear.map(({ name, detail, description, weapon }) => ({
      name,
      weapon,
      detail: [detail, description].filter(Boolean).join(' · '),
    })),
    actions: actions
      .filter(({ verb }) => isPlayersVerb(game, verb))
      .map(({ verb, label, cost, refusal, occasional, item, choices }) => ({
        ...{ verb, label, cost, refusal, occasional, item: game.get('item', item ?? '')?.name },
        choices: choices.flatMap((choice) => {
          const order = orderOf(game, own, choice.command);
          return order ? { label: choice.label, order, refusal: choice.refusal } : [];
        }),
      })),
  };
}

export function seatPreviewOf(known: GameSnapshot, id: string, wanted: Order | Cell): SeatPreview | null {
  const [game, own] = [gameOf(known), known.state.character.get(id)];
  const map = game.get('map', own?.at?.map ?? '');
  const pointed = (cell: Cell): Command | undefined =>
    own && map && isInside(map, cell)
      ? governingRuleSet(game, own).point(game, own, placeOn(map, cell), [])
      : undefined;
  const command = 'verb' in wanted ? wanted : pointed(wanted);
  const order = own && command && orderOf(game, own, command);
  if (!order) return null;
  const { title, cost, refusal, trace, odds } = previewOf(known, order);
  return { order, title, cost, refusal, trace, odds };
}

/** Those in some spans of the line of play, oldest first. */
export async function messagesTo(campaign: Campaign, id: string, spans: readonly Span[]): Promise<PrivateMessage[]> {
  const ids: number[] = [];
  for (const span of spans)
    ids.push(...(await campaign.transact((db) => entriesTelling(db, span, [`>${id}`], 'secret', MOST_MESSAGES))));
  return (await campaign.entries(ids)).flatMap(({ events, seconds: end }) =>
    events
      .filter(({ audience }) => typeof audience === 'object' && audience.player === id)
      .map(({ kind, words, shown, seconds = end }) => ({
        when: capitalised(momentOf(seconds)),
        text: capitalised(plainText(shown?.words ?? words).replace(/^(For .*? alone|.*?, to the GM): /s, '')),
        isOwn: kind === 'answer',
      })),
  );
}
