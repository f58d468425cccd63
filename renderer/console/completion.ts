// What the console can offer for the word being typed. The verbs' specs say what kind of word it is.
import { consoleWord, isPositional, type Param, type Spec } from '#shared/commands/command.ts';

export interface Hint {
  spec: Spec | undefined;
  /** Each is the whole line, with the last word completed. */
  completions: { word: string; line: string }[];
}

export function hintFor(line: string, specs: readonly Spec[], wordsFor: (param: Param) => readonly string[]): Hint {
  const typed = line.trimStart().toLowerCase();
  const spec = specs
    .filter(({ verb }) => typed.startsWith(`${verb} `))
    .sort((a, b) => b.verb.length - a.verb.length)[0];
  if (!spec) {
    const verbs = typed === '' ? [] : specs.filter(({ verb }) => verb.startsWith(typed));
    return {
      spec: verbs.length === 1 ? verbs[0] : undefined,
      completions: verbs.map(({ verb }) => ({ word: verb, line: `${verb} ` })),
    };
  }

  const rest = line.trimStart().slice(spec.verb.length);
  const words = [...`${rest}\0`.matchAll(/(?:"[^"]*"?|[^\s"])+/g)].map(([word]) => word.replace('\0', ''));
  const last = words.pop() ?? '';
  const [, key, start = last] = /^(\w+)=(.*)$/.exec(last) ?? [];
  const position = words.filter((word) => !/^\w+=/.test(word)).length;
  const param = key ? spec.params[key] : Object.values(spec.params).filter(isPositional)[position];
  const sought = start.replaceAll('"', '').toLowerCase();
  const matches = (param ? wordsFor(param) : []).filter((word) => word.toLowerCase().startsWith(sought));
  const before = line.slice(0, line.length - start.length);
  return { spec, completions: matches.map((word) => ({ word, line: `${before}${consoleWord(word)} ` })) };
}
