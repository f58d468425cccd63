// The window's copy of the open campaign. It changes only when the main process says that the file has.

import { replaceEqualDeep } from '@tanstack/react-query';
import { useMemo } from 'react';
import { create } from 'zustand';
import type { Welcome } from '#shared/api/requests.ts';
import type { HistoryStatus, Update } from '#shared/api/updates.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { Records } from '#shared/model/records.ts';
import { byRank, type Character, type GameMap, type Kind } from '#shared/model/records.ts';
import type { GameState } from '#shared/model/state.ts';
import { applyChange, emptyState } from '#shared/model/state.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import type { Rulebook, RuleSetSummary } from '#shared/views/rulebook.ts';
import type { SceneStatus } from '#shared/views/scene.ts';

export interface CampaignState {
  welcome: Welcome | null;
  path: string | null;
  records: GameState;
  summaries: Map<string, CharacterSummary>;
  sceneStatus: SceneStatus;
  currentMap: string | null;
  history: HistoryStatus;
  latest: Update['latest'];
  rulebook: Rulebook;
  /** That of the latest update. */
  serial: number;
  /** Why the last command could not be saved. */
  unsaved: string | null;
}

export function noCampaign(): Omit<CampaignState, 'welcome'> {
  return {
    serial: 0,
    path: null,
    records: emptyState(),
    summaries: new Map(),
    sceneStatus: { marks: [], lights: null, visibility: null, tactics: null, prompts: [], upcoming: [] },
    currentMap: null,
    history: { head: 0, done: 0, undone: 0, visiting: null, bookmarks: [] },
    latest: [],
    rulebook: {
      ruleSets: [],
      rulings: [],
      specs: [],
      startingGear: {},
      partyPanels: [],
      havenPanels: [],
    },
    unsaved: null,
  };
}

export const useCampaign = create<CampaignState>(() => ({ ...noCampaign(), welcome: null }));

/** A kind's map is a new object exactly when one of its records changed, which is what components watch. */
export function updated(state: Omit<CampaignState, 'welcome'>, update: Update): Omit<CampaignState, 'welcome'> {
  const records = update.changes.length === 0 ? state.records : { ...state.records };
  const copy = <K extends Kind>(kind: K): void => {
    Object.assign(records, { [kind]: new Map(state.records[kind]) });
  };
  for (const kind of new Set(update.changes.map((change) => change.kind))) copy(kind);
  for (const change of update.changes) applyChange(records, change);
  const summaries =
    update.summaries.length === 0
      ? state.summaries
      : new Map([
          ...state.summaries,
          ...update.summaries.map(
            (summary) => [summary.id, replaceEqualDeep(state.summaries.get(summary.id), summary)] as const,
          ),
        ]);
  const { currentMap, rulebook = state.rulebook } = update;
  const history = replaceEqualDeep(state.history, update.history);
  // An entry never changes, so one that is already shown is not drawn again.
  const latest = update.latest.map((entry) => state.latest.find(({ id }) => id === entry.id) ?? entry);
  const sceneStatus = replaceEqualDeep(state.sceneStatus, { ...state.sceneStatus, ...update.sceneStatus });
  return {
    ...state,
    records,
    summaries,
    sceneStatus,
    currentMap,
    history,
    latest,
    rulebook,
    serial: update.serial,
  };
}

export function currentMapOf({ records, currentMap }: CampaignState): GameMap | undefined {
  return currentMap === null ? undefined : records.map.get(currentMap);
}

export function currentRuleSetOf(state: CampaignState): RuleSetSummary | undefined {
  const map = currentMapOf(state);
  return map ? state.rulebook.ruleSets.find(({ id }) => id === map.ruleSet) : state.rulebook.ruleSets[0];
}

export function sessionUnderWay({ records }: CampaignState): Records['session'] | undefined {
  return [...records.session.values()].find(({ last }) => last === null);
}

export function useRoster(): Character[] {
  const characters = useCampaign((state) => state.records.character);
  return useMemo(() => [...characters.values()].sort(byRank), [characters]);
}

export function currentGridOf(state: CampaignState): Grid {
  return GRIDS[currentRuleSetOf(state)?.grid ?? 'squares'];
}
