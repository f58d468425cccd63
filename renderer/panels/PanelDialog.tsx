import { Undo2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { UNDO } from '#shared/commands/core.ts';
import type { PanelButton, PanelRequest } from '#shared/views/panels.ts';
import { Odds } from '../forms/Odds.tsx';
import { FailureNote } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import { attempt, type Failure, send } from '../state/commands.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { EventLine } from '../timeline/EntryLine.tsx';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { numbered } from '../ui/numbered.ts';
import { PanelBody } from './PanelBody.tsx';

/** What the panel's command told, in place of the panel. */
function Report({ title, step, onUndo }: { title: string; step: number; onUndo(): void }): ReactElement {
  const [entry] = useRequest('timeline', { first: step, count: 1 }).value?.rows ?? [];
  return (
    <FormDialog
      title={title}
      wide
      onClose={closeDialog}
      extra={
        <Button look="quiet" icon={Undo2} onPress={onUndo}>
          Undo
        </Button>
      }
    >
      <div role="log">
        {numbered(entry?.events).map(({ key, value }) => (
          <EventLine key={key} event={value} />
        ))}
      </div>
    </FormDialog>
  );
}

export function PanelDialog({ request }: { request: PanelRequest }): ReactElement | null {
  const [draft, setDraft] = useState(request.draft);
  const [report, setReport] = useState<{ title: string; step: number }>();
  const [failure, setFailure] = useState<Failure>();
  const { value: panel, fresh } = useRequest('panel', { id: request.id, draft });
  const isBusy = useRef(false);

  async function press({ command, closes }: Pick<PanelButton, 'command' | 'closes'>): Promise<void> {
    if (isBusy.current || !panel) return;
    isBusy.current = true;
    const answer = await attempt(command);
    isBusy.current = false;
    setFailure(answer?.ok === false ? answer : undefined);
    if (answer?.ok && closes) closeDialog();
    else if (answer?.ok && panel.reports) setReport({ title: panel.title, step: useCampaign.getState().history.done });
  }

  async function takeBack(): Promise<void> {
    if (await send(commandFor(UNDO, {}))) setReport(undefined);
  }

  if (report) return <Report {...report} onUndo={takeBack} />;
  if (panel === undefined) return null;
  if (panel === null)
    return (
      <FormDialog title="Nothing to do here now" onClose={closeDialog}>
        {null}
      </FormDialog>
    );
  const [main, ...others] = panel.buttons;
  return (
    <FormDialog
      title={panel.title}
      wide
      onClose={closeDialog}
      submit={main && { label: main.label, run: () => fresh && press(main), focused: true }}
      extra={
        <>
          {others.map((one) => (
            <Button key={one.label} onPress={() => press(one)}>
              {one.label}
            </Button>
          ))}
          {main?.odds && <Odds command={main.command} quick={main.odds} />}
          {main?.warning && <span className="warning">{main.warning}</span>}
        </>
      }
    >
      <PanelBody panel={panel} hands={{ press, pick: (key, value) => setDraft({ ...draft, [key]: value }) }} />
      {failure && <FailureNote failure={failure} onForce={(command) => press({ command, closes: main?.closes })} />}
    </FormDialog>
  );
}
