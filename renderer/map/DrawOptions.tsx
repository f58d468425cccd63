import { Circle, Cone, Eraser, EyeOff, type LucideIcon, MoveUpRight, Signature, Type } from 'lucide-react';
import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { CLEAR_DRAWINGS } from '#shared/commands/drawings.ts';
import { DRAWING_COLOURS } from '#shared/model/drawings.ts';
import { capitalised } from '#shared/words.ts';
import { DRAWING_INKS } from '../painter/drawings.ts';
import { useCampaign } from '../state/campaign.ts';
import { sendUndoable } from '../state/commands.ts';
import { Button, Tip } from '../ui/Button.tsx';
import type { Nib } from './tools/draw.ts';
import { useNib } from './tools/draw.ts';
import './drawing.css';

const NIBS: { shape: Nib['shape']; label: string; hint: string; icon: LucideIcon }[] = [
  { shape: 'freehand', label: 'Freehand', hint: 'drag; Shift keeps it straight', icon: Signature },
  { shape: 'arrow', label: 'Arrow', hint: 'drag; Shift keeps it straight', icon: MoveUpRight },
  { shape: 'circle', label: 'Circle', hint: 'drag from its centre; Shift frees it from the grid', icon: Circle },
  { shape: 'cone', label: 'Cone', hint: 'drag from its tip; Shift frees it from the grid', icon: Cone },
  { shape: 'text', label: 'Text', hint: 'click where it goes', icon: Type },
  { shape: 'erase', label: 'Erase drawings', hint: 'click one, or drag across several', icon: Eraser },
];

export function DrawOptions(): ReactElement {
  const nib = useNib();
  const hasDrawings = useCampaign(({ records, currentMap }) =>
    [...records.drawing.values()].some(({ at }) => at.map === currentMap),
  );
  return (
    <>
      <fieldset className="nibs" aria-label="Shape">
        {NIBS.map(({ shape, label, hint, icon: Icon }) => (
          <Tip key={shape} text={`${label}: ${hint}`}>
            <ToggleButton
              className="button icon"
              aria-label={label}
              isSelected={shape === nib.shape}
              onChange={() => useNib.setState({ shape })}
            >
              <Icon />
            </ToggleButton>
          </Tip>
        ))}
      </fieldset>
      <fieldset className="nibs" aria-label="Colour">
        {DRAWING_COLOURS.map((colour) => (
          <ToggleButton
            key={colour}
            className="ink"
            aria-label={capitalised(colour)}
            style={{ color: DRAWING_INKS[colour] }}
            isDisabled={nib.secret}
            isSelected={colour === nib.colour && !nib.secret}
            onChange={() => useNib.setState({ colour })}
          />
        ))}
      </fieldset>
      <ToggleButton
        className="button quiet small secret-ink"
        isSelected={nib.secret}
        onChange={(secret) => useNib.setState({ secret })}
      >
        <EyeOff /> Secret
      </ToggleButton>
      <Button look="small" isDisabled={!hasDrawings} onPress={() => sendUndoable(commandFor(CLEAR_DRAWINGS, {}))}>
        Clear all
      </Button>
    </>
  );
}
