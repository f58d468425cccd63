// Home's cards about the party, its food and water, the groups round it, and its dead.

import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { ATTITUDE } from '#shared/commands/plot.ts';
import { cellName } from '#shared/grid/cell.ts';
import { ATTITUDES } from '#shared/model/kinds/group.ts';
import type { Character } from '#shared/model/records.ts';
import { dayOf } from '#shared/model/time.ts';
import { capitalised, countOf, fold, someOf } from '#shared/words.ts';
import { followLink } from '../journal/follow.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { goToCharacter } from '../state/going.ts';
import { useRequest } from '../state/useRequest.ts';
import { showPage } from '../state/view.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button } from '../ui/Button.tsx';
import { Explained, Parts } from '../ui/Explained.tsx';
import { healthOf } from '../ui/figures.ts';
import { optionsOf, SelectInput } from '../ui/inputs.tsx';
import { Card } from './Card.tsx';

/** A longer list would push the cards under it out of sight. */
const MOST_SURVIVORS = 8;

function Survivor({ character }: { character: Character }): ReactElement {
  const summary = useCampaign((state) => state.summaries.get(character.id));
  const trouble = summary?.conditions.filter(({ tone }) => tone === 'warning' || tone === 'secret') ?? [];
  return (
    <button type="button" className="item" onClick={() => goToCharacter(character.id)}>
      <Avatar character={character} health={summary && healthOf(summary)} />
      <b className="clip">{character.name}</b>
      <span className="grow clip">
        {trouble.map(({ label, tone }) => (
          <small key={label} className={tone}>
            {label.split(/[:;]/)[0]}{' '}
          </small>
        ))}
      </span>
      <span className="muted">{character.at && cellName(character.at)}</span>
    </button>
  );
}

export function Party(): ReactElement {
  const party = useRoster().filter(({ side, life }) => side === 'player' && life === 'alive');
  const maps = useCampaign((state) => state.records.map);
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? party : party.slice(0, MOST_SURVIVORS);
  return (
    <Card
      title="The party"
      link={
        party.length > 0
          ? { label: 'Roster', run: () => showPage('roster') }
          : { label: 'New character…', run: GAME_MENU['new-character'] }
      }
    >
      {party.length === 0 && <p className="muted">Nobody is in it.</p>}
      {[...Map.groupBy(shown, ({ at }) => maps.get(at?.map ?? '')?.name ?? 'On no map')].map(([place, members]) => (
        <div key={place}>
          <h4 className="muted">{place}</h4>
          {members.map((character) => (
            <Survivor key={character.id} character={character} />
          ))}
        </div>
      ))}
      {shown.length < party.length && (
        <Button look="quiet small" onPress={() => setWhole(true)}>
          Show all {party.length}
        </Button>
      )}
    </Card>
  );
}

export function Supplies(): ReactElement {
  const supplies = useRequest('supplies', null).value ?? [];
  return (
    <Card title="Food and water" link={{ label: 'Party', run: () => showPage('party') }}>
      <div className="supplies">
        {supplies.map(({ name, held, daily, days }) => {
          const lasts = days === null ? 'Not running down' : countOf(days, 'day');
          const face = (
            <>
              <small className="muted">
                {name} × {held.value}
              </small>{' '}
              <b className={days !== null && days < 2 ? 'warning' : undefined}>{lasts}</b>
            </>
          );
          return (
            <Explained key={name} label={`${name} × ${held.value} ${lasts}`} className="tile" face={face}>
              <Parts parts={held.parts} sum={{ label: 'Held', value: held.value }} />
              <Parts parts={daily.parts} sum={{ label: 'Each day', value: daily.value }} />
            </Explained>
          );
        })}
      </div>
    </Card>
  );
}

interface Group {
  name: string;
  members: string[];
  attitude: (typeof ATTITUDES)[number];
}

export function useGroups(): Group[] {
  const attitudes = [...useCampaign((state) => state.records.group).values()];
  const members = Map.groupBy(
    useRoster().filter(({ side, life, group }) => side === 'npc' && life === 'alive' && group),
    ({ group }) => fold(group),
  );
  const names = new Map([
    ...[...members].map(([key, [first]]) => [key, first?.group ?? ''] as const),
    ...attitudes.map(({ name }) => [fold(name), name] as const),
  ]);
  return [...names].map(([key, name]) => ({
    name,
    members: members.get(key)?.map((one) => one.name) ?? [],
    attitude: attitudes.find((one) => fold(one.name) === key)?.attitude ?? 'hostile',
  }));
}

export function AttitudeInput({ group: { name, attitude } }: { group: Group }): ReactElement {
  return (
    <SelectInput
      bare
      label={`Attitude of ${name}`}
      value={attitude}
      options={optionsOf(ATTITUDES, capitalised)}
      onChange={(next) => send(commandFor(ATTITUDE, { group: name, attitude: next }))}
    />
  );
}

export function Groups(): ReactElement | null {
  const groups = useGroups();
  if (groups.length === 0) return null;
  return (
    <Card title="Groups">
      {groups.map((group) => (
        <div key={group.name} className="row">
          <button
            type="button"
            className="item grow"
            title={`Open the page of ${group.name}`}
            onClick={() => followLink({ name: group.name })}
          >
            <b className="clip">{group.name}</b>
            <span className="muted grow clip">{someOf(group.members)}</span>
          </button>
          <AttitudeInput group={group} />
        </div>
      ))}
    </Card>
  );
}

export function Fallen(): ReactElement | null {
  const fallen = useRoster()
    .filter(({ side, life }) => (side === 'player' && life === 'dead') || life === 'undead')
    .sort((a, b) => (b.fate?.seconds ?? 0) - (a.fate?.seconds ?? 0));
  if (fallen.length === 0) return null;
  return (
    <Card
      title="The fallen"
      link={{ label: fallen.length > 6 ? `All ${fallen.length}` : 'Roster', run: () => showPage('roster') }}
    >
      {fallen.slice(0, 6).map((character) => (
        <button
          type="button"
          key={character.id}
          className="item"
          onClick={() => openDialog({ kind: 'sheet', id: character.id })}
        >
          <Avatar character={character} />
          <span className="grow">
            <b>{character.name}</b> <span className="muted">day {dayOf(character.fate?.seconds ?? 0)}</span>
            <small className="muted">{character.fate?.how}</small>
          </span>
        </button>
      ))}
    </Card>
  );
}
