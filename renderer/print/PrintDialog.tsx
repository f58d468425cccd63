import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Payloads } from '#shared/api/requests.ts';
import { listOf } from '#shared/words.ts';
import { useRoster } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { toast } from '../state/toasts.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, optionsOf, Segments } from '../ui/inputs.tsx';
import { PARTS, Paper, type PrintedPart } from './Paper.tsx';

const ALL: PrintedPart[] = ['summary', 'sheets', 'chronicle'];
const COPIES = { players: "Players' copy", gm: "GM's copy" };

/** Answers whether it was saved. */
async function print(request: Payloads['printout'], parts: PrintedPart[], paper: 'A4' | 'Letter'): Promise<boolean> {
  const printout = await ask('printout', request);
  if (printout.sheets.length === 0 && !request.chronicle)
    throw new Error(
      `There is nobody to print${request.whose === 'players' ? ": the players' copy has only their own party" : ''}.`,
    );
  const holder = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(<Paper printout={printout} parts={parts} whose={COPIES[request.whose]} />));
    await Promise.allSettled([...holder.querySelectorAll('img')].map((image) => image.decode()));
    return await ask('savePdf', { name: `${printout.campaign} (${COPIES[request.whose]})`, paper });
  } finally {
    root.unmount();
    holder.remove();
  }
}

/** With no `who`, the sheets are the party's. */
export function PrintDialog({ who }: { who?: string[] }): ReactElement {
  const [parts, setParts] = useState<PrintedPart[]>(who ? ['sheets'] : ['summary', 'sheets']);
  const outsiders = useRoster().filter(({ id, side, hidden }) => who?.includes(id) && (side !== 'player' || hidden));
  const [whose, setWhose] = useState<keyof typeof COPIES>(outsiders.length > 0 ? 'gm' : 'players');
  const [paper, setPaper] = useState<'A4' | 'Letter'>(/-(US|CA)$/.test(navigator.language) ? 'Letter' : 'A4');
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<void> {
    setBusy(true);
    try {
      if (!(await print({ whose, who, chronicle: parts.includes('chronicle') }, parts, paper))) return;
      closeDialog();
      toast({ text: 'The PDF is saved.', tone: 'plain' });
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <FormDialog
      title="Print to PDF"
      onClose={closeDialog}
      submit={{ label: isBusy ? 'Printing…' : 'Save…', disabled: isBusy || parts.length === 0, run: save }}
    >
      <div>
        {ALL.map((part) => (
          <CheckInput
            key={part}
            label={PARTS[part]}
            value={parts.includes(part)}
            onChange={(on) => setParts(ALL.filter((one) => (one === part ? on : parts.includes(one))))}
          />
        ))}
      </div>
      <Segments
        label="For"
        value={whose}
        options={[
          { value: 'players', label: 'The players' },
          { value: 'gm', label: 'The GM, with secrets' },
        ]}
        onChange={(value) => setWhose(value === 'gm' ? 'gm' : 'players')}
      />
      {whose === 'players' && outsiders.length > 0 && (
        <p className="warning">
          The players' copy has only their own party, and leaves out{' '}
          {outsiders.length > 5 ? `${outsiders.length} of these characters` : listOf(outsiders.map(({ name }) => name))}
          .
        </p>
      )}
      <Segments
        label="Paper"
        value={paper}
        options={optionsOf(['A4', 'Letter'])}
        onChange={(value) => setPaper(value === 'A4' ? 'A4' : 'Letter')}
      />
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
