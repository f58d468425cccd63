import { Eye, Flame, type LucideIcon, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { chooseTool, useView } from '../state/view.ts';
import { IconButton, Tip } from '../ui/Button.tsx';
import type { MapInput } from './MapInput.ts';
import { TOOL_NAMES, TOOLS } from './tools/index.ts';

function Toggle({
  label,
  shortcut,
  icon: Icon,
  isOn,
  onChange,
}: {
  label: string;
  shortcut: string;
  icon: LucideIcon;
  isOn: boolean;
  onChange(on: boolean): void;
}): ReactElement {
  return (
    <Tip text={`${label} (${shortcut.toUpperCase()})`} placement="right">
      <ToggleButton className="button icon" aria-label={label} isSelected={isOn} onChange={onChange}>
        <Icon />
      </ToggleButton>
    </Tip>
  );
}

export const ToolBox = memo(function ToolBox({ input }: { input: MapInput }): ReactElement {
  const current = useView((view) => view.tool);
  const showsHeat = useView((view) => view.showsHeat);
  const asPlayers = useView((view) => view.asPlayers);
  const hasHeat = useCampaign((state) => currentRuleSetOf(state)?.hasHeat);
  return (
    <div className="card tool-box" role="toolbar" aria-label="Map tools" aria-orientation="vertical">
      {TOOL_NAMES.map((name) => {
        const { label, key, icon } = TOOLS[name];
        return (
          <Toggle
            key={name}
            label={label}
            shortcut={key}
            icon={icon}
            isOn={name === current}
            onChange={() => chooseTool(name)}
          />
        );
      })}
      <Toggle
        label="See as players"
        shortcut="s"
        icon={Eye}
        isOn={asPlayers}
        onChange={(on) => useView.setState({ asPlayers: on })}
      />
      <hr />
      <IconButton icon={ZoomIn} label="Zoom in" onPress={() => input.zoom(1)} />
      <IconButton icon={ZoomOut} label="Zoom out" onPress={() => input.zoom(-1)} />
      <IconButton icon={Maximize} label="Fit the map" onPress={() => input.fit()} />
      {hasHeat && (
        <Toggle
          label="Danger heat map"
          shortcut="h"
          icon={Flame}
          isOn={showsHeat}
          onChange={(on) => useView.setState({ showsHeat: on })}
        />
      )}
    </div>
  );
});
