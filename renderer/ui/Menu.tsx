import type { ReactElement, ReactNode } from 'react';
import { Menu as AriaMenu, MenuItem, Popover, type PopoverProps, Separator } from 'react-aria-components';

export interface MenuEntry {
  label: string;
  /** A second line, such as why it would be refused. */
  note?: ReactNode;
  run(): void;
}

interface Props extends Omit<PopoverProps, 'children'> {
  label: string;
  /** A line is drawn between groups. */
  groups: MenuEntry[][];
}

/** Goes inside a MenuTrigger, or is given a `triggerRef` of its own. */
export function Menu({ label, groups, ...props }: Props): ReactElement {
  const items = groups
    .filter((group) => group.length > 0)
    .flatMap((group, index) => [
      index > 0 && <Separator key={`before ${group[0]?.label}`} />,
      ...group.map((entry) => (
        <MenuItem key={entry.label} id={entry.label} textValue={entry.label} className="option" onAction={entry.run}>
          {entry.label}
          {entry.note && <small>{entry.note}</small>}
        </MenuItem>
      )),
    ]);
  return (
    <Popover className="card menu" offset={4} {...props}>
      <AriaMenu aria-label={label} autoFocus="first" onClose={() => props.onOpenChange?.(false)}>
        {items}
      </AriaMenu>
    </Popover>
  );
}
