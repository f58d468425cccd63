// Pages of the timeline, filtered or not.

import type { Payloads } from '#shared/api/requests.ts';
import { CHAPTER, TURN } from '#shared/commands/core.ts';
import type { Entry } from '#shared/model/events.ts';
import { plainText } from '#shared/model/events.ts';
import { dayOf } from '#shared/model/time.ts';
import type { LogEntry, TimelineFilter, TimelinePage, TimelineRow } from '#shared/views/timeline.ts';
import { readLog } from '../../storage/entries.ts';
import { entriesWhere, milestonesFrom } from '../../storage/searching.ts';
import type { Campaign } from '../store/campaign.ts';

/** How many steps back the log looks for a map's entries. */
const LOG_REACH = 2000;

/** The latest entries that led to the present and pass a filter, newest first. It reads no further back than it must. */
export async function latestEntries(
  campaign: Campaign,
  filter: TimelineFilter,
  count: number,
): Promise<(Entry & { step: number })[]> {
  const { tree, position } = campaign;
  const found: number[] = [];
  for (let last = position.head; last >= 0 && found.length < count; ) {
    const [from, most] = [last, 4 * count];
    const ids = await campaign.transact((db) => entriesWhere(db, filter, from, most));
    found.push(...ids.filter((id) => tree.isAncestor(id, position.head)));
    last = ids.length < most ? -1 : (ids.at(-1) ?? 0) - 1;
  }
  return (await campaign.entries(found.slice(0, count)))
    .reverse()
    .map((entry) => ({ ...entry, step: tree.depthOf(entry.id) }));
}

export class Timeline {
  private readonly campaign: Campaign;
  /** The entries that begin a chapter or a turn, on every branch, as far as `outlined`. */
  private readonly milestones: { id: number; verb: string }[] = [];
  private outlined = 0;
  private found: { key: string; steps: number[] } | undefined;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
  }

  /** The steps on the line of play, those that can be redone included, that pass a filter. */
  stepsWhere(filter: TimelineFilter): Promise<number[]> {
    const { campaign } = this;
    return campaign.enqueue(async () => {
      const key = JSON.stringify([campaign.position.tip, filter]);
      if (this.found?.key === key) return this.found.steps;
      const ids = (await campaign.transact((db) => entriesWhere(db, filter, campaign.position.tip))).reverse();
      const steps: number[] = [];
      let [index, step] = [0, 0];
      for (const { first, last } of campaign.tree.lineOf(campaign.position.tip)) {
        for (let id = ids[index]; id !== undefined && id <= last; id = ids[++index])
          if (id >= first) steps.push(step + id - first);
        step += last - first + 1;
      }
      this.found = { key, steps };
      return steps;
    });
  }

  log({ last, map, count }: Payloads['log']): Promise<LogEntry[]> {
    const { campaign } = this;
    return campaign.enqueue(async () => {
      const { tree } = campaign;
      if (last >= tree.nextEntry) return [];
      const depth = tree.depthOf(last);
      const length = Math.min(depth + 1, map === null ? count : LOG_REACH);
      const ids = Array.from({ length }, (_, back) => tree.ancestorAt(last, depth - back));
      return campaign.transact((db) => readLog(db, ids, map, count));
    });
  }

  /** `present` is the step that a negative `first` counts back from. Step 0 is the campaign's beginning. */
  async page({ first: asked, count, filter = {} }: Payloads['timeline'], present: () => number): Promise<TimelinePage> {
    const steps = Object.values(filter).some(Boolean) ? await this.stepsWhere(filter) : undefined;
    return this.campaign.enqueue(async () => {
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
    this.milestones.push(...(await this.campaign.transact((db) => milestonesFrom(db, this.outlined))));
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
