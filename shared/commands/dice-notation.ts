// Dice notation as GMs type it: sums of dice and numbers, with kh, kl, dh, dl and !. Anything else is refused by name.

import { InvalidInput } from '../errors.ts';
import { LARGEST_NUMBER } from '../model/kinds/fields.ts';
import { quoted } from '../words.ts';
import { MOST_DICE } from './command.ts';

export interface DiceTerm {
  sign: 1 | -1;
  text: string;
  count: number;
  sides: number;
  /** A die that shows its highest face brings another. */
  explodes: boolean;
  /** Which dice count. Extra dice from explosions are among them. */
  select?: { action: 'keep' | 'drop'; end: 'highest' | 'lowest'; count: number };
}

export interface Notation {
  dice: DiceTerm[];
  constant: number;
}

const LONGEST_NOTATION = 10_000;
const TERM = /^(\d*)d(\d+|%)(!?)(?:([kd])([hl])(\d*))?(.*)$/;
const UNDERSTOOD = 'Holdout reads sums of dice and numbers, with kh, kl, dh, dl and !, as in 4d6dl1 + 2.';

export function parseNotation(typed: string): Notation {
  if (typed.length > LONGEST_NOTATION) throw new InvalidInput('That is too long to be dice notation.');
  const spaced = typed.toLowerCase().replace(/[−–]/g, '-').trim();
  if (spaced === '') throw new InvalidInput('Say which dice to roll, as in 2d6+1.');
  // Closing the gap in "2d6 1" would misread it as 2d61, and the one in "1 2d6" as 12d6.
  if (/[\d%]\s+\d/.test(spaced)) throw new InvalidInput(`${quoted(typed)} has two parts with no + or - between them.`);

  const notation: Notation = { dice: [], constant: 0 };
  for (const signedTerm of spaced.replace(/\s+/g, '').split(/(?=[+-])/)) {
    const sign = signedTerm.startsWith('-') ? -1 : 1;
    const text = signedTerm.replace(/^[+-]/, '');
    if (text === '') throw new InvalidInput(`${quoted(typed)} has a + or - with nothing after it.`);
    if (/^\d+$/.test(text)) notation.constant += sign * bounded(text);
    else notation.dice.push(parseTerm(text, sign));
  }
  if (notation.dice.reduce((sum, term) => sum + term.count, 0) > MOST_DICE) {
    throw new InvalidInput(`${quoted(typed)} is more than the 1,000 dice that one roll can hold.`);
  }
  return notation;
}

function bounded(digits: string): number {
  if (Number(digits) > LARGEST_NUMBER)
    throw new InvalidInput(`${quoted(digits)} is over 1,000,000, too large for a roll.`);
  return Number(digits);
}

function parseTerm(text: string, sign: 1 | -1): DiceTerm {
  const [, count, sides, bang, action, end, selected, rest] = TERM.exec(text) ?? [];
  if (!sides) throw new InvalidInput(`${quoted(text)} is neither dice nor a number. ${UNDERSTOOD}`);
  if (rest) throw new InvalidInput(`${quoted(rest)} in ${quoted(text)} is not understood. ${UNDERSTOOD}`);
  const term: DiceTerm = {
    sign,
    text,
    count: count ? Number(count) : 1,
    sides: sides === '%' ? 100 : bounded(sides),
    explodes: bang === '!',
  };
  if (term.count < 1) throw new InvalidInput(`${quoted(text)} rolls no dice.`);
  if (term.sides < 1) throw new InvalidInput(`${quoted(text)} has a die with no sides.`);
  if (term.explodes && term.sides === 1) throw new InvalidInput(`${quoted(text)} would explode for ever.`);
  if (!action) return term;

  const select = {
    action: action === 'k' ? 'keep' : 'drop',
    end: end === 'h' ? 'highest' : 'lowest',
    count: selected ? Number(selected) : 1,
  } as const;
  if (select.count < 1 || select.count > term.count - (select.action === 'drop' ? 1 : 0)) {
    throw new InvalidInput(`${quoted(text)} cannot ${select.action} ${select.count} of ${term.count} dice.`);
  }
  return { ...term, select };
}

/** The positions of the faces that a term does not count. */
export function droppedFaces({ select }: DiceTerm, faces: readonly number[]): number[] {
  if (!select) return [];
  const direction = select.end === 'lowest' ? 1 : -1;
  const fromThatEnd = faces.map((face, index) => ({ face, index })).sort((a, b) => direction * (a.face - b.face));
  const dropped = select.action === 'drop' ? fromThatEnd.slice(0, select.count) : fromThatEnd.slice(select.count);
  return dropped.map(({ index }) => index).sort((a, b) => a - b);
}
