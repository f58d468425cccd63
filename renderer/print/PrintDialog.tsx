import type { ReactNode } from 'react';
import { type ReactElement, useState } from 'react';
import type { Payloads } from '#shared/api/requests.ts';
import { listOf } from '#shared/words.ts';
import { useFaces } from '../faces/faces.ts';
import { imagesOf, loadImages } from '../painter/images.ts';
import { pictureOf } from '../painter/picture.ts';
import { playersScene } from '../painter/players-scene.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { toast } from '../state/toasts.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, optionsOf, Segments } from '../ui/inputs.tsx';
import { BookPages } from './BookPages.tsx';
import { PARTS, Paper, type PrintedPart } from './Paper.tsx';
import type { PaperSize } from './printing.tsx';
import { savePdf } from './printing.tsx';

const ALL: PrintedPart[] = ['summary', 'sheets', 'chronicle'];
const COPIES = { players: "Players' copy", gm: "GM's copy" };

/** Answers whether it was saved. */
async function print(request: Payloads['printout'], parts: PrintedPart[], paper: PaperSize): Promise<boolean> {
  const printout = await ask('printout', request);
  if (printout.sheets.length === 0 && !request.chronicle)
    throw new Error(
      `There is nobody to print${request.whose === 'players' ? ": the players' copy has only their own party" : ''}.`,
    );
  const copy = COPIES[request.whose];
  return savePdf(<Paper printout={printout} parts={parts} whose={copy} />, `${printout.campaign} (${copy})`, paper);
}

async function printBook(paper: PaperSize): Promise<boolean> {
  const book = await ask('book', null);
  const pictures: OffscreenCanvas[] = [];
  for (const map of book.maps) {
    const scene = playersScene(map, useCampaign.getState().rulebook.ruleSets);
    if (scene) pictures.push(pictureOf({ ...scene, images: await loadImages(imagesOf(scene)) }, 56, 1600));
  }
  return savePdf(<BookPages book={book} pictures={pictures} />, `${book.campaign} (the book)`, paper);
}

interface PdfProps {
  title: string;
  isDisabled?: boolean;
  /** Answers whether it was saved. */
  print(paper: PaperSize): Promise<boolean>;
  children: ReactNode;
}

function PdfDialog({ title, isDisabled, print: printOn, children }: PdfProps): ReactElement {
  const [paper, setPaper] = useState<PaperSize>(useCampaign.getState().welcome?.paper ?? 'A4');
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function save(): Promise<void> {
    setBusy(true);
    try {
      if (!(await printOn(paper))) return;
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
      title={title}
      onClose={closeDialog}
      submit={{ label: isBusy ? 'Printing…' : 'Save…', disabled: isBusy || isDisabled, run: save }}
    >
      {children}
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

export function BookDialog(): ReactElement {
  useFaces();
  return (
    <PdfDialog title="The players' book" print={printBook}>
      <p>
        One PDF for the players to keep: every recap, each map as they last knew it, the chart of their lives, and an
        epitaph for each of the dead. It holds no secret.
      </p>
      <p className="muted">An epitaph ends with that character's public notes.</p>
    </PdfDialog>
  );
}

/** With no `who`, the sheets are the party's. */
export function PrintDialog({ who }: { who?: string[] }): ReactElement {
  const [parts, setParts] = useState<PrintedPart[]>(who ? ['sheets'] : ['summary', 'sheets']);
  const outsiders = useRoster().filter(({ id, side, hidden }) => who?.includes(id) && (side !== 'player' || hidden));
  const [whose, setWhose] = useState<keyof typeof COPIES>(outsiders.length > 0 ? 'gm' : 'players');
  return (
    <PdfDialog
      title="Print to PDF"
      isDisabled={parts.length === 0}
      print={(paper) => print({ whose, who, chronicle: parts.includes('chronicle') }, parts, paper)}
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
    </PdfDialog>
  );
}
