/** The form in which names are compared: letter case, spacing, Unicode composition and invisible marks do not count. */
export function fold(name: string): string {
  return name
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .normalize('NFC')
    .trim()
    .replace(/\s+/g, ' ')
    .toLowerCase();
}

const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** The form in which text is searched: accents do not count either. The timeline's index holds it, so it cannot change. */
export function unaccented(text: string): string {
  return fold(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|[øłđıßæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? '')
    .normalize('NFC');
}

export function listOf(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? (words[0] ?? '') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

/** A list that stays short: "Ana, Bo, Cy and 4 more". */
export function someOf(words: readonly string[]): string {
  return listOf(words.length > 4 ? [...words.slice(0, 3), `${words.length - 3} more`] : words);
}

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** "an item", "a map". */
export function oneOfA(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A user's text inside an error message, cut short so that the message stays a sentence. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return `"${line.length > 60 ? `${line.slice(0, 59)}…` : line}"`;
}

export function stackOf(name: string, count: number): string {
  return count === 1 ? name : `${name} × ${count}`;
}

export function percent(probability: number): string {
  const rounded = Math.round(100 * probability);
  if (rounded === 0 && probability > 0) return '<1%';
  return rounded === 100 && probability < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

/** "Quin" is Q, "Bandit 12" is B12 and "Old Tom" is OT. */
export function initialsOf(name: string): string {
  const [first = name, ...rest] = name.match(/\p{L}+|\p{N}+/gu) ?? [];
  const last = rest.at(-1) ?? '';
  return `${[...first][0] ?? ''}${/^\d{1,3}$/.test(last) ? last : ([...last][0] ?? '')}`.toUpperCase();
}

/** What follows the # in a link to a heading of the docs. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}
