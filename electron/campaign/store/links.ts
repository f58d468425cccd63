// Where a [[link]] leads: to what has that name, or else to what once had it.

import type { Kinded } from '#shared/model/records.ts';
import { kinded } from '#shared/model/records.ts';
import type { LinkedKind, Target } from '#shared/model/writings.ts';
import { LINKED_KINDS, linkNameOf, oldNameKey } from '#shared/model/writings.ts';
import { fold } from '#shared/words.ts';
import { isOfParty } from '#world/vision/vision.ts';
import type { Campaign } from './campaign.ts';

type Linkable = Pick<Campaign, 'state' | 'writings'>;

export interface Linked extends Target {
  /** Players know it by its present name. */
  isKnown: boolean;
}

function linkedAs({ kind, record }: Kinded<LinkedKind>): Linked {
  const isKnown = kind === 'page' ? !record.secret : kind === 'character' && isOfParty(record);
  return { kind, id: kind === 'pin' ? record.at.map : record.id, name: linkNameOf(record), isKnown };
}

/** Of several things with one name, it finds the first in the order of LINKED_KINDS. */
export function linkFinder({ state, writings }: Linkable): (name: string) => Linked | undefined {
  let named: Map<string, Kinded<LinkedKind>[]> | undefined;
  return (name) => {
    named ??= Map.groupBy(
      LINKED_KINDS.flatMap((kind) => [...state[kind].values()].map((record) => kinded(kind, record))),
      ({ record }) => fold(linkNameOf(record)),
    );
    const [found] =
      named.get(fold(name)) ??
      LINKED_KINDS.flatMap((kind) => {
        const record = state[kind].get(writings.get(oldNameKey(kind, name)) ?? '');
        return record ? kinded(kind, record) : [];
      });
    return found && linkedAs(found);
  };
}

export function targetsOf(campaign: Linkable, names: readonly string[]): (Target | null)[] {
  const find = linkFinder(campaign);
  return names.map((name) => find(name) ?? null);
}
