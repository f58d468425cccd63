import type { Change } from '../model/records.ts';
import type { CharacterSummary } from '../views/characters.ts';
import type { Rulebook } from '../views/rulebook.ts';
import type { SceneStatus } from '../views/scene.ts';
import type { Bookmark, LogEntry } from '../views/timeline.ts';

export interface HistoryStatus {
  head: number;
  /** Steps that can be undone, and redone. */
  done: number;
  undone: number;
  /** The step that the window is looking back at, when it is not showing the present. */
  visiting: number | null;
  bookmarks: readonly Bookmark[];
  undoes?: string;
  redoes?: string;
}

/** Pushed to the GM's window after every change. The first for a campaign holds every record and summary. */
export interface Update {
  /** Rises with each. */
  serial: number;
  changes: Change[];
  summaries: CharacterSummary[];
  /** Its visibility is left out when it is as before. */
  sceneStatus: Omit<SceneStatus, 'visibility'> & Partial<SceneStatus>;
  currentMap: string | null;
  history: HistoryStatus;
  /** The last few entries, so that they are drawn in the same frame as what they did. */
  latest: LogEntry[];
  rulebook?: Rulebook;
}
