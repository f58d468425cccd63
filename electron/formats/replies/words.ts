// Turns a reply's words into tokens: names, verbs, cells and numbers. It knows no rules.
import { distance } from 'fastest-levenshtein';
import type { VerbTraits } from '#shared/commands/verb-traits.ts';
import { parseCell } from '#shared/grid/cell.ts';
import * as english from './lexicon.ts';
import { PADDING } from './passages.ts';

/** A `place` is a pin, and `ground` is a terrain or a prop. */
export type NameKind = 'self' | 'friend' | 'foe' | 'weapon' | 'item' | 'recipe' | 'place' | 'ground';

export interface Meaning {
  kind: NameKind;
  name: string;
}

export interface Vocabulary<Verb> {
  /** Whatever can be named. A name may stand for several things. */
  names: (Meaning & { also?: string[] })[];
  /** In order of preference. */
  verbs: Verb[];
  /** The cell that the character stands on. */
  here?: string;
}

export interface Sense<Verb> {
  verb: Verb;
  isFaint: boolean;
  /** It has no ending, as a command has none. */
  isBase: boolean;
}

interface Piece {
  word: string;
  from: number;
  to: number;
}

type Plain = 'word' | 'pause' | 'stop' | 'cell' | 'number' | 'times' | 'dice' | 'face' | 'name' | 'verb';

export interface Token<Verb> extends Piece {
  kind: Plain | english.Mark;
  /** That of "2d20" is 2. In a verb it is the number in "take 2 shots". */
  value?: number;
  meanings?: Meaning[];
  senses?: Sense<Verb>[];
  /** The senses of an action word that is used as a noun. */
  unsaid?: Sense<Verb>[];
  /** Which die a face is said to be. */
  role?: keyof typeof english.ROLES;
  /** The face is the first of a try, as after "second shot". */
  opens?: boolean;
  /** It may be a total. */
  isDoubtful?: boolean;
}

const TIMES = ['once', 'twice', 'thrice'];
const INSIDE_A_VERB = english.wordSet('a an the my his her their our some another quick long deep good');
const DESTINATION_LEADS = english.wordSet('to at into onto from search searches move walk run step go -> →');
const PARTICLES = english.wordSet('up down out off over away open shut');
const DICE = /^(\d?)d(4|6|8|10|12|20|100)$/;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;
/** "I'm" and "E-3" are one word, "Frank's" and "npc#1" are two. */
const WORD = new RegExp(
  `-+>|=>|[→⟵🎲]|(?<!\\p{L})[a-z]-\\d+|let's|\\p{L}[\\p{L}\\p{M}]*(?:'${PADDING}*(?:t|m|ll|ve|re|d)\\b)?\\d*(?:d\\d+)?|\\d+(?:d\\d+|(?:x|st|nd|rd|th)\\b)?|\\.{2,}|(?<= )-(?= )|[.;!?\\n,&+=:()[\\]/|—–…×>•·]`,
  'giu',
);
/** Set phrases that stand for one plain word. */
const PLAINLY: [RegExp, string][] = [
  [/^(instead of|rather than|w\/o)$/, 'without'],
  [/^(once|one) (again|more)|repeat$|^ditto$/, 'again'],
  [/^do(es|ing)? /, 'again'],
  [/^as far as$/, 'to'],
  [/^after |up with$|^followed by$/, 'then'],
  [/^(some|any)\w+ else$/, 'someone'],
  [/^by way of$/, 'via'],
  [/^the dead$/, 'zombies'],
  [/^point.blank$/, 'adjacent'],
  [/^before/, 'first'],
  [/^(our hero|yours truly)/, 'i'],
  [/^prior to$/, 'before'],
  [/^(having first|following)$/, 'after'],
  [/^w\/$/, 'with'],
  [/in case$/, 'lest'],
  [/(party|group|team|gang|of us|pair of them|s both|s all)$/, 'we'],
];
/** Slips and short forms of the words that hold a reply together. */
const SHORT_FORMS = new Map(
  Object.entries({
    teh: 'the',
    adn: 'and',
    nad: 'and',

    thn: 'then',
    twise: 'twice',
    wit: 'with',
    wiht: 'with',
  }),
);
const LONGEST_PHRASE = 8;
const SHORTEST_TYPO = 4;

/** Letter case and accents do not count. */
function piecesOf(text: string): Piece[] {
  const pieces = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word: word
      .normalize('NFKD')
      .replace(/\p{M}|\u00ad|-(?=\d)/gu, '')
      .replace(/^(-+>|=>|→|>)$/, '->')
      .replace('×', 'x')
      .toLowerCase(),
    from: index,
    to: index + word.length,
  }));
  return pieces.map((piece, index) => {
    const [before = '', after = ''] = [pieces[index - 1]?.word, pieces[index + 1]?.word];
    const isBetweenWords =
      [before, after].every((one) => /^\p{L}{2}/u.test(one)) && !/^(move|go|head|one|two|then|and)/.test(before);
    const isAnd =
      (piece.word === 'n' && (isBetweenWords || (/^\p{L}\d/u.test(before) && /^\p{L}{3}/u.test(after)))) ||
      (piece.word === 'an' && /^([^aeiouh]\p{L}+|then)$/u.test(after) && index > 0);
    const isWith =
      piece.word === 'w' &&
      isBetweenWords &&
      !english.JOINS.has(after) &&
      !english.LEADS.has(after) &&
      text[piece.to] !== '/';
    if (piece.word === 'heel' && !english.DETERMINERS.has(before)) return { ...piece, word: 'heal' };
    return { ...piece, word: isAnd ? 'and' : isWith ? 'with' : (SHORT_FORMS.get(piece.word) ?? piece.word) };
  });
}

/** Their words with a space between each, for a pattern to be tried on. */
export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ word }) => word).join(' ');
}

/** As one run of letters and digits, so that "NPC 1", "npc1" and "NPC #1" are the same. */
function squeezed(pieces: Piece[]): string {
  return pieces
    .map(({ word }) => word)
    .join('')
    .replace(/[^\p{L}\d]/gu, '');
}

function numberIn(word: string): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  return word === 'couple' || word === 'pair' ? 2 : english.NUMBERS.indexOf(word) + 1 || undefined;
}

/** A short word with one letter changed is mostly another word, as "shout" is. Swapped and doubled letters are slips. */
function isTypoOf(typed: string, meant: string): boolean {
  if (typed[0] !== meant[0] || meant.length < SHORTEST_TYPO || Math.abs(typed.length - meant.length) > 1) return false;
  const single = (word: string): string => word.replace(/(.)\1/g, '$1');
  if (single(typed) === single(meant)) return true;
  const at = [...typed].findIndex((letter, index) => letter !== meant[index]);
  if (typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2) === meant) return true;
  return meant.length >= (typed.length < meant.length ? 5 : 6) && distance(typed, meant) === 1;
}

type Spelling = Meaning & { key: string; isWhole: boolean };

function spellingsOf({ kind, name, also = [] }: Vocabulary<unknown>['names'][number]): Spelling[] {
  const wholes = /^(self|friend|foe)$/.test(kind) ? [name] : [name, `${name}s`, `${name}es`];
  return [...wholes, ...also].map((one) => ({
    kind,
    name,
    key: squeezed(piecesOf(one)),
    isWhole: wholes.includes(one) && kind !== 'ground',
  }));
}

/** D20 is a die and X2 is twice, unless someone is going there. D4 and D6 are dice only beside a roll. */
function codeToken(piece: Piece, before: string, after: Piece[]): Token<never> | undefined {
  const { word } = piece;
  const isCell = /^\D{1,2}\d/.test(word) && Boolean(parseCell(word));
  const [dice, times] = [DICE.exec(word), /^x(\d+)$|^(\d+)x$/.exec(word)];
  const following = after.map((one) => one.word).join(' ');
  const isRolled =
    english.ROLL.has(before) ||
    /^(a|the|my)$/.test(before) ||
    /^(?:(?:[:=([\]]|s|->|roll\w*|came up|comes up|gives|is|was|were|says|of|a|for \w+|to hit|damage|dmg) )*\d+\b(?! (ap|shots?|x)\b)/.test(
      following,
    );
  if (isCell && (DESTINATION_LEADS.has(before) || (dice && !isRolled && word !== 'd20')) && !(times && before !== 'to'))
    return { ...piece, kind: 'cell' };
  if (dice) return { ...piece, kind: 'dice', value: Number(dice[1] || 1) };
  if (times) return { ...piece, kind: 'times', value: Number(times[1] ?? times[2]) };
  if (/^ap\d$/.test(word)) return { ...piece, kind: 'word', word: 'action' };
  return isCell ? { ...piece, kind: 'cell' } : undefined;
}

/** "To d 3", as dictation writes it. */
function spacedCell([letter, row, next]: Piece[], before = ''): Token<never> | undefined {
  if (!letter || !row || !/^(to|at|square|cell)$/.test(before) || !/^[a-z] \d\d?$/.test(`${letter.word} ${row.word}`))
    return;
  if (/^[ai]$/.test(letter.word) && next && !english.JOINS.has(next.word) && LETTER_OR_DIGIT.test(next.word)) return;
  return { kind: 'cell', word: letter.word + row.word, from: letter.from, to: row.to };
}

/** `after` is the rest of the reply, as far as a phrase can reach. */
function plainToken(piece: Piece, before: string, after: Piece[], isArmed = false): Token<never> {
  const { word } = piece;
  const [next = '', second = ''] = after.map((one) => one.word);
  if (/^[.;!?\n]$/.test(word)) return { ...piece, kind: 'stop' };
  if (word === '->')
    return {
      ...piece,
      kind: 'word',
      word: (parseCell(next) && !parseCell(before)) || isArmed ? 'to' : /^\d/.test(next) ? '=' : 'then',
    };
  if (/^([,&+()[\]/|•·—–-]|\.+|lol|lmao|haha|tbh)$/.test(word)) return { ...piece, kind: 'pause' };
  const isPerfect =
    /^(i|he|she|we)'ve$/.test(next) ||
    (/^(has|have|s)$/.test(second) && /(ed|en|ne|ot|nk)$/.test(after[2]?.word ?? ''));
  if ((/^(once|when)$/.test(word) && isPerfect) || (word === 'having' && /(ed|en|ne|ot|nk)$/.test(next)))
    return { ...piece, kind: 'word', word: 'after' };
  if (word === 'once' && before === 'for') return { ...piece, kind: 'word' };
  if (word === 'once' && /^(i|i'm|he|she|we|we're|it|they|there|inside|the|that)$/.test(next))
    return { ...piece, kind: 'word', word: 'when' };
  if (TIMES.includes(word)) return { ...piece, kind: 'times', value: TIMES.indexOf(word) + 1 };
  const value = word === 'both' && /^(barrels|shots|attacks|swings)$/.test(next) ? 2 : numberIn(word);
  if (value === undefined) return codeToken(piece, before, after) ?? { ...piece, kind: 'word' };
  const isTimes =
    (/^[,(]$/.test(before) && next === 'of' && /^(them|those|em)$/.test(second)) ||
    (next === 'of' && /^(my|his|her)$/.test(second) && /^(attacks|shots|swings)$/.test(after[2]?.word ?? '')) ||
    before === 'x' ||
    before === 'times :' ||
    next === 'x' ||
    /^(times?|barrels?|shots?|attacks?|swings?|rounds?|rds|bullets?|strikes|blows|tries|volleys?|bursts?|shells?|slugs?|stabs?|whacks?|cuts|slashes|chops|blasts|jabs|swipes|attempts?|fights|searches|goes)$/.test(
      /^(of|more|quick|careful|aimed)$/.test(next) ? second : next,
    );
  const isPronoun = word === 'one' && /^(the|that|this|which|other|no|\w+er|\w+est)$/.test(before) && !isTimes;
  if (isPronoun && !/^(east|west|over)$/.test(before)) return { ...piece, kind: 'word' };
  const isStock =
    /^(have|has|had|got|only|to)$/.test(before) &&
    /^(bullet|round|shell)s$/.test(next) &&
    (before !== 'to' || value > 4);
  return { ...piece, kind: isTimes && !isStock && (value < 5 || next !== 'attack') ? 'times' : 'number', value };
}

function setPhraseAt(text: string, { from }: Piece): Token<never> | undefined {
  for (const { mark, pattern } of english.SET_PATTERNS) {
    pattern.lastIndex = from;
    const [found, count = ''] = pattern.exec(text) ?? [];
    if (!found) continue;
    const [span, word] = [{ from, to: from + found.length }, found.toLowerCase()];

    const plain = PLAINLY.find(([said]) => said.test(word));
    if (plain) return { ...span, kind: 'word', word: plain[1] };
    if (mark === 'standing') return { ...span, kind: 'word', word: 'defence' };
    if (/^(double|both of (th[oe]|\w+ \w))/.test(word)) return { ...span, kind: 'times', word: 'shots', value: 2 };

    return { ...span, kind: mark, word, value: /both/i.test(count) ? 2 : numberIn(count.toLowerCase()) };
  }
  return undefined;
}

/** The last few words, back to the start of their phrase. */
function leadOf<Verb>(tokens: Token<Verb>[]): Token<Verb>[] {
  const last = tokens.slice(-5);
  const isEdge = ({ kind, word }: Token<Verb>): boolean =>
    /^(pause|stop)$/.test(kind) || /^(and|then|but|so|or)$/.test(word);
  return last.slice(last.findLastIndex(isEdge) + 1);
}

/** "The head", "a long walk" and "for cover" are things. "Do some hunting" is still an action. */
function isNoun<Verb extends VerbTraits>({ senses = [], word }: Token<Verb>, before: Token<Verb>[]): boolean {
  const [last, earlier] = before.toReversed();
  const lead = before.map((one) => one.word).join(' ');
  if (/\b(ha(ve|s|d|ving)|do(es)?|did) (a|some)( \p{L}+){1,2}$/u.test(lead) && !english.LEADS.has(last?.word ?? ''))
    return senses.every(({ verb, isFaint }) => isFaint || verb.objects);
  if (last?.kind === 'times' && word === 'goes') return true;
  const isDone = senses.some(({ verb, isFaint }) => !isFaint && !verb.objects);
  if (isDone && /\b((giv|gave)\w* (it|the \w+)|(put|set|thr[oe]w)\w* up|r[ua]n\w*|into|^just) a( \w+)?$/.test(lead))
    return false;
  if (/\badd\w* (a|an|another)$/.test(lead)) return senses.every(({ isFaint }) => isFaint);
  if (/\b(let|help|mak)\w* her$/.test(lead)) return false;

  if (/\b(tak(es?|ing?)|took) (a|an|another)( \p{L}+){0,2}$/u.test(lead) && !english.LEADS.has(last?.word ?? ''))
    return senses.every(({ isFaint }) => isFaint);
  // "The one attacking Ana" says which.
  const [, described] =
    /\b(?:the|that) (?:\p{L}+ )?(\p{L}+)(?: (?:that|who|which)(?: s| is| was| just)?)?$/u.exec(lead) ?? [];
  const isRelative = /\b(that|who|which)( s| is| was| just)?$/.test(lead);
  if (english.FOES.has(described ?? '') && (word.endsWith('ing') || isRelative)) return true;
  if (/\b(ke(ep|pt)|get|got)\w* (him|her|them|it|us|me)$/.test(lead) && word.endsWith('ing')) return true;
  // "The Runner's head".
  if (last?.word === 's' && earlier?.kind === 'name' && !/^\w{3,}(ing|ed)\b/.test(word)) return true;
  // "Spend the last point on a scavenge".
  if (/(^|\b(on|for|with) )(a|another)( quick| last| final)?$/.test(lead))
    return senses.every(({ verb, isFaint }) => isFaint || verb.objects || !verb.rolls);
  if (last?.word === 'for' && /[^s]s$/.test(word)) return true;
  if (last?.word === 'both' && earlier && (earlier.kind === 'name' || /^(i|we|me)$/.test(earlier.word))) return false;
  if (
    /\b(do|does|did|doing|ha(ve|s|d|ving)|takes?|took|taking|gets?|for) (a|some)( bit of| quick| little| good)?$/.test(
      lead,
    )
  )
    return senses.every(({ verb, isFaint }) => isFaint || verb.objects);
  if (english.DETERMINERS.has(last?.word ?? '')) return last?.word !== 'no';
  if (/^(of|under|in|with|both|makeshift)$/.test(last?.word ?? '')) return !word.endsWith('ing');
  if (last?.word === 'from' && word.endsWith('ing')) return true;
  const isAdjective =
    last?.kind === 'word' &&
    !english.FIRST_PERSON.has(last.word) &&
    (!english.SMALL_WORDS.has(last.word) || /^(next|last|other)$/.test(last.word));
  return isAdjective && english.DETERMINERS.has(earlier?.word ?? '') && senses.some(({ isBase }) => isBase);
}

export class Tokeniser<Verb extends VerbTraits> {
  private readonly spellings: Map<string, Spelling[]>;
  private readonly senses = new Map<string, Sense<Verb>[]>();
  /** The words that a slip of the finger may have been aimed at, by their first letter. */
  private readonly aims: Map<string, string[]>;
  private readonly cues: ReadonlySet<string>;

  constructor({ names, verbs }: Vocabulary<Verb>) {
    this.spellings = Map.groupBy(names.flatMap(spellingsOf), ({ key }) => key);
    for (const verb of verbs) {
      for (const phrase of [...verb.phrases, ...(verb.faint ?? [])]) {
        const [first = '', ...rest] = phrase.split(' ');
        for (const form of new Set(english.formsOf(first))) {
          const key = [form, ...rest].join(' ');
          const sense = { verb, isFaint: !verb.phrases.includes(phrase), isBase: form === first };
          this.senses.set(key, [...(this.senses.get(key) ?? []), sense]);
        }
      }
    }
    const named = [...this.spellings].flatMap(([key, all]) => (all.some(({ kind }) => kind !== 'ground') ? key : []));
    const said = verbs.flatMap(({ phrases }) =>
      phrases.flatMap((one) => [one, `${one}s`, `${one.replace(/e$/, '')}ing`]),
    );
    const aims = [...named, ...said, 'twice', 'north', 'south', 'east', 'west', 'again', 'myself', 'rolled'];
    this.aims = Map.groupBy(new Set(aims.filter((aim) => /^\p{L}+$/u.test(aim))), (aim) => aim.charAt(0));
    this.cues = english.wordSet(verbs.map(({ cues = '' }) => cues).join(' '));
  }

  tokensOf(text: string): Token<Verb>[] {
    const pieces = piecesOf(text);
    const tokens: Token<Verb>[] = [];
    for (const [index, piece] of pieces.entries()) {
      const before = tokens.at(-1);
      if (piece.from < (before?.to ?? 0)) continue;
      const ahead = pieces.slice(index, index + LONGEST_PHRASE);
      const token =
        setPhraseAt(text, piece) ??
        spacedCell(ahead, before?.word) ??
        this.withParticle(this.longestPhrase(ahead, before), ahead) ??
        this.mended(ahead, before) ??
        plainToken(
          piece,
          before?.word === ':' && tokens.at(-2)?.word === 'times' && tokens.at(-3)?.kind !== 'times'
            ? 'times :'
            : (before?.word ?? ''),
          ahead.slice(1),
          this.pointsAt(tokens, ahead),
        );
      // "The wounded one".
      if (
        token.word === 'one' &&
        before?.kind === 'word' &&
        /^(the|that)$/.test(tokens.at(-2)?.word ?? '') &&
        !/^(last|first|second|third|final|remaining)$/.test(before.word)
      )
        Object.assign(token, { kind: 'word', value: undefined });
      // "The first shot had missed".
      const isSubject = /^(had|was|were)$/.test(ahead.find(({ from }) => from >= token.to)?.word ?? '');
      // "My move is D4".
      const isDeclared =
        (before?.word === 'my' && /^(move|attack)$/.test(token.word) && /^(is|:)$/.test(ahead[1]?.word ?? '')) ||
        /^(skill|ability|action)$/.test(ahead[1]?.word ?? '');
      const isThing =
        token.senses &&
        !isDeclared &&
        (isSubject ||
          /^(so|too|this|that) close$/.test(`${before?.word} ${token.word}`) ||
          isNoun(token, leadOf(tokens)));
      const kind = token.meanings ? 'name' : 'word';
      tokens.push(isThing ? { ...token, senses: undefined, unsaid: token.senses, kind } : token);
    }
    // "Going to shoot" and "go scavenge" go nowhere.
    return tokens.map((token, index) => {
      const next = tokens[index + (/^(to|and)$/.test(tokens[index + 1]?.word ?? '') ? 2 : 1)];
      return /^(go|goes|going|went)$/.test(token.word) &&
        ((next?.senses && !PARTICLES.has(next.word)) ||
          (token.word === 'going' &&
            next?.kind === 'word' &&
            (/^(be|do|try|need|have)$/.test(next.word) || english.GESTURES.has(next.word))))
        ? { ...token, kind: 'word', senses: undefined }
        : token;
    });
  }

  /** "Take the bandit out" is "take out the bandit". */
  private withParticle(token: Token<Verb> | undefined, [first, ...ahead]: Piece[]): Token<Verb> | undefined {
    if (!first || token?.kind === 'name' || (token && token.to > first.to)) return token;
    const end = ahead.findIndex(
      ({ word }, index) =>
        !LETTER_OR_DIGIT.test(word) || english.JOINS.has(word) || (index > 4 && word !== 'have' && word !== 'it'),
    );
    const isParticle = ({ word }: Piece, index: number): boolean =>
      index > 0 &&
      (word === 'have'
        ? /^(it|one|two|both|an?)$/.test(ahead[index + 1]?.word ?? '')
        : PARTICLES.has(word) && !/^(the|a|to|of|my|his|her|at|on)$/.test(ahead[index + 1]?.word ?? ''));
    const particle = ahead.slice(0, end < 0 ? undefined : end).find(isParticle);
    const found = this.senses
      .get(`${first.word} ${particle?.word}`)
      ?.filter(({ verb }) => verb.objects?.[0] !== 'place');
    if (!found?.length) return token;
    return {
      ...first,
      ...token,
      kind: 'verb',
      senses: [...(token?.senses ?? []), ...found.map((one) => ({ ...one, isFaint: true }))],
    };
  }

  /** The arrow in "machete -> walker" says at whom, and not what comes next. */
  private pointsAt(before: Token<Verb>[], [arrow, ...ahead]: Piece[]): boolean {
    const { meanings = [], senses = [] } = before.at(-1) ?? {};
    const isAimable =
      meanings.some(({ kind }) => kind === 'weapon' || kind === 'item') ||
      senses.some(({ verb }) => verb.uses || verb.objects);
    if (arrow?.word !== '->' || !isAimable) return false;
    return (
      /^(self|myself|me)$/.test(ahead[0]?.word ?? '') ||
      this.longestPhrase(ahead, undefined)?.meanings?.some(({ kind }) => kind === 'foe' || kind === 'friend') === true
    );
  }

  private mended([piece, ...rest]: Piece[], before: Token<Verb> | undefined): Token<Verb> | undefined {
    const { SMALL_WORDS, GESTURES, DEEDS, HEDGES, NUMBERS } = english;
    if (
      !piece ||
      /^(east|west|hunger|hunter|shore|short|fight|light|night|right|sight|might|tight|wall|walls|ready|heard|doing|being)$/.test(
        piece.word,
      ) ||
      piece.word.length < SHORTEST_TYPO ||
      /\d/.test(piece.word) ||
      NUMBERS.includes(piece.word)
    )
      return;
    if ([SMALL_WORDS, GESTURES, DEEDS, HEDGES, this.cues].some((known) => known.has(piece.word))) return;
    const aims = this.aims.get(piece.word.charAt(0)) ?? [];
    const word = aims.includes(piece.word) ? undefined : aims.find((aim) => isTypoOf(piece.word, aim));
    // A scavenger is no slip for "scavenge".
    if (!word || (piece.word === `${word}r` && this.senses.has(word))) return;
    const token = this.longestPhrase([{ ...piece, word }, ...rest], before);
    const senses = token?.senses?.map((sense) => ({ ...sense, isFaint: sense.isFaint || Boolean(sense.verb.objects) }));
    return token ? { ...token, senses } : plainToken({ ...piece, word }, before?.word ?? '', rest);
  }

  /** A whole name beats a verb, and a verb beats a part of a name. */
  private longestPhrase(ahead: Piece[], before: Token<Verb> | undefined): Token<Verb> | undefined {
    const [first] = ahead;
    if (!first || !LETTER_OR_DIGIT.test(first.word)) return undefined;
    const end = ahead.findIndex(({ word }) => /^[\n,;:([]$/.test(word));
    for (let length = end < 0 ? ahead.length : end; length > 0; length--) {
      const [pieces, last = first] = [ahead.slice(0, length), ahead[length - 1]];
      if (!LETTER_OR_DIGIT.test(last.word)) continue;
      const span = { from: first.from, to: last.to, word: textOf(pieces) };
      const found = this.namesIn(pieces, span.word, before);
      const whole = found.filter(({ isWhole }) => isWhole);
      const verb = whole.length > 0 ? undefined : this.verbIn(pieces);
      const meanings = whole.length > 0 ? found.filter(({ isWhole, kind }) => isWhole || kind === 'ground') : found;
      if (verb) return { ...span, kind: 'verb', ...verb, meanings: found.length > 0 ? found : undefined };
      if (found.length > 0) return { ...span, kind: 'name', meanings };
    }
    return undefined;
  }

  /** Nobody is named in "I will" or "Quin will", even with a Will in the party. */
  private namesIn(pieces: Piece[], words: string, before: Token<Verb> | undefined): Spelling[] {
    const isNobody =
      /^(i|i'll|we|he|she)$/.test(before?.word ?? '') || (before?.kind === 'name' && english.SMALL_WORDS.has(words));
    const found = this.spellings.get(squeezed(pieces)) ?? [];
    return isNobody ? found.filter(({ kind }) => !/^(self|friend|foe)$/.test(kind)) : found;
  }

  /** An article or a number may stand inside a verb's phrase. */
  private verbIn(pieces: Piece[]): Pick<Token<Verb>, 'senses' | 'value'> | undefined {
    const words = pieces.map(({ word }) => word);
    const isPassed = (word: string, index: number): boolean =>
      index > 0 && index < words.length - 1 && (INSIDE_A_VERB.has(word) || Boolean(numberIn(word)));
    // "Shoulders his way" is a move, whatever the verb.
    const isWay =
      /^\p{L}+ (my|his|her|their|our) way$/u.test(words.join(' ')) && !english.SMALL_WORDS.has(words[0] ?? '');
    const senses =
      this.senses.get(words.filter((word, index) => !isPassed(word, index)).join(' ')) ??
      (isWay && !this.senses.has(words[0] ?? '')
        ? this.senses.get('make way')?.map((one) => ({ ...one, isFaint: true }))
        : undefined);
    // "Hunts for supper" is still hunting.
    const plain =
      words.length === 2 && words[1] === 'for'
        ? (this.senses.get(words[0] ?? '') ?? []).filter(({ isFaint, verb }) => !isFaint && !verb.objects)
        : [];
    return senses && { senses: [...senses, ...plain], value: words.map(numberIn).find(Boolean) };
  }
}
