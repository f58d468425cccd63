import { EyeOff, Pencil, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_TEMPLATE } from '#shared/commands/keeping.ts';
import { momentOf } from '#shared/model/time.ts';
import { writingKey } from '#shared/model/writings.ts';
import { capitalised, stackOf } from '#shared/words.ts';
import { PortraitButton } from '../character/PortraitButton.tsx';
import { StatBlocks } from '../character/StatBlocks.tsx';
import { Backlinks } from '../journal/Prose.tsx';
import { Writing } from '../journal/Writing.tsx';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog, openDialog, openForm } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { EntryLine } from '../timeline/EntryLine.tsx';
import { Button } from '../ui/Button.tsx';
import { ConditionChip } from '../ui/badges.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { pictureUrl, SIDE_NAMES } from '../ui/figures.ts';

const ENTRIES_SHOWN = 12;

function OwnHistory({ id }: { id: string }): ReactElement {
  const { rows = [], total = 0 } =
    useRequest('timeline', { first: -ENTRIES_SHOWN, count: ENTRIES_SHOWN, filter: { who: id } }).value ?? {};
  const showAll = (): void => {
    closeDialog();
    useView.setState({ page: 'timeline', timelineFilter: { who: id } });
  };
  return (
    <section aria-label="History">
      <div className="row">
        <h3 className="eyebrow grow">History</h3>
        <Button look="quiet small" onPress={showAll}>
          All {total} in the timeline
        </Button>
      </div>
      {rows.toReversed().map((row) => (
        <EntryLine key={row.id} entry={row} withDay />
      ))}
    </section>
  );
}

export function SheetDialog({ id }: { id: string }): ReactElement | null {
  const character = useCampaign((state) => state.records.character.get(id));
  const summary = useCampaign((state) => state.summaries.get(id));
  const sheet = useRequest('sheet', { who: id }).value;
  if (!character || !summary)
    return (
      <FormDialog title="That character is gone" onClose={closeDialog}>
        {null}
      </FormDialog>
    );
  const { name, side, player, group, portrait, fate } = character;
  const tools = (
    <>
      <Button icon={Pencil} onPress={() => openDialog({ kind: 'edit-character', id })}>
        Edit
      </Button>
      <Button icon={Printer} onPress={() => openDialog({ kind: 'print', who: [id] })}>
        Print…
      </Button>
      <Button
        look="quiet"
        onPress={() =>
          openForm({
            title: `A template like ${name}`,
            command: commandFor(EDIT_TEMPLATE, { name: '', like: name }),
            fixed: ['like', 'side', 'gear'],
            submit: 'Add',
          })
        }
      >
        Make a template…
      </Button>
    </>
  );
  return (
    <FormDialog title={name} wide onClose={closeDialog} extra={tools}>
      <div className="full-sheet">
        <div>
          {portrait && <img className="portrait" src={pictureUrl(portrait)} alt={`Portrait of ${name}`} />}
          <div className="row">
            <PortraitButton character={character} />
            <p className="muted">
              {[SIDE_NAMES[side], player && `played by ${player}`, group].filter(Boolean).join(' · ')}
            </p>
          </div>
          {fate && (
            <p className="warning">
              {capitalised(momentOf(fate.seconds))}: {fate.how}
            </p>
          )}
          <div className="conditions">
            {summary.conditions.map((condition) => (
              <ConditionChip key={condition.label} condition={condition} />
            ))}
          </div>
          <StatBlocks summary={summary} facts={sheet?.facts ?? []} unfolded />
          <h3 className="eyebrow">Carrying</h3>
          <p>{sheet?.gear.map((stack) => stackOf(stack.name, stack.count)).join(', ') || 'Nothing'}</p>
        </div>
        <div>
          <h3 className="eyebrow">Notes</h3>
          <Writing
            source={writingKey('notes', character)}
            label="Notes"
            placeholder={side === 'player' ? 'The players can read these.' : 'What anyone might know of them.'}
          />
          <h3 className="eyebrow row secret">
            <EyeOff /> Secret notes
          </h3>
          <Writing source={writingKey('secrets', character)} label="Secret notes" placeholder="For you alone." />
          <Backlinks name={name} />
          <OwnHistory id={id} />
        </div>
      </div>
    </FormDialog>
  );
}
