// Tells the parts of a reply apart by how they are set out. Every character keeps its place, so that a plan can point at its words.

import { decodeHTMLStrict } from 'entities';

/** How surely a passage holds orders. A bare command such as "Walk to D3" is `terse`, which its words show. */
export const RANK = { setAside: 0, prose: 1, terse: 2, marked: 3 } as const;

const QUOTATION_TAG = /\[\/?(?:quote|s|strike)(?:[= :][^\]\n]{0,300})?\]|<\/?(?:blockquote|s|del)>/gi;
const QUOTED_LINE = /^[ \t]*(?:>(?!!)|&gt;).*$/gm;
const BOTS_LINE = /\b\dd\d+\b.*\d|^\W*(?:gt;)?\W*(?:total|result)\W+\d+\W*$/i;
const NOT_THEIRS =
  /~~[^~\n]*~~|https?:\/\/[^\s\]]+|\b(?:sent from my|posted (?:via|from|using)|last edited by) .*$|\(edited\)|(?<=\s)[:;]-?[()dp/](?=\s|$)/gim;
const RULE = /^[ \t]*(?:[-_*~=—–] ?){3,}[ \t]*$|^[ \t]*—+[ \t]*$|\[hr\]/gim;
/** XenForo's dice: "Ana threw 2 20-faced dice. Reason: Attack. Total: 19". */
const THROWN = /^.{0,60} threw (\d+) (\d+)-faced dice\.\s*(?:Reason:(.{0,99}?))?\s*Total: *(\d+)/gm;
const EMOJI = /(?!🎲)\p{Extended_Pictographic}(?<![→↔-↙➡⬅-⬇])\ufe0f?/gu;
const SIGNATURE = /^(?:-- ?|_{5,}|~ ?\p{Lu}[^~\n]{0,60}~? *)\r?$/mu;
const SPEECH = /["“]([^"“”\n]{0,2000})["”]|(?<![\p{L}\d])['‘](\p{Lu}[^\n]{0,300}?[.!?,])['’](?!\p{L})/gu;
const MARKED = [
  /\[(b|i?spoiler|ooc|i?code|list)(?:[=:][^\]\n]{0,99})?\][\s\S]{0,2000}?\[\/\1/gi,
  /<(b|strong|li)>.{0,2000}?<\/\1|(\*\*|__|\|\||`).{1,2000}?\2|>!.{1,2000}?!</gi,
  /\(\(.{0,2000}?\)\)|\[ooc\b[^\]]{1,2000}\]|\(ooc\b(?:[^()]|\([^()]*\)){0,2000}\)/gi,
  /\[(?!quote|spoiler)\p{L}+[ ,][^\]=\n]{2,200}\]/giu,
  /^\W*(?:free|minor|bonus|stance|move(?:ment)?)(?: actions?)?(?:\[\/b\]|\*\*)?:.*/gim,
  /(?<![[(/])\b(?:ooc\b(?! (?:thread|channel|chat))|(?:orders?|actions?|mechanics|mechanically|summary|tl;?dr)(?:\[\/b\]|\*\*)?:)\s*.*/gi,
];
/** Each of these ends a sentence. */
const BREAK =
  /\[\*\]|<br ?\/?>|<\/?(?:li|p|div)>|\(\(|\)\)|\[\/?(?:i?spoiler|ooc|list)(?:=[^\]\n]{0,99})?\]|[[(]?\booc\b(?! (?:thread|channel|chat)):?|\|\||>!|!<|\btl;?dr\b/gi;
const TAGS =
  'roll|dice|b|i|u|colou?r|size|font|url|img|center|left|right|indent|i?code|user|email|h\\d|su[bp]|table|tr|td';
const MARKUP = new RegExp(
  `\\[/?(?:${TAGS})(?:[=:][^\\]\\n]{0,300})?\\]|</?(?:b|i|u|em|strong|ul|ol|span)(?: [^>\\n]{0,300})?>|[*\`]+|(?<![\\p{L}\\d])_+|_+(?![\\p{L}\\d])`,
  'giu',
);
const BULLET = /^[ \t]*(?:[-*+•]|[a-d][.)]|\(?\d{1,2}[.)]|\d:)[ \t]+(?=\D).*$/gm;
const COST = /(?<=[\p{L}×] ?\d{0,2} )[([][0-4][)\]]/gu;
const NUMBERING = /(?<=^|[\s;,])\(?(\d{1,2})(?:\)|\.(?=\s))(?=\s*[\p{L}])/gu;
/** It fills the room that a character reference leaves, and does not break a word. */
export const PADDING = '\u00ad';

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function stop(text: string): string {
  return `;${blank(text.slice(1))}`;
}

/** Blanks whatever is quoted or struck out, however deeply. `unclosedAt` is where a tag is never shut. */
function withoutQuotations(reply: string): { text: string; unclosedAt: number } {
  let [text, depth, openedAt] = ['', 0, 0];
  for (const { 0: tag, index } of reply.matchAll(QUOTATION_TAG)) {
    if (depth === 0) openedAt = index;
    depth = Math.max(0, depth + (tag.charAt(1) === '/' ? -1 : 1));
    if (depth === 0) text += reply.slice(text.length, openedAt) + stop(reply.slice(openedAt, index + tag.length));
  }
  text += reply.slice(text.length).replace(QUOTATION_TAG, stop);
  return { text, unclosedAt: depth > 0 ? openedAt : reply.length };
}

/** The numbers of a list that is run into one line count up from 1, and follow no roll. */
function numberingIn(text: string): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (const match of text.matchAll(NUMBERING)) {
    const isDie = /(roll\w*|(?<!(?:to|at) )d\d+|total|result|got|vs?|\ba|=)\W{0,3}$/i.test(
      text.slice(Math.max(0, match.index - 12), match.index),
    );
    if (Number(match[1]) === found.length + 1 && !isDie) found.push(match);
  }
  return found.length > 1 || /(^|[:;.])\s*$/.test(text.slice(0, found[0]?.index)) ? found : [];
}

/** Where the last rule across the page is. What follows may be a signature, or the orders under a story. */
export function footerAt(reply: string): number {
  return [...reply.matchAll(RULE)].at(-1)?.index ?? reply.length;
}

/** What the player says now, without markup or speech, and the rank of each character. `isName` saves "NPC 1". */
export function passagesOf(reply: string, isName: (words: string) => boolean): { text: string; ranks: Uint8Array } {
  const ranks = new Uint8Array(reply.length).fill(RANK.prose);
  const { text: unquoted, unclosedAt } = withoutQuotations(reply.replace(/\r/g, '\n'));
  const ownFrom = unquoted.replace(QUOTED_LINE, blank).search(/\p{L}[^:\n]*$|$(?![\s\S])/mu);
  // A quotation is answered. What stands behind ">" with no answer under it may be the player's own.
  const lastOwn = unquoted.replace(QUOTED_LINE, blank).trimEnd().length - 1;
  let text = unquoted
    // A dice bot's answer is set out as a quotation, under the player's own words.
    .replace(QUOTED_LINE, (line, at: number) =>
      at > ownFrom && (BOTS_LINE.test(line) || at > lastOwn) ? line.replace(/>|&gt;/, blank) : blank(line),
    )
    .replace(NOT_THEIRS, blank)
    .replace(THROWN, (line, count, sides, reason = '', total) =>
      `${/\bdef/i.test(reason) ? 'defence' : ''} ${count}d${sides} ${count === '1' ? total : ''}`.padStart(line.length),
    )
    .replace(/\b(?:actions|ap) ([1-5]) ?[-–&] ?([2-6])(?=\W{0,4}:)/gi, (label, first, last) =>
      `${last - first + 1} AP`.padEnd(label.length),
    )
    .replace(EMOJI, (emoji) => ','.padEnd(emoji.length))
    .replace(/&#?\w+;/g, (entity) => decodeHTMLStrict(entity).padEnd(entity.length, PADDING))
    .replace(/[\u200b-\u200d\ufeff]/g, PADDING);
  for (const pattern of [...MARKED, BULLET])
    for (const { 0: passage, index } of text.matchAll(pattern)) ranks.fill(RANK.marked, index, index + passage.length);
  for (const { 0: line, index } of unquoted.matchAll(QUOTED_LINE))
    if (!BOTS_LINE.test(line) && ranks[index] !== RANK.marked) ranks.fill(RANK.setAside, index, index + line.length);
  ranks.fill(RANK.setAside, Math.min(unclosedAt, SIGNATURE.exec(text)?.index ?? unclosedAt));
  text = text
    .replace(RULE, stop)
    .replace(BREAK, stop)
    .replace(MARKUP, blank)
    .replace(SPEECH, (talk, inner = talk) =>
      isName(inner) ? talk : blank(talk.slice(1)) + (/[.!?].$/.test(talk) ? ';' : ','),
    )
    .replace(/[‘’]/g, "'");
  // Where AP is being counted, "(1)" is a cost. "Shot 1 at him:" only numbers a shot.
  const isCosted = /\bap\b/i.test(text) || (text.match(COST)?.length ?? 0) > 1;
  const isNumbered = /(^|[:.;])\W*\(1\) *\p{L}/mu.test(text);
  if (isCosted && !isNumbered && !/\broll|\b\d?d(4|6|8|10|12|20)\b.{0,3}[([]\d/.test(text.replace(/\bRoll/g, 'roll')))
    text = text.replace(COST, (cost) => (/[01]/.test(cost) ? blank(cost) : `${cost.charAt(1)}ap`));
  if (/\(1\/(\d)\)[\s\S]*\([23]\/\1\)/.test(text)) text = text.replace(/\([1-6]\/[2-6]\)/g, blank);
  text = text.replace(
    /(?<=^\W{0,4}(?:shot|attack|swing|strike|search) #?)[1-6](?= (?:(?:at|on|vs)\b|\(\p{L}))/gimu,
    ' ',
  );
  for (const { 0: number, index } of numberingIn(text)) {
    text = text.slice(0, index) + stop(number) + text.slice(index + number.length);
    const end = text.indexOf('\n', index);
    if (ranks[index] !== RANK.setAside) ranks.fill(RANK.marked, index, end < 0 ? undefined : end);
  }
  return { text: text.replace(BULLET, (line) => line.replace(/\S+/, stop)), ranks };
}
