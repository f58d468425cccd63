// Reads a console line into a command: verb argument… key=value… flag. The verbs' own specs drive it.
import {
  type Command,
  commandSchema,
  isPositional,
  LONGEST_LINE,
  type Spec,
  usageOf,
} from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import { listOf, quoted } from '#shared/words.ts';

interface Word {
  /** What came before an unquoted "=". */
  key?: string;
  text: string;
  isQuoted: boolean;
  /** Where it ends in the line. */
  end: number;
}

function readQuoted(line: string, opening: number): { text: string; end: number } {
  // A lone backslash after the server's name shows that the two before it are not an escape.
  let text = /^\\\\[^\\"]+\\[^\\"]/.test(line.slice(opening + 1)) ? '\\\\' : '';
  for (let index = opening + 1 + text.length; index < line.length; index++) {
    if (line[index] === '"') return { text, end: index + 1 };
    // Any other backslash is itself, so that a Windows path can be typed as it is.
    if (line[index] === '\\' && (line[index + 1] === '"' || line[index + 1] === '\\')) index += 1;
    text += line[index];
  }
  throw new InvalidInput('A quotation mark is opened and never closed.');
}

function splitWords(line: string): Word[] {
  const words: Word[] = [];
  for (let index = 0; index < line.length; index++) {
    if (/\s/.test(line.charAt(index))) continue;
    const word: Word = { text: '', isQuoted: false, end: 0 };
    while (index < line.length && !/\s/.test(line.charAt(index))) {
      if (line[index] === '"') {
        const { text, end } = readQuoted(line, index);
        Object.assign(word, { text: word.text + text, isQuoted: true });
        index = end;
        continue;
      }
      if (line[index] === '=' && word.key === undefined && word.text !== '')
        Object.assign(word, { key: word.text, text: '' });
      else word.text += line[index];
      index += 1;
    }
    words.push({ ...word, end: index });
  }
  return words;
}

function readDice(given: string): NonNullable<Command['dice']> {
  const [, needed, players, text = ''] = /^(needed:)?(players:)?(.*)$/is.exec(given) ?? [];
  const faces = text === '' ? [] : text.split(',').map((face) => face.trim());
  const rollRest = faces.at(-1) === '*';
  if (rollRest) faces.pop();
  const bad = faces.find((face) => !/^\d{1,9}$/.test(face));
  if (bad !== undefined)
    throw new InvalidInput(
      `${quoted(bad)} is not a die's face. Write faces as dice=7,15, with a final * to roll the rest.`,
    );
  return {
    faces: faces.map(Number),
    rollRest,
    ...(players ? { playersOnly: true } : {}),
    ...(needed ? { neededOnly: true } : {}),
  };
}

/** Takes `mod=` and `why=` out of the words. Any verb may have them. */
function takeModifier(command: Command, words: Word[]): void {
  const [value, why] = ['mod', 'why'].map((wanted) => {
    const [word, again] = words.filter(({ key }) => key?.toLowerCase() === wanted);
    if (again) throw new InvalidInput(`${quoted(wanted)} is given twice.`);
    return word && words.splice(words.indexOf(word), 1)[0]?.text.trim();
  });
  if (value === undefined && why === undefined) return;
  const mod = {
    value: /^[-+−]?\d+$/.test(value ?? '') ? Number(value?.replace('−', '-')) : Number.NaN,
    ...(why ? { why } : {}),
  };
  command.mod = commandSchema.shape.mod.safeParse(mod).data;
  if (!command.mod)
    throw new InvalidInput('Write a modifier as mod=-2 why=smoke: a whole number from -100 to 100, and a few words.');
}

function findSpec(words: Word[], specs: readonly Spec[], hintFor: (verb: string) => string): Spec {
  const [first = '', second = ''] = words
    .slice(0, 2)
    .map(({ key, text }) => (key === undefined ? text : `${key}=${text}`).toLowerCase());
  const spec =
    specs.find(({ verb }) => verb === `${first} ${second}`) ??
    specs.find(({ verb }) => verb === first && !verb.includes(' '));
  if (spec) return spec;
  const family = specs.map(({ verb }) => verb).filter((verb) => verb.startsWith(`${first} `));
  if (family.length > 0) throw new InvalidInput(`Say ${listOf(family, 'or')}.`);
  throw new InvalidInput(`There is no command ${quoted(first)}.${hintFor(first)}`);
}

export function isBlankLine(line: string): boolean {
  return /^\s*(#|$)/.test(line);
}

export function parseLine(line: string, specs: readonly Spec[], hintFor: (verb: string) => string = () => ''): Command {
  if (line.length > LONGEST_LINE) throw new InvalidInput('That line is too long to be a command.');
  const words = splitWords(line);
  const spec = findSpec(words, specs, hintFor);
  const verbLength = spec.verb.split(' ').length;
  const params = Object.entries(spec.params);
  const command: Command = { verb: spec.verb, args: {} };

  const [wholeLine] = params.find(([, { type }]) => type === 'line') ?? [];
  if (wholeLine) return { ...command, args: { [wholeLine]: line.slice(words[verbLength - 1]?.end).trim() } };

  takeModifier(command, words);
  const loose: Word[] = [];
  for (const word of words.slice(verbLength)) {
    if (word.key === undefined) loose.push(word);
    else takePair(command, spec, word.key, word.text);
  }
  takeLoose(command, spec, loose);
  return command;
}

function takePair(command: Command, spec: Spec, key: string, text: string): void {
  const isDice = key.toLowerCase() === 'dice';
  // Where a verb has fields, its positional arguments have no keys, so that `set Ana name=Anna` is a field.
  const own = Object.entries(spec.params).find(
    ([name, param]) =>
      name.toLowerCase() === key.toLowerCase() && !(spec.fields && isPositional(param) && !param.optional),
  )?.[0];
  if (isDice ? command.dice : own && own in command.args) throw new InvalidInput(`${quoted(key)} is given twice.`);
  if (isDice) command.dice = readDice(text);
  else if (own) command.args[own] = text;
  else if (spec.fields) command.fields = [...(command.fields ?? []), [key, text]];
  else throw new InvalidInput(`${quoted(`${key}=`)} means nothing to ${spec.verb}. Write it as: ${usageOf(spec)}`);
}

/** A sentence goes on after one of the first kind, and often for two words after one of the second. */
const LEADS_ON = /^(the|this|that|some|one|top|in|of|by|with|is|was|are|were|be|stays?|remains?|it|them|and)$/i;
const LEADS_FURTHER = /^(an?|my|your|his|her|its|our|their|no|\w+'s)$/i;

/** Within an unquoted sentence a flag's word is only a word. At either end it is a flag, unless it reads on as part of it. */
function flagsRound(words: Word[], isFlag: (word: Word) => boolean, { verb }: Spec): Word[] {
  const [start, end] = [words.findIndex((word) => !isFlag(word)), words.findLastIndex((word) => !isFlag(word)) + 1];
  if (start < 0) return words;
  const plain = (index: number): string => (words[index]?.isQuoted ? '' : (words[index]?.text ?? ''));
  const readsOn =
    LEADS_ON.test(plain(end - 1)) || LEADS_FURTHER.test(plain(end - 1)) || LEADS_FURTHER.test(plain(end - 2));
  const doubtful = (readsOn && words[end]) || (start > 0 && /^\p{Ll}{2}/u.test(plain(start)) && words[start - 1]);
  if (doubtful)
    throw new InvalidInput(
      `Is ${quoted(doubtful.text)} one of the words, or a flag of ${verb}? Put the words in quotes, and any flag after them.`,
    );
  return [...words.slice(0, start), ...words.slice(end)];
}

function takeLoose(command: Command, spec: Spec, words: Word[]): void {
  const params = Object.entries(spec.params);
  const open = params.filter(([key, param]) => isPositional(param) && !(key in command.args));
  const flagNames = ['force', ...params.filter(([, { type }]) => type === 'flag').map(([name]) => name)];
  // A word is a flag only if the arguments can spare it, so a character may be called Force.
  const spare = Math.max(0, words.length - open.filter(([, { optional }]) => !optional).length);
  const isFlag = ({ text, isQuoted }: Word): boolean => !isQuoted && flagNames.includes(text.toLowerCase());
  const sentence = open.findIndex(([, { type }]) => type === 'words');
  const flags = (sentence < 0 ? words.filter(isFlag) : flagsRound(words.slice(sentence), isFlag, spec))
    .reverse()
    .slice(0, spare);
  for (const flag of flags.map(({ text }) => text.toLowerCase())) {
    if (flag === 'force') command.force = true;
    else command.args[flag] = 'on';
  }
  const taken = new Set(flags);
  for (const { text } of words.filter((word) => !taken.has(word))) {
    const [key, param] = open[0] ?? [];
    if (!key || !param)
      throw new InvalidInput(
        `${quoted(text)} is one word too many. Put quotes round a name with spaces, and write it as: ${usageOf(spec)}`,
      );
    command.args[key] = key in command.args ? `${command.args[key]} ${text}` : text;
    if (param.type !== 'words') open.shift();
  }
}
