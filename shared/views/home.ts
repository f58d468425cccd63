// What the Home view asks for, beyond the records that the window holds.

import type { Total } from '../model/totals.ts';

/** A stretch of play that has a recap: a session, or a chapter from before the first session. */
export interface Episode {
  /** That of its recap's writing. */
  key: string;
  kind: 'session' | 'chapter';
  number: number;
  /** As in "Session 3: The roadblock". */
  title: string;
  isOver: boolean;
}

export interface Recap extends Episode {
  /** Markdown. In the GM's, what the players do not know is marked secret. */
  text: string;
  isEdited: boolean;
}

/** The party's food, or its water. */
export interface Supply {
  name: string;
  held: Total;
  daily: Total;
  /** Null if it is not running down. */
  days: number | null;
}
