/** Input that makes no sense: an unknown name, a cell off the map, a 21 on a d20. It cannot be forced. */
export class InvalidInput extends Error {}

/** An action against the rules. The GM may do it anyway, with `force`. */
export class RuleViolation extends Error {
  /** A sheet tries hundreds of actions that are refused, and recording where took a third of that time. */
  constructor(message: string) {
    const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
    Reflect.set(Error, 'stackTraceLimit', 0);
    super(message);
    Reflect.set(Error, 'stackTraceLimit', limit);
  }
}

/** Long work that was stopped before its end. */
export class Cancelled extends InvalidInput {
  constructor() {
    super('It is cancelled, and nothing has changed.');
  }
}

/** The campaign file cannot be opened or written. */
export class FileError extends Error {
  /** Which file, where that is known. */
  readonly path: string | undefined;

  constructor(message: string, path?: string) {
    super(message);
    this.path = path;
  }
}

/** The file is damaged, or is no campaign at all, so a backup is the way on. */
export class CorruptFile extends FileError {}

export function isUserError(error: unknown): error is Error {
  return error instanceof InvalidInput || error instanceof RuleViolation || error instanceof FileError;
}

/** One sentence for any failure. Users never see a stack trace. */
export function messageFor(error: unknown): string {
  if (isUserError(error)) return error.message;
  const cause = error instanceof Error ? error.message.split('\n')[0] : String(error);
  return `Holdout hit a fault of its own, and changed nothing (${cause}).`;
}

/** Bad input that the GM can mend by saying what some words or symbols mean. */
export class UnknownWords extends InvalidInput {
  readonly words: readonly string[];

  constructor(message: string, words: readonly string[]) {
    super(message);
    this.words = words;
  }
}
