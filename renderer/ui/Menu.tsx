import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Menu as AriaMenu,
  MenuItem,
  Popover,
  type PopoverProps,
  Separator,
  SubmenuTrigger,
} from 'react-aria-components';
import type { MenuEntry } from '../state/menu-entry.ts';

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
      ...group.map(({ label: words, note, run, groups: inner }) => {
        const item = (
          <MenuItem key={words} id={words} textValue={words} className="option" onAction={run}>
            {inner && <ChevronRight className="opens" />}
            {words}
            {note && <small>{note}</small>}
          </MenuItem>
        );
        return inner ? (
          <SubmenuTrigger key={words}>
            {item}
            <Menu label={words} groups={inner} />
          </SubmenuTrigger>
        ) : (
          item
        );
      }),
    ]);
  return (
    <Popover className="card menu" offset={4} {...props}>
      <AriaMenu aria-label={label} autoFocus={props.triggerRef ? 'first' : undefined}>
        {items}
      </AriaMenu>
    </Popover>
  );
}
