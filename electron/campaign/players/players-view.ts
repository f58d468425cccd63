// The one place where secrets are removed. It lists what is public, so that anything new is secret until it is listed.
// Whatever players are shown is built from this and nothing else.

import type { Game } from '#engine/context.ts';
import { gameOf } from '#engine/draft.ts';
import { campaignOf, clockOf, modulesFor, modulesOf, ruleSetsOf, sceneOf } from '#engine/in-force.ts';
import type { Viewer } from '#shared/model/actors.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { Entry } from '#shared/model/events.ts';
import { faceOf } from '#shared/model/faces.ts';
import { byName, byRank, type Character, type GameMap } from '#shared/model/records.ts';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import { dayOf, timeOf } from '#shared/model/time.ts';
import { totalOf } from '#shared/model/totals.ts';
import type { Link } from '#shared/model/writings.ts';
import { relinked, writingKey } from '#shared/model/writings.ts';
import { MOMENT_KINDS } from '#shared/views/moments.ts';
import type { PlayersView, PublicEntry, PublicNumbers, PublicSheet } from '#shared/views/players-view.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { fold } from '#shared/words.ts';
import { ammoFor } from '#world/characters/acting.ts';
import { effectsOn } from '#world/characters/effects.ts';
import { isKnownInfected } from '#world/characters/infection.ts';
import { countsByName, stacksOf, weaponInHand } from '#world/characters/packs.ts';
import { AMMO } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { summaryOf } from '#world/characters/summaries.ts';
import { isOfParty, type Vision, vision } from '#world/vision/vision.ts';
import { recapNamed } from '../recaps/recaps.ts';
import type { Campaign } from '../store/campaign.ts';
import { linkFinder } from '../store/links.ts';
import { concealed } from './known-character.ts';
import { publicEffects, withoutSecretEffects } from './open-game.ts';
import { publicMap } from './players-map.ts';

const PUBLIC_ENTRIES = 200;

export interface ViewOptions {
  /** How many of the latest entries. */
  entries?: number;
  /** Which of the public pages are wanted. */
  hasPage?(title: string): boolean;
  /** Adds what the player screen acts out, and the rounds for the weapon in hand. */
  isForScreen?: boolean;
  /** The key of a recap to add. */
  recap?: string | null;
}

function partyShown(game: Game): Character[] {
  return game.all('character', isOfParty).sort(byRank);
}

/** The current map if the party is on it; else where the party is. Other maps are the GM's preparation. */
export function shownMap(game: Game): GameMap | undefined {
  const scene = sceneOf(game);
  const maps = [scene, ...partyShown(game).map(({ at }) => game.get('map', at?.map ?? ''))];
  return maps.find(
    (map) => map && vision(game).knowsMap(map.id) && ruleSetsOf(game).some(({ id }) => id === map.ruleSet),
  );
}

function publicNumbers(trueGame: Game, character: Character): PublicNumbers {
  const game = withoutSecretEffects(trueGame);
  const summary = summaryOf(game, concealed(game, character));
  return {
    ...{
      name: character.name,
      game: summary.game,
      status: summary.status,
      meters: summary.meters,
      tallies: summary.tallies,
    },
    stats: summary.stats.flatMap(({ total, ...stat }) => {
      const [base, ...modifiers] = total.parts.filter((part) => !part.secret);
      return base ? [{ ...stat, total: totalOf(base, ...modifiers) }] : [];
    }),
  };
}

export function publicSheet(trueGame: Game, writings: ReadonlyMap<string, string>, character: Character): PublicSheet {
  const game = withoutSecretEffects(trueGame);
  const icons = stacksOf(game, character.pack).flatMap(({ item: { name, icon } }) => (icon ? [[name, icon]] : []));
  return {
    effects: publicEffects(
      game,
      effectsOn(game, character).flatMap(({ effect: { id }, from, ends }) => (from === 'item' ? [] : { id, ends })),
    ),
    ...publicNumbers(game, character),
    colour: character.colour,
    points: summaryOf(game, character).points ?? null,
    infected: isKnownInfected(game, character),
    hunger: character.hunger,
    thirst: character.thirst,
    items: countsByName(game, character.pack),
    inHand: weaponInHand(game, character)?.name ?? null,
    player: character.player,
    forumName: character.forumName,
    portrait: character.portrait,
    face: faceOf(character),
    ...(character.icon && { icon: character.icon }),
    ...(icons.length > 0 && { icons: Object.fromEntries(icons) }),
    facts: modulesFor(game, character).flatMap(({ facts, name }) =>
      (facts?.(game, character) ?? []).map(({ label, text, openText = text }) => ({
        game: name,
        label,
        text: openText,
      })),
    ),
    notes: withoutSecrets(writings.get(writingKey('notes', character)) ?? ''),
  };
}

function roundsOf(game: Game, character: Character): Pick<PublicSheet, 'ammo'> {
  const weapon = weaponInHand(game, character);
  return weapon && ammoFor(game, character, weapon) > 0 ? { ammo: supplyIn(game, character.pack, AMMO) } : {};
}

/** One for each moment, so that a wait looks the same whether or not it stopped on the way. */
function publicEntries(eyes: Vision, entry: Entry, withKinds: boolean): PublicEntry[] {
  const events = entry.events.filter((event) => eyes.hears(event));
  return [...Map.groupBy(events, ({ seconds = entry.seconds }) => seconds)].map(([seconds, told]) => ({
    day: dayOf(seconds),
    time: timeOf(seconds),
    events: told.map((event) => {
      const { words, rolls = [] } = event.shown ?? event;
      return {
        words: words.map((word) => (typeof word === 'string' ? word : { name: word.name })),
        rolls,
        ...(withKinds && MOMENT_KINDS.includes(event.kind) ? { kind: event.kind } : {}),
        ...(event.kind === 'chapter' ? { chapter: true as const } : {}),
      };
    }),
  }));
}

/** `entries` are the latest that told the players anything. */
export function playersView(
  game: Game,
  writings: ReadonlyMap<string, string>,
  entries: readonly Entry[],
  { entries: most = PUBLIC_ENTRIES, hasPage = () => true, isForScreen = false }: ViewOptions = {},
  viewer = PARTY,
): PlayersView {
  const eyes = vision(game, viewer);
  const { name, chapter, ruleSets, stash } = campaignOf(game);
  const { turns, playersSeconds, seconds: trueSeconds } = clockOf(game);
  const seconds = playersSeconds ?? trueSeconds;
  const party = partyShown(game);
  const tracks = game.all('track', ({ secret }) => !secret).sort(byName);
  const map = shownMap(game);
  return {
    campaign: name,
    chapter,
    day: dayOf(seconds),
    time: timeOf(seconds),
    turn: turns[map?.ruleSet ?? ruleSets[0] ?? ''] ?? 1,
    map: map ? publicMap(game, map) : null,
    party: party.map((character) => ({
      ...publicSheet(game, writings, character),
      ...(isForScreen && roundsOf(game, character)),
    })),
    others: game
      .all('character', (one) => one.revealed && one.side !== 'player' && one.at?.map === map?.id && eyes.sees(one))
      .sort(byRank)
      .map((character) => publicNumbers(game, character)),
    stash: countsByName(game, stash),
    pages: game
      .all('page', ({ secret, name: title }) => !secret && hasPage(title))
      .sort(byName)
      .map((page) => ({ title: page.name, text: withoutSecrets(writings.get(writingKey('page', page)) ?? '') })),
    ...(tracks.length > 0 && {
      tracks: tracks.map(({ name: title, filled, segments }) => ({ name: title, filled, segments })),
    }),
    timeline: entries.flatMap((entry) => publicEntries(eyes, entry, isForScreen)).slice(-most),
  };
}

/** All that a viewer is ever shown. It is called from a task in the queue. */
export async function viewFor(campaign: Campaign, viewer: Viewer, options: ViewOptions = {}): Promise<PlayersView> {
  const entries = await campaign.publicEntries(
    options.entries ?? PUBLIC_ENTRIES,
    viewer.role === 'player' ? viewer.character : undefined,
  );
  const view = playersView(gameOf(campaign.snapshot()), campaign.writings, entries, options, viewer);
  const find = linkFinder(campaign);
  const renamed = (link: Link): Link => {
    const target = find(link.name);
    return target?.isKnown && fold(target.name) !== fold(link.name) ? { ...link, name: target.name } : link;
  };
  const recap = options.recap ? await recapNamed(campaign, options.recap, 'players') : null;
  return {
    ...view,
    pages: view.pages.map(({ title, text }) => ({ title, text: relinked(text, renamed) })),
    ...(recap && { recap: { title: recap.title, text: recap.text } }),
  };
}

/** The rulings are the rules, so players may know them all. */
export function publicRulings(game: Game): string[] {
  return modulesOf(game)
    .flatMap(({ rulings = [] }) => rulings)
    .map(({ key, title, setting }) => {
      const unit = setting?.type === 'number' ? ` ${setting.unit}` : '';
      return setting
        ? `${title}: ${describeValue(game.get('ruling', key)?.value ?? setting.initial, setting)}${unit}`.trim()
        : title;
    });
}
