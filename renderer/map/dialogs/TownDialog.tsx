// Importing a real town: how to get its file, and then which part of it to play on.

import { FolderOpen } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { IMPORT_MAP } from '#shared/commands/maps.ts';
import type { Point } from '#shared/grid/cell.ts';
import { isInBox } from '#shared/grid/polygons.ts';
import type { TownFrame } from '#shared/model/town-frame.ts';
import { boxOfFrame, LONGEST_TOWN_SIDE, TOWN_SCALES, toDegrees } from '#shared/model/town-frame.ts';
import { countOf } from '#shared/words.ts';
import { attempt } from '../../state/commands.ts';
import type { OpenDialog } from '../../state/dialogs.ts';
import { closeDialog, openDialog } from '../../state/dialogs.ts';
import { importMap } from '../../state/importing.ts';
import { chooseTool, showPage } from '../../state/view.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, Problem } from '../../ui/FormDialog.tsx';
import { optionsOf, SelectInput, StepperInput, TextInput } from '../../ui/inputs.tsx';
import { TownFramer } from './TownFramer.tsx';

export function OwnTownDialog(): ReactElement {
  return (
    <FormDialog
      title="Play in your own town"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Choose the file…', focused: true, run: () => void importMap() }}
    >
      <p>
        Holdout makes a town map from a piece of OpenStreetMap, with its real streets, pharmacies and shops. It never
        goes online, so you fetch the file.
      </p>
      <ol className="town-steps">
        <li>
          In your browser, find your town at <b>openstreetmap.org</b>.
        </li>
        <li>
          Click <b>Export</b>, then <b>Manually select a different area</b>, and drag the box round it.
        </li>
        <li>
          Click the blue <b>Export</b> button. If the area is too large for it, click <b>Overpass API</b> below it.
        </li>
        <li>Drop the file on this window, or choose it here.</li>
      </ol>
      <p className="muted">It can be .osm, .osm.gz or .osm.pbf, of up to 256 MB.</p>
    </FormDialog>
  );
}

function kilometres(metres: number): string {
  return (metres / 1000).toFixed(1);
}

export function TownDialog({ path, name: title, sketch }: Extract<OpenDialog, { kind: 'town' }>): ReactElement {
  const [name, setName] = useState(title);
  const [{ x, y }, setMiddle] = useState<Point>(sketch.frame);
  const [metres, setMetres] = useState(sketch.frame.metres);
  const [across, setAcross] = useState(String(sketch.frame.width));
  const [down, setDown] = useState(String(sketch.frame.height));
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);
  const frame = useMemo((): TownFrame => {
    const side = (typed: string): number => Math.max(1, Math.min(LONGEST_TOWN_SIDE, Math.round(Number(typed)) || 1));
    return { x, y, metres, width: side(across), height: side(down) };
  }, [x, y, metres, across, down]);
  const places = sketch.landmarks.filter(({ point }) => isInBox(boxOfFrame(frame), point)).length;

  async function bringIn(): Promise<void> {
    const { lat, lon } = toDegrees(sketch.origin, frame);
    const framing = { cell: String(metres), size: `${across}x${down}`, centre: `${lat.toFixed(6)},${lon.toFixed(6)}` };
    setBusy(true);
    const answer = await attempt(commandFor(IMPORT_MAP, { path, name, ...framing }));
    setBusy(false);
    if (!answer?.ok) return setProblem(answer?.error ?? '');
    closeDialog();
    showPage('map');
    chooseTool('select');
  }

  return (
    <FormDialog
      title="Frame your town"
      wide
      onClose={closeDialog}
      extra={
        <Button onPress={() => openDialog({ kind: 'own-town' })}>
          <FolderOpen /> Get another file
        </Button>
      }
      submit={{ label: 'Import', disabled: isBusy || !name.trim(), run: bringIn }}
    >
      <TownFramer sketch={sketch} frame={frame} onMove={setMiddle} />
      <p className="muted" aria-live="polite">
        {kilometres(frame.width * metres)} × {kilometres(frame.height * metres)} km, with {places} of the file's{' '}
        {countOf(sketch.landmarks.length, 'place')}. Drag the town to move it in the frame.
      </p>
      <div className="town-fields">
        <TextInput label="Name" value={name} onChange={setName} autoFocus />
        <SelectInput
          label="One square is"
          value={String(metres)}
          onChange={(value) => setMetres(Number(value))}
          options={optionsOf(TOWN_SCALES.map(String), (value) => `${value} m`)}
        />
        <StepperInput label="Squares across" min={4} max={LONGEST_TOWN_SIDE} value={across} onChange={setAcross} />
        <StepperInput label="Squares down" min={4} max={LONGEST_TOWN_SIDE} value={down} onChange={setDown} />
      </div>
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
