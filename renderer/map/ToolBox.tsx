import { Flame, type LucideIcon } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { ToggleButton, type TooltipProps } from 'react-aria-components';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { chooseTool, type ToolName, useView } from '../state/view.ts';
import { Tip } from '../ui/Button.tsx';
import { groupOf, type ToolGroup } from './tools/groups.ts';
import { TOOL_NAMES, TOOLS } from './tools/index.ts';

interface ToggleProps {
  label: string;
  tip: string;
  icon: LucideIcon;
  isOn: boolean;
  placement?: TooltipProps['placement'];
  onChange(on: boolean): void;
}

function Toggle({ label, tip, icon: Icon, isOn, placement = 'right', onChange }: ToggleProps): ReactElement {
  return (
    <Tip text={tip} placement={placement}>
      <ToggleButton className="button icon" aria-label={label} isSelected={isOn} onChange={onChange}>
        <Icon />
      </ToggleButton>
    </Tip>
  );
}

function tipOf(name: ToolName): string {
  return `${TOOLS[name].label} (${TOOLS[name].key.toUpperCase()})`;
}

function ToolButton({ name, placement }: { name: ToolName } & Pick<ToggleProps, 'placement'>): ReactElement {
  const isOn = useView((view) => view.tool === name);
  const { label, icon } = TOOLS[name];
  return <Toggle {...{ label, icon, isOn, placement }} tip={tipOf(name)} onChange={() => chooseTool(name)} />;
}

/** It takes up whichever of its tools was used last. */
function GroupButton({ group: { label, icon, members } }: { group: ToolGroup }): ReactElement {
  const current = useView((view) => members.find((name) => name === view.tool));
  const [last, setLast] = useState(members[0]);
  if (current && current !== last) setLast(current);
  const tip = `${label}: ${members.map(tipOf).join(', ')}`;
  return <Toggle {...{ label, icon, tip }} isOn={current !== undefined} onChange={() => chooseTool(last)} />;
}

/** The tools that share a button with this one, for the options bar. */
export function KindredTools({ tool }: { tool: ToolName }): ReactElement | null {
  const group = groupOf(tool);
  if (!group) return null;
  return (
    <div className="kindred" role="toolbar" aria-label={`${group.label} tools`}>
      {group.members.map((name) => (
        <ToolButton key={name} name={name} placement="bottom" />
      ))}
    </div>
  );
}

export const ToolBox = memo(function ToolBox(): ReactElement {
  const showsHeat = useView((view) => view.showsHeat);
  const hasHeat = useCampaign((state) => currentRuleSetOf(state)?.hasHeat);
  return (
    <div className="card tool-box" role="toolbar" aria-label="Map tools" aria-orientation="vertical">
      {TOOL_NAMES.map((name) => {
        const group = groupOf(name);
        if (!group) return <ToolButton key={name} name={name} />;
        return group.members[0] === name && <GroupButton key={name} group={group} />;
      })}
      {hasHeat && (
        <Toggle
          label="Danger heat map"
          tip="Danger heat map (H)"
          icon={Flame}
          isOn={showsHeat}
          onChange={(on) => useView.setState({ showsHeat: on })}
        />
      )}
    </div>
  );
});
