// The window's copy of the open campaign. It changes only when the main process says that the file has.
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Grid } from '#shared/grid/grid.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { Welcome } from '#shared/ipc.ts';
import {
  byRank,
  type Character,
  emptyShelves,
  type GameMap,
  type Kind,
  type Shelves,
  shelve,
} from '#shared/records.ts';
import type { Card, HistoryStatus, Rulebook, RuleSetSummary, Standing, Update } from '#shared/views.ts';

export interface CampaignState {
  welcome: Welcome | null;
  path: string | null;
  shelves: Shelves;
  cards: Map<string, Card>;
  standing: Standing;
  currentMap: string | null;
  history: HistoryStatus;
  latest: Update['latest'];
  rulebook: Rulebook;
  /** Rises with every update, for whatever must be asked again. */
  revision: number;
  /** Why the last command could not be saved. */
  unsaved: string | null;
}

export function noCampaign(): Omit<CampaignState, 'welcome' | 'revision'> {
  return {
    path: null,
    shelves: emptyShelves(),
    cards: new Map(),
    standing: { marks: [], lights: null, tactics: null, calls: [], coming: [] },
    currentMap: null,
    history: { head: 0, done: 0, undone: 0, visiting: null, bookmarks: [] },
    latest: [],
    rulebook: {
      ruleSets: [],
      rulings: [],
      specs: [],
      startingGear: {},
      partyPanels: [],
    },
    unsaved: null,
  };
}

export const useCampaign = create<CampaignState>(() => ({ ...noCampaign(), welcome: null, revision: 0 }));

/** A kind's shelf is a new object exactly when one of its records changed, which is what components watch. */
export function updated(state: Omit<CampaignState, 'welcome'>, update: Update): Omit<CampaignState, 'welcome'> {
  const shelves = { ...state.shelves };
  const copy = <K extends Kind>(kind: K): void => {
    Object.assign(shelves, { [kind]: new Map(state.shelves[kind]) });
  };
  for (const kind of new Set(update.changes.map((change) => change.kind))) copy(kind);
  for (const change of update.changes) shelve(shelves, change);
  const cards =
    update.cards.length === 0
      ? state.cards
      : new Map([...state.cards, ...update.cards.map((card) => [card.id, card] as const)]);
  const { currentMap, history, rulebook = state.rulebook } = update;
  // An entry never changes, so one that is already shown is not drawn again.
  const latest = update.latest.map((entry) => state.latest.find(({ id }) => id === entry.id) ?? entry);
  const standing = { ...state.standing, ...update.standing };
  return { ...state, shelves, cards, standing, currentMap, history, latest, rulebook, revision: state.revision + 1 };
}

export function currentMapOf({ shelves, currentMap }: CampaignState): GameMap | undefined {
  return currentMap === null ? undefined : shelves.map.get(currentMap);
}

export function currentRuleSetOf(state: CampaignState): RuleSetSummary | undefined {
  const map = currentMapOf(state);
  return map ? state.rulebook.ruleSets.find(({ id }) => id === map.ruleSet) : state.rulebook.ruleSets[0];
}

export function useRoster(): Character[] {
  const characters = useCampaign((state) => state.shelves.character);
  return useMemo(() => [...characters.values()].sort(byRank), [characters]);
}

export function currentGridOf(state: CampaignState): Grid {
  return GRIDS[currentRuleSetOf(state)?.grid ?? 'squares'];
}

/** For a change that is no command's, such as a writing that other things are worked out from. */
export function askAgain(): void {
  useCampaign.setState(({ revision }) => ({ revision: revision + 1 }));
}
