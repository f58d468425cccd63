// Pages of the timeline, filtered or not. Entries never change, so what is learned of one is kept.
import { CHAPTER, TURN } from '#shared/commands/core.ts';
import { plainText } from '#shared/events.ts';
import type { Payloads } from '#shared/ipc.ts';
import { dayOf } from '#shared/time.ts';
import { EDITING_KINDS, STRANDS, type TimelineFilter, type TimelinePage, type TimelineRow } from '#shared/timeline.ts';
import { fold } from '#shared/words.ts';
import { type Digestible, findEntries, readEntriesFrom } from '../storage/entries.ts';
import type { Campaign } from './campaign.ts';

const SLICE = 2000;

/** As much of an entry as a filter needs. */
interface Digest {
  text: string;
  who: string[];
  kinds: string[];
  map: string | null;
  isPublic: boolean;
  isSecret: boolean;
}

function digestOf({ events, map }: Digestible): Digest {
  return {
    text: fold(events.map(({ words }) => plainText(words)).join(' ')),
    who: events.flatMap(({ words }) => words.flatMap((word) => (typeof word === 'string' ? [] : (word.who ?? [])))),
    kinds: events.map(({ kind }) => kind),
    map,
    isPublic: events.some(({ audience }) => audience === 'all'),
    isSecret: events.some(({ secret }) => secret),
  };
}

function matcher({ who, map, strand, secrecy, part, text = '' }: TimelineFilter): (digest: Digest) => boolean {
  const words = fold(text).split(' ').filter(Boolean);
  const kinds: readonly string[] | undefined = Object.entries(STRANDS).find(([name]) => name === strand)?.[1];
  return (digest) =>
    (!who || digest.who.includes(who)) &&
    (!map || digest.map === map) &&
    (!kinds || digest.kinds.some((kind) => kinds.includes(kind))) &&
    (!secrecy || (secrecy === 'public' ? digest.isPublic : digest.isSecret)) &&
    (!part || EDITING_KINDS.includes(digest.kinds[0] ?? '') === (part === 'editing')) &&
    words.every((word) => digest.text.includes(word));
}

export class Timeline {
  private readonly campaign: Campaign;
  /** By entry. They are read when a filter first needs them. */
  private readonly digests: Digest[] = [];
  /** The entries that begin a chapter or a turn, on every branch, as far as `outlined`. */
  private readonly milestones: { id: number; verb: string }[] = [];
  private outlined = 0;
  private found: { key: string; steps: number[] } | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
  }

  /** The steps on the line of play, those that can be redone included, that pass a filter. */
  async stepsWhere(filter: TimelineFilter): Promise<number[]> {
    const { campaign, digests } = this;
    // A slice at a time, so that play goes on while a long history is read.
    while (digests.length < campaign.tree.nextEntry) {
      await campaign.inTurn(async () => {
        digests.push(...(await campaign.transact((db) => readEntriesFrom(db, digests.length, SLICE))).map(digestOf));
      });
      await new Promise(setImmediate);
    }
    const key = JSON.stringify([campaign.position.tip, filter]);
    if (this.found?.key === key) return this.found.steps;
    const [passes, steps]: [ReturnType<typeof matcher>, number[]] = [matcher(filter), []];
    let step = 0;
    for (const { first, last } of campaign.tree.lineOf(campaign.position.tip)) {
      for (let id = first; id <= last; id++, step++) {
        const digest = digests[id];
        if (digest && passes(digest)) steps.push(step);
      }
    }
    this.found = { key, steps };
    return steps;
  }

  /** `present` is the step that a negative `first` counts back from. Step 0 is the campaign's beginning. */
  async page({ first: asked, count, filter = {} }: Payloads['timeline'], present: () => number): Promise<TimelinePage> {
    const steps = Object.values(filter).some(Boolean) ? await this.stepsWhere(filter) : undefined;
    return this.campaign.inTurn(async () => {
      const { tree, position } = this.campaign;
      const last = tree.depthOf(position.tip);
      const [total, now] = steps
        ? [steps.length, steps.findLastIndex((step) => step <= present())]
        : [last + 1, present()];
      const first = asked < 0 ? Math.max(0, now + 1 + asked) : asked;
      const end = Math.min(total, asked < 0 ? now + 1 : first + count);
      // The row before is read too, to know whether the first needs a heading.
      const start = Math.max(0, first - 1);
      const wanted = Array.from(
        { length: Math.max(0, end - start) },
        (_, offset) => steps?.[start + offset] ?? start + offset,
      ).filter((step) => step <= last);
      const rows = await this.rowsOf(wanted.map((step) => tree.ancestorAt(position.tip, step)));
      return { total, now, first, rows: rows.slice(first - start) };
    });
  }

  private async rowsOf(ids: number[]): Promise<TimelineRow[]> {
    const { tree, position } = this.campaign;
    this.milestones.push(
      ...(await this.campaign.transact((db) => findEntries(db, [CHAPTER.verb, TURN.verb], this.outlined))),
    );
    this.outlined = tree.nextEntry;
    const latest = (verb: string, id: number): number =>
      this.milestones.findLast((one) => one.id <= id && one.verb === verb && tree.isAncestor(one.id, id))?.id ?? -1;
    const marks = ids.map((id) => [latest(CHAPTER.verb, id), latest(TURN.verb, id)]);
    const begun = new Map(
      (await this.campaign.entries([...new Set(marks.flat())])).map(({ id, events }) => [id, events]),
    );
    const wordsOf = (id: number | undefined, kind: string): string =>
      plainText(begun.get(id ?? -1)?.find((event) => event.kind === kind)?.words ?? []);
    let before = { chapter: '', when: '' };
    return (await this.campaign.entries(ids)).map((entry, index) => {
      const [chapterEntry, turnEntry] = marks[index] ?? [];
      const chapter = wordsOf(chapterEntry, 'chapter').replace(/^[^:]*: /, '');
      const when = `Day ${dayOf(entry.seconds)} · Turn ${/\d+/.exec(wordsOf(turnEntry, 'turn'))?.[0] ?? 1}`;
      const heading = chapter !== before.chapter || when !== before.when ? { chapter, when } : undefined;
      before = { chapter, when };
      const step = tree.depthOf(entry.id);
      const tips = tree
        .childrenOf(entry.id)
        .filter((child) => !tree.isAncestor(child, position.tip))
        .map((child) => tree.tipFrom(child));
      return { ...entry, step, heading, branches: tips.map((tip) => ({ tip, steps: tree.depthOf(tip) - step })) };
    });
  }
}
