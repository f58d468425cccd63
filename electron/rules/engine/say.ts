import type { Character } from '#shared/model/records.ts';

/** A sentence before it is fixed for its audience: text, characters, lists of them, and asides for the GM alone. */
export type Words = (Word | Listing)[];
export type Word = string | Character | { aside: string };

export interface Listing {
  listed: readonly Character[];
  /** What follows one name, and what follows several. */
  verb?: readonly [one: string, many: string];
}

/** Writes a sentence, as in say`${attacker} hits ${target}`. */
export function say(text: TemplateStringsArray, ...values: (Words[number] | Words | number)[]): Words {
  const words: Words = [];
  for (const [index, piece] of text.entries()) {
    const value = values[index] ?? [];
    if (Array.isArray(value)) words.push(piece, ...value);
    else words.push(piece, typeof value === 'number' ? String(value) : value);
  }
  return words;
}

/** A part of a sentence that players are not told. */
export function aside(text: string): Words {
  return [{ aside: text }];
}

/** A detail that would give a hidden character away, such as their weapon. */
export function unlessHidden({ hidden }: Character, text: string): Words {
  return hidden ? aside(text) : [text];
}

/** A detail of a sheet or a pack, which players know only of their own party. */
export function ifParty({ side, hidden }: Character, text: string): Words {
  return side === 'player' && !hidden ? [text] : aside(text);
}

/** "Ana, Bo and Cy", with the verb that agrees. The players' list leaves out whoever they cannot see. */
export function names(listed: readonly Character[], verb?: Listing['verb']): Words {
  return [{ listed, verb }];
}
