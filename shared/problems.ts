/** Input that makes no sense: an unknown name, a cell off the map, a 21 on a d20. It cannot be forced. */
export class Mistake extends Error {}

/** An action against the rules. The GM may do it anyway, with `force`. */
export class Refusal extends Error {}

/** The campaign file cannot be opened or written. */
export class FileProblem extends Error {
  /** Which file, where that is known. */
  readonly path: string | undefined;

  constructor(message: string, path?: string) {
    super(message);
    this.path = path;
  }
}

/** The file is damaged, or is no campaign at all, so a backup is the way on. */
export class Unsound extends FileProblem {}

export function isPlainProblem(error: unknown): error is Error {
  return error instanceof Mistake || error instanceof Refusal || error instanceof FileProblem;
}

/** One sentence for any failure. Users never see a stack trace. */
export function sentenceFor(error: unknown): string {
  if (isPlainProblem(error)) return error.message;
  const cause = error instanceof Error ? error.message.split('\n')[0] : String(error);
  return `Holdout hit a fault of its own, and changed nothing (${cause}).`;
}

/** A mistake that the GM can mend by saying what some words or symbols mean. */
export class UnknownWords extends Mistake {
  readonly words: readonly string[];

  constructor(message: string, words: readonly string[]) {
    super(message);
    this.words = words;
  }
}
