import { Pencil, Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EXCUSE, STANDING_ORDERS } from '#shared/commands/posts.ts';
import type { Desk } from '#shared/views/posts.ts';
import { EditableCell } from '../roster/EditableCell.tsx';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { openForm } from '../state/dialogs.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Avatar } from '../ui/badges.tsx';

const STANDINGS = {
  waiting: ['Replied', 'good'],
  done: ['Resolved', ''],
  excused: ['Excused', ''],
  absent: ['Absent', 'warning'],
  silent: ['Missing', 'warning'],
  dead: ['Out', ''],
} as const;

export function RollCall({ desk }: { desk: Desk }): ReactElement {
  const replies = [...useCampaign((state) => state.records.reply).values()];
  const party = useRoster().filter(({ side, hidden }) => side === 'player' && !hidden);
  if (party.length === 0) return <p className="muted">Add the players' characters in the Roster first.</p>;
  return (
    <table className="table roll-call">
      <thead>
        <tr>
          <th scope="col">Character</th>
          <th scope="col">
            Forum name <Pencil />
          </th>
          <th scope="col">This turn</th>
        </tr>
      </thead>
      <tbody>
        {party.map((character) => {
          const { id, name, forumName } = character;
          const own = replies.filter(({ who }) => who === id);
          const state =
            (own.find((one) => one.state === 'waiting') ?? own.at(-1))?.state ??
            (desk.silent.includes(id) ? 'silent' : 'dead');
          const [label, tone] = STANDINGS[state];
          return (
            <tr key={id}>
              <td>
                <span className="row">
                  <Avatar character={character} /> <span className="clip grow">{name}</span>
                  <span className={character.standing ? 'standing' : 'muted'}>
                    <IconButton
                      icon={Repeat}
                      label={`Standing orders of ${name}: ${character.standing ?? 'none'}`}
                      onPress={() =>
                        openForm({
                          title: `Standing orders of ${name}`,
                          command: commandFor(STANDING_ORDERS, { who: name, orders: character.standing }),
                          fixed: ['who'],
                          submit: 'Keep them',
                        })
                      }
                    />
                  </span>
                </span>
              </td>
              <td>
                <EditableCell
                  who={name}
                  field={{
                    key: 'forumName',
                    label: 'Forum name',
                    input: { type: 'text' },
                    value: forumName,
                    beforeGear: false,
                  }}
                />
              </td>
              <td>
                <span className={`chip ${tone}`}>{label}</span>
                {(state === 'silent' || state === 'excused') && (
                  <Button
                    look="quiet small"
                    aria-label={`${state === 'silent' ? 'Excuse' : 'Expect'} ${name}`}
                    onPress={() => send(commandFor(EXCUSE, { who: name }))}
                  >
                    {state === 'silent' ? 'Excuse' : 'Expect'}
                  </Button>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
