import { ChevronDown } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import {
  Dialog,
  DialogTrigger,
  ListBox,
  ListBoxItem,
  Popover,
  ToggleButton,
  ToggleButtonGroup,
} from 'react-aria-components';
import { SQUARES } from '#shared/grid/squares.ts';
import type { Terrain } from '#shared/views/rulebook.ts';
import { capitalised } from '#shared/words.ts';
import { drawCells } from '../painter/terrain/terrain.ts';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { useView } from '../state/view.ts';
import { Button, Tip } from '../ui/Button.tsx';
import { brushTerrain } from './tools/painting.ts';

const SWATCH_PIXELS = 48;

/** One cell of the terrain, drawn by the map's own painter. */
function Swatch({ name }: { name: string }): ReactElement {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      const pen = canvas?.getContext('2d');
      pen?.setTransform(SWATCH_PIXELS, 0, 0, SWATCH_PIXELS, 0, 0);
      if (pen)
        drawCells(pen, SQUARES, [{ x: 0, y: 0 }], (x, y) =>
          y === 0 && (x === 0 || name === 'road' || name === 'lane') ? name : undefined,
        );
    },
    [name],
  );
  return <canvas ref={draw} width={SWATCH_PIXELS} height={SWATCH_PIXELS} className="swatch" />;
}

/** The floors are behind one button, which shows the one in use. */
export function Palette(): ReactElement {
  const terrain = useCampaign((state) => currentRuleSetOf(state)?.terrain) ?? [];
  const chosen =
    brushTerrain(
      terrain,
      useView((view) => view.terrain),
    )?.name ?? '';
  const [floors, others] = [terrain.filter((one) => one.isFlooring), terrain.filter((one) => !one.isFlooring)];
  const floor = floors.find(({ name }) => name === chosen)?.name;
  return (
    <>
      <Swatches terrain={others} chosen={chosen} />
      {floors.length > 0 && (
        <DialogTrigger>
          <Button look="small" aria-label={floor ? `Floors: ${floor}` : 'Floors'}>
            <Swatch name={floor ?? 'boards'} />
            {floor && capitalised(floor)}
            <ChevronDown size={14} aria-hidden />
          </Button>
          <Popover className="card prop-palette floor-palette" placement="bottom">
            <Dialog aria-label="Floors">
              {({ close }) => (
                <ListBox aria-label="Floors" layout="grid" autoFocus>
                  {floors.map(({ name }) => (
                    <ListBoxItem
                      key={name}
                      textValue={capitalised(name)}
                      onAction={() => {
                        useView.setState({ terrain: name });
                        close();
                      }}
                    >
                      <Swatch name={name} />
                      {capitalised(name)}
                    </ListBoxItem>
                  ))}
                </ListBox>
              )}
            </Dialog>
          </Popover>
        </DialogTrigger>
      )}
    </>
  );
}

function Swatches({ terrain, chosen }: { terrain: readonly Terrain[]; chosen: string }): ReactElement {
  return (
    <ToggleButtonGroup
      className="row palette"
      aria-label="Terrain"
      disallowEmptySelection
      selectedKeys={[chosen]}
      onSelectionChange={([name]) => useView.setState({ terrain: String(name) })}
    >
      {terrain.map(({ name, hint, look = name }) => (
        <Tip key={name} text={`${capitalised(name)}: ${hint.toLowerCase()}`}>
          <ToggleButton id={name} aria-label={capitalised(name)}>
            <Swatch name={look} />
            {name === chosen && capitalised(name)}
          </ToggleButton>
        </Tip>
      ))}
    </ToggleButtonGroup>
  );
}
