// A command is a verb with its arguments as a GM would type them. Buttons, map tools and the console all send this.
import { z } from 'zod';

export const LONGEST_LINE = 2_000_000;
export const MOST_DICE = 1000;

const argument = z.string().max(LONGEST_LINE);

/** What a one-off modifier is called when no reason is given. */
export const GMS_CALL = "GM's call";

export const commandSchema = z.strictObject({
  verb: z.string().max(40),
  args: z.record(z.string().max(40), argument),
  /** `KEY=VALUE` pairs that are no argument of the verb's own, such as a sheet's fields. */
  fields: z
    .array(z.tuple([z.string().max(200), argument]))
    .max(2000)
    .optional(),
  /** Arguments that name records by id, which a rename on the way cannot spoil. They become names before it is run. */
  ids: z.record(z.string().max(40), z.array(z.string().max(120)).max(100_000)).optional(),
  /** The id of the map that its cells are on. Without it, the current map. */
  map: z.string().max(120).optional(),
  /** Typed faces, and whether the app may roll any others. Without it, the app rolls all. */
  dice: z
    .strictObject({
      faces: z.array(z.int()).max(100 * MOST_DICE),
      rollRest: z.boolean(),
      /** The faces are those of the players' dice, and the app rolls the GM's. */
      playersOnly: z.boolean().optional(),
      /** The app also rolls any die that can no longer change anything. */
      neededOnly: z.boolean().optional(),
    })
    .optional(),
  /** It changes the actor's first roll, and plus always helps. With `ifRolled`, a command that rolls nothing ignores it. */
  mod: z
    .strictObject({
      value: z.int().min(-100).max(100),
      why: z.string().max(80).optional(),
      ifRolled: z.boolean().optional(),
    })
    .optional(),
  force: z.boolean().optional(),
});
export type Command = z.infer<typeof commandSchema>;

/** `anyItem` is an item's name, which may be of none yet. `words` takes all the loose words that are left; `line` takes the rest of the line as it was typed. */
export type ParamType =
  | 'character'
  | 'characters'
  | 'targets'
  | 'effect'
  | 'effects'
  | 'item'
  | 'anyItem'
  | 'weapon'
  | 'goods'
  | 'map'
  | 'cell'
  | 'area'
  | 'lines'
  | 'point'
  | 'size'
  | 'terrain'
  | 'ruleSet'
  | 'template'
  | 'page'
  | 'track'
  | 'recipe'
  | 'sound'
  | 'table'
  | 'ruling'
  | 'name'
  | 'text'
  | 'words'
  | 'line'
  | 'path'
  | 'count'
  | 'number'
  | 'duration'
  | 'flag'
  | 'choice';

export interface Param<T extends ParamType = ParamType> {
  type: T;
  /** What a form calls it. */
  label: string;
  optional?: boolean;
  /** Written `key=value` rather than by position. */
  keyed?: boolean;
  choices?: readonly string[];
  /** The limits of a `number`. */
  min?: number;
  max?: number;
  /** A sample value, for a form's empty field. */
  example?: string;
}

/** A verb's grammar. It drives the console, its hints, the forms and the reference pages. */
export interface Spec {
  verb: string;
  summary: string;
  /** In the order that the console takes them. */
  params: Record<string, Param>;
  /** How its `KEY=VALUE` pairs are written, if it takes any. */
  fields?: string;
  /** The `data` of its answer, if it has any. */
  result?: Returns<object>;
}

/** Carries a type, and nothing when the program runs. */
export interface Returns<T> {
  readonly returns?: T;
}

export function returns<T extends object>(): Returns<T> {
  return {};
}

export type ResultOf<S extends Spec> = S extends { result: Returns<infer T> } ? T : undefined;

/** A record, or several, given by id. */
type Identified = { id: string } | readonly { id: string }[];

type OptionalKeys<P> = { [K in keyof P]: P[K] extends { optional: true } ? K : never }[keyof P];

/** A spec's arguments as they are sent. */
export type Arguments<S extends Spec> = Record<
  Exclude<keyof S['params'], OptionalKeys<S['params']>>,
  string | Identified
> &
  Partial<Record<OptionalKeys<S['params']>, string | Identified | undefined>>;

export function spec<const S extends Spec>(grammar: S): S {
  return grammar;
}

export function commandFor<S extends Spec>(
  grammar: S,
  args: Arguments<S>,
  fields?: [string, string][],
): Command & Returns<ResultOf<S>> {
  const command: Command = { verb: grammar.verb, args: {}, ...(fields?.length ? { fields } : {}) };
  for (const [key, value] of Object.entries<string | Identified | undefined>(args)) {
    if (typeof value === 'string') command.args[key] = value;
    else if (value) command.ids = { ...command.ids, [key]: [value].flat().map(({ id }) => id) };
  }
  return command;
}

export function isPositional(param: Param): boolean {
  return !param.keyed && param.type !== 'flag';
}

export const MOST_CHOICES_LISTED = 100;

export function usageOf({ verb, params, fields }: Spec): string {
  const words = Object.entries(params).map(([key, param]) => {
    const listed = param.choices && param.choices.length <= MOST_CHOICES_LISTED ? param.choices.join('|') : undefined;
    const value = listed ?? key.toUpperCase();
    const word = param.type === 'flag' ? key : param.keyed ? `${key}=${param.choices ? value : '…'}` : value;
    return param.optional ? `[${word}]` : word;
  });
  return [verb, ...words, ...(fields ? [`[${fields}]`] : [])].join(' ');
}

/** A word as the console needs it written. */
export function consoleWord(text: string): string {
  const isPlain = /^[^\s"=\\#][^\s"=]*$/.test(text) && !/^(force|secret)$/i.test(text);
  return isPlain ? text : `"${text.replace(/[\\"]/g, '\\$&')}"`;
}

export function consoleLine(grammar: Spec, command: Command): string {
  const words = [grammar.verb];
  let skipped = false;
  for (const [key, param] of Object.entries(grammar.params)) {
    const value = command.args[key];
    if (value === undefined) skipped ||= isPositional(param);
    else if (param.type === 'flag') words.push(value === 'on' ? key : `${key}=${consoleWord(value)}`);
    else words.push(param.keyed || skipped ? `${key}=${consoleWord(value)}` : consoleWord(value));
  }
  for (const [key, value] of command.fields ?? []) words.push(`${consoleWord(key)}=${consoleWord(value)}`);
  if (command.dice?.faces.length)
    words.push(
      `dice=${command.dice.neededOnly ? 'needed:' : ''}${command.dice.playersOnly ? 'players:' : ''}${command.dice.faces.join(',')}${command.dice.rollRest ? ',*' : ''}`,
    );
  if (command.mod) words.push(`mod=${command.mod.value}`);
  if (command.mod?.why) words.push(`why=${consoleWord(command.mod.why)}`);
  if (command.force) words.push('force');
  return words.join(' ');
}
