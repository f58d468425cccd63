// An effect in words: as the console takes it, and as a GM reads it.

import type { Cell } from '../grid/cell.ts';
import { capitalised, countOf, listOf, quoted, signed } from '../words.ts';
import type { Consequence, Ending, Span } from './kinds/effect.ts';
import { EFFECT_STATS, KIND_TAKEN, type MOMENTS } from './kinds/effect.ts';
import type { Effect, Records, Site } from './records.ts';
import { byName } from './records.ts';
import { roughSpanOf, spanOf } from './time.ts';

export const STAT_LABELS: Record<(typeof EFFECT_STATS)[number], string> = {
  attack: 'Attack',
  defense: 'Defense',
  strength: 'Strength',
  ap: 'AP',
  speed: 'speed',
  tt: 'TT',
  ba: 'BA',
  ss: 'SS',
  rolls: 'to rolls',
  damage: 'damage dealt',
  armour: 'armour',
  light: 'light',
};

export const MOMENT_LABELS: Record<(typeof MOMENTS)[number], string> = {
  turn: 'a turn ends',
  enter: 'it is entered',
  hit: 'it hits',
  hurt: 'it is hurt',
  death: 'it dies',
  use: 'it is used',
};

export const AIM_LABELS: Record<Consequence['aim'], string> = {
  self: 'the bearer',
  other: 'the other',
  here: 'everyone on the cell',
  near: 'everyone else near',
  ground: 'the ground',
};

/** A consequence with a name in place of its id. */
export type NamedConsequence = Omit<Consequence, 'of' | 'lasts'> & { name?: string; lasts?: string };

type NameOf = (kind: 'effect' | 'table' | 'template' | 'item', id: string) => string | undefined;

export function spanText(span: Span): string {
  return 'turns' in span ? countOf(span.turns, 'turn') : spanOf(span.seconds).replaceAll(',', '');
}

export function namedConsequences({ consequences }: Effect, nameOf: NameOf): NamedConsequence[] {
  return consequences.map(({ of = '', lasts, ...rest }) => {
    const kind = KIND_TAKEN[rest.verb];
    return { ...rest, name: kind && nameOf(kind, of), lasts: lasts && spanText(lasts) };
  });
}

/** As `then=` takes them. */
export function thenText(consequences: readonly NamedConsequence[]): string {
  const whole = (text: string): string => `'${text.replaceAll("'", "''")}'`;
  const lines = consequences.map(({ verb, aim, name, text, lasts }) =>
    verb === 'story'
      ? `story ${whole(text ?? '')}`
      : [verb, name && whole(name), aim, text, lasts && `lasts=${whole(lasts)}`].filter(Boolean).join(' '),
  );
  return lines.join('; ');
}

function amountText(amount = ''): string {
  const [health, boxes] = amount.split('/');
  return boxes === undefined ? amount : `${health} Health, or ${boxes} in boxes`;
}

function consequenceSentence({ verb, aim, name = '…', text, lasts }: NamedConsequence): string {
  const [who, times] = [AIM_LABELS[aim], text && text !== '1' ? ` × ${text}` : ''];
  return {
    hurt: `${who} is hurt by ${amountText(text)}`,
    mend: `${who} is mended by ${amountText(text)}`,
    apply: `${who} ${aim === 'ground' ? 'gets' : 'is'} ${name}${lasts ? ` for ${lasts}` : ''}`,
    lift: `${name} is lifted from ${who}`,
    draw: `${who} draws from ${name}`,
    recruit: `${name}${times} appears by ${who}`,
    give: `${who} gets ${name}${times}`,
    ignite: `${who} catches fire`,
    story: `the table hears ${quoted(text ?? '')}`,
    noise: `there is a noise of ${text}`,
  }[verb];
}

export function describeEffect(effect: Effect, nameOf: NameOf): string {
  const { stats, stops, lasts, when, chance, consequences } = effect;
  const changes = EFFECT_STATS.flatMap((key) => (stats[key] ? `${signed(stats[key])} ${STAT_LABELS[key]}` : []));
  const trigger = [
    `When ${listOf(
      when.map((moment) => MOMENT_LABELS[moment]),
      'or',
    )}`,
    chance && `on ${chance.on}+ of a d${chance.sides}`,
    listOf(namedConsequences(effect, nameOf).map(consequenceSentence)),
  ];
  const sentences = [
    [...changes, ...(stops ? ['cannot act'] : [])].join(', '),
    when.length > 0 && consequences.length > 0 && trigger.filter(Boolean).join(', '),
    lasts && `Lasts ${spanText(lasts)}`,
  ];
  return sentences.flatMap((one) => (one ? `${capitalised(one)}.` : [])).join(' ');
}

export function spanLeft(ends: Ending, { turns, seconds }: Pick<Records['clock'], 'turns' | 'seconds'>): Span {
  return 'turn' in ends ? { turns: ends.turn - (turns[ends.rules] ?? 1) } : { seconds: ends.seconds - seconds };
}

function leftText(span: Span): string {
  return 'turns' in span ? countOf(span.turns, 'turn') : roughSpanOf(span.seconds);
}

export function effectLabel({ name, left }: { name: string; left?: Span }): string {
  return left ? `${name}, ${leftText(left)}` : name;
}

/** A condition's label, with what is left of it. */
export function conditionLabel(
  { label, effect }: { label: string; effect?: { ends?: Ending } },
  clock: Records['clock'] | undefined,
): string {
  return effectLabel({ name: label, left: effect?.ends && clock && spanLeft(effect.ends, clock) });
}

/** The cells of a map that have one effect. */
export interface Zone<C = Cell> {
  name: string;
  look: Effect['look'];
  secret: boolean;
  cells: C[];
}

export function zonesAmong(sites: readonly Site[], effectOf: (id: string) => Effect | undefined): Zone[] {
  const all = sites.flatMap(({ at: { x, y }, effects = [] }) => effects.map(({ id }) => ({ id, cell: { x, y } })));
  return [...Map.groupBy(all, ({ id }) => id)]
    .flatMap(([id, held]) => {
      const effect = effectOf(id);
      const cells = held.map(({ cell }) => cell).sort((a, b) => a.y - b.y || a.x - b.x);
      return effect ? { name: effect.name, look: effect.look, secret: effect.secret, cells } : [];
    })
    .sort(byName);
}
