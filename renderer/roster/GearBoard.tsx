// Packs, the stash and the ground side by side. Drag a stack to move it, or press it for a menu.

import { Ellipsis, GripVertical } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { HAND } from '#shared/commands/keeping.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { IconName } from '#shared/model/icons.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import { type Character, SOLE } from '#shared/model/records.ts';
import { capitalised, listOf, stackOf } from '#shared/words.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import type { MenuEntry } from '../state/menu-entry.ts';
import { useView } from '../state/view.ts';
import { Avatar } from '../ui/badges.tsx';
import { Menu } from '../ui/Menu.tsx';

const DRAGGED = 'application/x-holdout-goods';

interface Holder {
  /** As `hand` takes it. */
  key: string;
  label: string;
  goods: Goods;
  character?: Character;
  /** Who is standing on this ground. */
  standing?: string[];
}

function Stack({
  from,
  item,
  count,
  icon,
  holders,
}: {
  icon: IconName;
  from: string;
  item: string;
  count: number;
  holders: Holder[];
}): ReactElement {
  const others = holders.filter(({ key }) => key !== from);
  const moves = (words: string, moved?: string): MenuEntry[] =>
    others.map(({ key: to, label }) => ({
      label: `${words} ${label}`,
      run: () => send(commandFor(HAND, { from, to, item, count: moved })),
    }));
  return (
    <li
      className="row"
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, JSON.stringify({ from, item }))}
    >
      <GripVertical className="muted" />
      <Icon name={icon} />
      <span className="grow clip">{stackOf(item, count)}</span>
      <MenuTrigger>
        <Button aria-label={`Move ${item}`}>
          <Ellipsis />
        </Button>
        <Menu label={item} groups={count > 1 ? [moves('One to', '1'), moves('All to')] : [moves('To')]} />
      </MenuTrigger>
    </li>
  );
}

function Bin({
  holder: { key, label, goods, character, standing = [] },
  holders,
}: {
  holder: Holder;
  holders: Holder[];
}): ReactElement {
  const items = useCampaign((state) => state.records.item);
  const [isOver, setOver] = useState(false);
  return (
    <section
      className={`card bin ${isOver ? 'over' : ''}`}
      aria-label={capitalised(label)}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes(DRAGGED)) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer, shiftKey }) => {
        setOver(false);
        const { from, item } = JSON.parse(dataTransfer.getData(DRAGGED) || '{}');
        if (from && from !== key)
          void send(commandFor(HAND, { from, to: key, item, count: shiftKey ? '1' : undefined }));
      }}
    >
      <h3 className="row">
        {character && <Avatar character={character} />}
        <b className="clip">{character ? label : capitalised(label)}</b>
      </h3>
      {standing.length > 0 && <p className="muted clip">Under {listOf(standing)}</p>}
      <ul>
        {Object.entries(goods).map(([id, count]) => (
          <Stack
            key={id}
            from={key}
            item={items.get(id)?.name ?? ''}
            icon={iconFor('item', items.get(id) ?? { name: '' })}
            count={count}
            holders={holders}
          />
        ))}
      </ul>
      {Object.keys(goods).length === 0 && <p className="muted">Nothing</p>}
    </section>
  );
}

/** The party, anyone else who is selected, the ground under them, and every pile on the current map. */
export function GearBoard(): ReactElement {
  const records = useCampaign((state) => state.records);
  const currentMap = useCampaign((state) => state.currentMap);
  const selected = useView((view) => view.selected);
  const carriers = useRoster().filter(
    ({ id, side, life }) => id === selected || (side === 'player' && life === 'alive'),
  );
  const piles = [...records.site.values()].filter(({ lying }) => Object.keys(lying).length > 0).map(({ at }) => at);
  const ground = new Map(
    [...carriers.flatMap(({ at }) => at ?? []), ...piles]
      .filter(({ map }) => map === currentMap)
      .map((at) => [cellName(at), at]),
  );
  const holders: Holder[] = [
    { key: '@stash', label: 'the stash', goods: records.campaign.get(SOLE)?.stash ?? {} },
    ...carriers.map((character) => ({ key: character.name, label: character.name, goods: character.pack, character })),
    ...[...ground].map(([name, at]) => ({
      key: `@${name}`,
      label: `the ground at ${name}`,
      goods: records.site.get(siteId(at))?.lying ?? {},
      standing: carriers.filter((one) => one.at && siteId(one.at) === siteId(at)).map((one) => one.name),
    })),
  ];
  return (
    <>
      <p className="line muted">Drag a stack to move it. Hold Shift to move just one.</p>
      <div className="bins">
        {holders.map((holder) => (
          <Bin key={holder.key} holder={holder} holders={holders} />
        ))}
      </div>
    </>
  );
}
