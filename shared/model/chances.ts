// The chances of things that have not happened yet.
export interface Chances {
  /** Outcome and probability, in alphabetical order. */
  chances: [string, number][];
  /** If not, they were sampled. */
  exact: boolean;
}

/** The true value lies within the margin of the estimate 19 times in 20. */
export interface Estimate {
  value: number;
  margin: number;
}

export interface Forecast {
  runs: number;
  tactics: string;
  /** Who the party is up against. */
  against: string;
  won: Estimate;
  wipe: Estimate;
  /** Neither side could finish the other. */
  undecided: Estimate;
  /** Of the fights that were decided. `spread` is the share of all runs that ended in the first turn, the second… */
  turns: Estimate & { spread: number[] };
  /** If any door, window or barricade was broken through: how often, and in which turn the first gave way. */
  breach?: { chance: Estimate; turn: Estimate };
  /** `down` is alive but unable to act. `infection` leaves out one that they had before. */
  survivors: { name: string; death: Estimate; down: Estimate; infection: Estimate }[];
}
