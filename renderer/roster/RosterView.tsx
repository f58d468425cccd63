import { ClipboardPaste, Pencil, Trash2, UserPlus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Cell, Column, Row, Table, TableBody, TableHeader } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { REMOVE } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/records.ts';
import type { Card } from '#shared/views.ts';
import { GAME_MENU } from '../frame/game-menu.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send, undo } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { toast } from '../state/toasts.ts';
import { select, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Avatar, ConditionChip, Empty } from '../ui/badges.tsx';
import { SIDE_NAMES } from '../ui/figures.ts';

/** A card's numbers, by their labels. */
function figuresOf(card: Card | undefined): Map<string, string> {
  return new Map([
    ...(card?.meters ?? []).map(({ label, value, most }) => [label, `${value} / ${most}`] as const),
    ...(card?.tallies ?? []).map(({ label, marked }) => [label, String(marked)] as const),
    ...(card?.stats ?? []).map(({ label, total }) => [label, String(total.value)] as const),
  ]);
}

async function remove({ name }: Character): Promise<void> {
  if (await send(commandFor(REMOVE, { who: name })))
    toast({ text: `${name} is removed from the roster.`, tone: 'plain', action: { label: 'Undo', run: undo } });
}

function RosterTable({ roster }: { roster: Character[] }): ReactElement {
  const { cards, shelves } = useCampaign();
  const selected = useView((view) => view.selected);
  const labels = [...new Set(roster.flatMap(({ id }) => [...figuresOf(cards.get(id)).keys()]))];
  return (
    <Table
      className="table"
      aria-label="Characters"
      selectionMode="single"
      selectionBehavior="replace"
      selectedKeys={selected ? [selected] : []}
      onSelectionChange={(keys) => select(keys === 'all' || keys.size === 0 ? null : String([...keys][0]))}
      onRowAction={(id) => openDialog({ kind: 'edit-character', id: String(id) })}
    >
      <TableHeader>
        <Column isRowHeader>Name</Column>
        {['Side', ...labels, 'In hand', 'Where'].map((label) => (
          <Column key={label}>{label}</Column>
        ))}
        <Column>Edit</Column>
      </TableHeader>
      <TableBody>
        {roster.map((character) => {
          const { id, name, side, inHand, at, hidden } = character;
          const card = cards.get(id);
          const figures = figuresOf(card);
          return (
            <Row key={id} id={id} textValue={name}>
              <Cell>
                <span className="row">
                  <Avatar character={character} />
                  <b>{name}</b>
                  {card && card.status !== 'active' && (
                    <ConditionChip condition={{ label: card.status, tone: 'warning' }} />
                  )}
                  {hidden && <ConditionChip condition={{ label: 'hidden', tone: 'secret' }} />}
                </span>
              </Cell>
              <Cell>{SIDE_NAMES[side]}</Cell>
              {labels.map((label) => (
                <Cell key={label}>{figures.get(label)}</Cell>
              ))}
              <Cell>{shelves.item.get(inHand ?? '')?.name ?? '–'}</Cell>
              <Cell>{at ? `${shelves.map.get(at.map)?.name} ${cellName(at)}` : '–'}</Cell>
              <Cell>
                <IconButton
                  icon={Pencil}
                  label={`Edit ${name}`}
                  onPress={() => openDialog({ kind: 'edit-character', id })}
                />
                <IconButton icon={Trash2} label={`Remove ${name}`} onPress={() => remove(character)} />
              </Cell>
            </Row>
          );
        })}
      </TableBody>
    </Table>
  );
}

export function RosterView(): ReactElement {
  const roster = useRoster();
  const buttons = (
    <>
      <Button icon={ClipboardPaste} onPress={GAME_MENU['import-roster']}>
        Paste stat lines
      </Button>
      <Button look="primary" icon={UserPlus} onPress={GAME_MENU['new-character']}>
        New character
      </Button>
    </>
  );
  return (
    <>
      <div className="page-head">
        <h2 className="grow">Roster</h2>
        {roster.length > 0 && buttons}
      </div>
      {roster.length > 0 ? (
        <div className="page-body">
          <RosterTable roster={roster} />
        </div>
      ) : (
        <Empty
          icon={Users}
          title="The roster is empty"
          text="Survivors, their foes and the zombies are all listed here. Make one, or paste a whole encounter."
        >
          {buttons}
        </Empty>
      )}
    </>
  );
}
