import { type ReactElement, useState } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { ICON_NAMES, ICONS, type IconName } from '#shared/model/icons.ts';
import { capitalised, fold } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { Icon } from '../icons/Icon.tsx';
import type { OpenDialog } from '../state/dialogs.ts';
import { closeDialog } from '../state/dialogs.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';

const WORDS: Record<string, string> = Object.assign({}, ...Object.values(ICONS));

/** `command` lacks only its icon. Those of `group` come first. */
export function IconDialog({ name, group, command }: Extract<OpenDialog, { kind: 'icon' }>): ReactElement {
  const [sought, setSought] = useState('');
  const { submit, problem } = useSubmit();
  const choose = (icon: string): void => submit({ ...command, args: { ...command.args, icon } });
  const isOwn = (icon: IconName): number => Number(icon in ICONS[group]);
  const listed = ICON_NAMES.filter((icon) => `${icon} ${WORDS[icon]}`.replaceAll('-', ' ').includes(fold(sought))).sort(
    (a, b) => isOwn(b) - isOwn(a),
  );
  return (
    <FormDialog title={`Icon for ${name}`} roomy onClose={closeDialog}>
      <div className="row">
        <div className="grow">
          <TextInput bare autoFocus label="Find an icon" placeholder="Find" value={sought} onChange={setSought} />
        </div>
        <Button onPress={() => choose('auto')}>Go by the name</Button>
      </div>
      <ListBox
        className="icon-grid"
        aria-label="Icons"
        layout="grid"
        onAction={(icon) => choose(String(icon))}
        renderEmptyState={() => <p className="muted">No icon matches.</p>}
      >
        {listed.map((icon) => {
          const label = capitalised(icon.replaceAll('-', ' '));
          return (
            <ListBoxItem key={icon} id={icon} textValue={label} aria-label={label}>
              <span title={label}>
                <Icon name={icon} />
              </span>
            </ListBoxItem>
          );
        })}
      </ListBox>
      {problem}
    </FormDialog>
  );
}
