// A face is a number, from which the window draws a portrait. Until it is kept on a character, it follows from their
// name alone: ids and ranks would tell players how much has been made in secret.

export const FACE_STYLES = ['any', 'feminine', 'masculine'] as const;
export type FaceStyle = (typeof FACE_STYLES)[number];

const FACES_OF_A_STYLE = 10_000;

/** A first guess, which one reroll puts right. */
const STYLE_CLUES: [FaceStyle, RegExp][] = [
  [
    'masculine',
    /^(mr|sir|father|brother|uncle|man|boy|al|ben|bill|bob?|bram|cal|carl|dan|dave|david|dex|dov|ed|eli|frank|fred|george|gus|hal|hank|hob|ian|ike|ivan|jack|jake|james|jim|joel?|john|jose|josh(ua)?|juan|kenji|luca|luke|mark|matt|max|michael|mike|nick|noah|omar|paul|peter?|rafe|ray|rick|robert|steve|ted|tim|tom|walt(er)?|will(iam)?|zev)$/,
  ],
  [
    'feminine',
    /^(mrs|ms|miss|mother|sister|aunt|woman|girl|alice|amy|ann|beth|carol|claire|dee|ellen|emily|eve|grace|helen|imani|ivy|jane|jess|jill|joy|june|juno|karen|kate|liz|lucy|lupe|mae|maggie|mary|meg|mei|molly|noor|pilar|rachel|rose|ruth|sally|sue|susan|tess|zoe)$|(a|ah|elle|ette|ine|ile|lie|nie|nne)$/,
  ],
  ['masculine', /(o|us|is|os|as|ew|rd|ld|rt|ck|son|ton)$/],
];

function faceFrom(text: string, style: FaceStyle): number {
  let hash = 2166136261;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  return FACE_STYLES.indexOf(style) * FACES_OF_A_STYLE + ((hash >>> 0) % FACES_OF_A_STYLE);
}

export function styleOfFace(face: number): FaceStyle {
  return FACE_STYLES[Math.floor(face / FACES_OF_A_STYLE)] ?? 'any';
}

export function faceOf({ name, face }: { name: string; face?: number }): number {
  if (face !== undefined) return face;
  const [first = ''] =
    name
      .normalize('NFD')
      .toLowerCase()
      .match(/[a-z]+/) ?? [];
  return faceFrom(name, STYLE_CLUES.find(([, clue]) => clue.test(first))?.[0] ?? 'any');
}

/** It goes through every face of the style before it comes to one again, and leaves the dice alone. */
export function nextFace(face: number, style = styleOfFace(face)): number {
  return FACE_STYLES.indexOf(style) * FACES_OF_A_STYLE + ((face + 3571) % FACES_OF_A_STYLE);
}

/** A zombie has none, unless it was once somebody. An icon that the GM chose takes its place. */
export function hasFace({ side, face, icon }: { side: string; face?: number; icon?: string }): boolean {
  return icon === undefined && (side !== 'zombie' || face !== undefined);
}
