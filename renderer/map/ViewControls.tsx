// How the map is looked at: through whose eyes, and how closely.
import { Crown, Eye, Maximize, Minus, Plus } from 'lucide-react';
import { memo, type ReactElement, useCallback, useReducer } from 'react';
import { ToggleButton } from 'react-aria-components';
import { cellName } from '#shared/grid/cell.ts';
import { useView } from '../state/view.ts';
import { IconButton, Tip } from '../ui/Button.tsx';
import type { MapInput } from './MapInput.ts';
import { usePointing } from './tools/pointing.ts';

/** The pixels to a cell that count as 100%. */
const FULL_SIZE = 40;

const VIEWERS = [
  { label: 'GM view', tip: 'See everything (S)', icon: Crown, asPlayers: false },
  { label: 'As players', tip: 'See only what the players see (S)', icon: Eye, asPlayers: true },
];

export const ViewerSwitch = memo(function ViewerSwitch(): ReactElement {
  const current = useView((view) => view.asPlayers);
  return (
    <div className="card viewers">
      {VIEWERS.map(({ label, tip, icon: Icon, asPlayers }) => (
        <Tip key={label} text={tip}>
          <ToggleButton
            className="row"
            aria-label={label}
            isSelected={asPlayers === current}
            onChange={() => useView.setState({ asPlayers })}
          >
            <Icon />
            <span>{label}</span>
          </ToggleButton>
        </Tip>
      ))}
    </div>
  );
});

function PointedCell(): ReactElement {
  const cursor = usePointing((now) => now.cursor);
  return <span className="pointed">{cursor ? cellName(cursor) : '–'}</span>;
}

function Scale({ input }: { input: MapInput }): ReactElement {
  const read = (): number => Math.round((100 * input.camera.scale) / FULL_SIZE);
  const percent = useView(read);
  const [, noteResize] = useReducer((count: number) => count + 1, 0);
  // A fitted map's scale follows the size of its canvas, which is known by the next frame.
  const watch = useCallback((label: HTMLElement | null) => {
    const observer = new ResizeObserver(() => requestAnimationFrame(noteResize));
    observer.observe(label?.closest('.stage') ?? document.body);
    return () => observer.disconnect();
  }, []);
  return (
    <span className="scale" ref={watch}>
      {percent}%
    </span>
  );
}

export const ZoomBar = memo(function ZoomBar({ input }: { input: MapInput }): ReactElement {
  return (
    <div className="card zoom-bar">
      <PointedCell />
      <IconButton icon={Minus} label="Zoom out" onPress={() => input.zoom(-1)} />
      <Scale input={input} />
      <IconButton icon={Plus} label="Zoom in" onPress={() => input.zoom(1)} />
      <IconButton icon={Maximize} label="Fit the map" onPress={() => input.fit()} />
    </div>
  );
});
