export interface Backup {
  /** Its own path, and that of the campaign file which it is a copy of. */
  place: string;
  source: string;
  /** Wall-clock milliseconds. */
  madeAt: number;
  bytes: number;
  /** Opening, play, closing, migration or restore. */
  occasion: string;
}

/** Why a campaign cannot be used, and the newest sound copy of it, if there is one. */
export interface OpenFailure {
  error: string;
  backup?: Backup;
}
