// Which icon a thing has: the one that the GM chose, or else one that its name calls for.

import { LRUCache } from 'lru-cache';
import { ICON_NAMES, ICONS, type IconGroup, type IconName } from '#shared/model/icons.ts';

const USUAL: Record<IconGroup, IconName> = {
  item: 'cardboard-box-closed',
  effect: 'sparkles',
  action: 'plain-circle',
  zombie: 'shambling-zombie',
  pin: 'position-marker',
};

type Clue = [words: string, icon: IconName];

function cluesOf(group: object): Clue[] {
  return Object.entries(group)
    .flatMap(([icon, words]) => (words.match(/\S+/g) ?? []).map((word: string) => [word, icon]))
    .sort(([a], [b]) => b.length - a.length);
}

const CLUES = new Map(Object.entries(ICONS).map(([name, group]) => [name, cluesOf(group)]));
const ALL_CLUES = [...CLUES.values()].flat().sort(([a], [b]) => b.length - a.length);

/** The last word counts most, since a fire axe is an axe; and a pair of words counts for more than one. */
function calledFor(words: string[], clues: readonly Clue[]): IconName | undefined {
  const phrases = words.flatMap((word, index) => [word, `${words[index - 1] ?? ''}-${word}`]).reverse();
  for (const phrase of phrases) {
    const fits = ([clue]: Clue): boolean =>
      clue.includes('-') === phrase.includes('-') &&
      (clue.length >= 4 ? phrase.startsWith(clue) : phrase === clue || phrase === `${clue}s`);
    const found = clues.find(fits);
    if (found) return found[1];
  }
  return undefined;
}

const guesses = new LRUCache<string, { icon?: IconName }>({ max: 2000 });

/** What follows "of", "with" or a comma only describes the thing, so it is read last. */
export function guessIcon(group: IconGroup, name: string): IconName | undefined {
  const key = `${group} ${name}`;
  const known = guesses.get(key);
  if (known) return known.icon;
  const parts = name.toLowerCase().split(/ (?:of|with|for|to|by|from) |[,:;(]/);
  const words = parts.reverse().flatMap((part) => part.match(/\p{L}+/gu) ?? []);
  const icon =
    calledFor(words, CLUES.get(group) ?? []) ?? (group === 'zombie' ? undefined : calledFor(words, ALL_CLUES));
  guesses.set(key, { icon });
  return icon;
}

export function iconFor(
  group: IconGroup,
  { name, icon, weapon }: { name: string; icon?: string; weapon?: boolean },
): IconName {
  return (
    (icon === undefined ? undefined : ICON_NAMES.find((one) => one === icon)) ??
    guessIcon(group, group === 'zombie' ? name.replace(/zombie/gi, '') : name) ??
    (weapon ? 'bowie-knife' : USUAL[group])
  );
}

/** What it is done with says more than its verb does. */
export function iconOfAction({ verb, label }: { verb: string; label: string }): IconName {
  const tool = /(?: with|^Use) (.+)/.exec(label)?.[1];
  return (tool && guessIcon('item', tool)) || guessIcon('action', verb) || iconFor('action', { name: label });
}
