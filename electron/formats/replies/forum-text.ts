// Text as it is copied out of a forum or a chat: its markup and its quotations.

import { decodeHTMLStrict } from 'entities';

const TAGS =
  'b|i|u|color|colour|size|font|url|img|center|left|right|indent|list|spoiler|ispoiler|code|icode|user|ooc|roll|dice|email|h\\d|sub|sup|table|tr|td';
const TAG = new RegExp(`\\[/?(${TAGS})([=: ][^\\]\\n]{0,300})?\\]`, 'gi');

const QUOTATION_TAG = /(\[\/?(?:quote|s|strike)(?:[= :][^\]\n]{0,300})?\]|<\/?(?:blockquote|s|del)>)/i;

/**
 * Blanks whatever is quoted or struck out, however deeply, and keeps the lines where they are. `unclosed` is what
 * follows a tag that is never shut.
 */
export function withoutQuotations(text: string): { left: string; unclosed: string } {
  const pieces = text.split(QUOTATION_TAG);
  let [depth, openedAt] = [0, 0];
  const kept = pieces.map((piece, index) => {
    const isTag = index % 2 === 1;
    if (isTag && depth === 0) openedAt = index;
    if (isTag) depth = Math.max(0, depth + (piece.charAt(1) === '/' ? -1 : 1));
    return isTag || depth > 0 ? piece.replace(/[^\n]+/g, '') : piece;
  });
  return {
    left: kept.join('').replace(/^[ \t]*(>|&gt;).*$/gm, ''),
    unclosed: depth > 0 ? pieces.slice(openedAt + 1).join('') : '',
  };
}

export function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[\u200b-\u200d\ufeff]/g, '');
}

export function withoutMarkup(text: string): string {
  return text
    .replace(/\[\*\]|<br ?\/?>|<\/?(li|p|div)>/gi, '\n')
    .replace(TAG, '')
    .replace(/<\/?(b|i|u|em|strong|ul|ol|span)( [^>\n]{0,300})?>/gi, '')
    .replace(/&#?\w+;/g, (entity) => decodeHTMLStrict(entity))
    .replace(/~~[^~\n]*~~/g, '')
    .replace(/^[ \t]*([-*+•]|#{1,6}|(\d{1,2}|[a-d])[.)])[ \t]+/gm, '')
    .replace(/[*`]+|\|\||(?<![\p{L}\d])_+|_+(?![\p{L}\d])/gu, '');
}
