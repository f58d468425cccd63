import { Flame, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { SQUARES } from '#shared/grid/squares.ts';
import { capitalised } from '#shared/words.ts';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { chooseTool, useView } from '../state/view.ts';
import { IconButton, Tip } from '../ui/Button.tsx';
import type { MapInput } from './MapInput.ts';
import { drawCells } from './painter/terrain.ts';
import { TOOL_NAMES, TOOLS } from './tools/index.ts';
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

export function Palette(): ReactElement {
  const terrain = useCampaign((state) => currentRuleSetOf(state)?.terrain) ?? [];
  const chosen =
    brushTerrain(
      terrain,
      useView((view) => view.terrain),
    )?.name ?? '';
  return (
    <ToggleButtonGroup
      className="card palette"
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

export function ToolBox({ input }: { input: MapInput }): ReactElement {
  const current = useView((view) => view.tool);
  const showsHeat = useView((view) => view.showsHeat);
  const hasHeat = useCampaign((state) => currentRuleSetOf(state)?.hasHeat);
  return (
    <div className="card tool-box" role="toolbar" aria-label="Map tools" aria-orientation="vertical">
      {TOOL_NAMES.map((name) => {
        const { label, key, icon: Icon } = TOOLS[name];
        return (
          <Tip key={name} text={`${label} (${key.toUpperCase()})`} placement="right">
            <ToggleButton
              className="button icon"
              aria-label={label}
              isSelected={name === current}
              onChange={() => chooseTool(name)}
            >
              <Icon />
            </ToggleButton>
          </Tip>
        );
      })}
      <hr />
      {hasHeat && (
        <Tip text="Danger heat map (H)" placement="right">
          <ToggleButton
            className="button icon"
            aria-label="Danger heat map"
            isSelected={showsHeat}
            onChange={(on) => useView.setState({ showsHeat: on })}
          >
            <Flame />
          </ToggleButton>
        </Tip>
      )}
      <IconButton icon={ZoomIn} label="Zoom in" onPress={() => input.zoom(1)} />
      <IconButton icon={ZoomOut} label="Zoom out" onPress={() => input.zoom(-1)} />
      <IconButton icon={Maximize} label="Fit the map" onPress={() => input.fit()} />
    </div>
  );
}
