import type { ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { TOKEN } from '#shared/commands/looks.ts';
import type { Template } from '#shared/model/records.ts';
import { iconFor } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { chooseIcon } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Menu } from '../ui/Menu.tsx';

function TemplateEmblem({ template }: { template: Template }): ReactElement {
  const { id, name, portrait = null } = template;
  // People made from it each get a face of their own.
  const icon = template.icon ?? (template.side === 'zombie' ? undefined : 'person');
  const give = (path: string | null): void => void (path && send(commandFor(TOKEN, { template: { id }, path })));
  const entries = [
    { label: 'Choose an icon…', run: () => chooseIcon('template', template) },
    { label: 'Choose a picture…', run: () => ask('choosePicture', null).then(give, showError) },
    ...(portrait ? [{ label: 'Remove the picture', run: () => give('none') }] : []),
  ];
  return (
    <MenuTrigger>
      <Button className="emblem" aria-label={`Token of ${name}`}>
        <Avatar character={{ ...template, portrait, icon, colour: null }} />
      </Button>
      <Menu label="Token" groups={[entries]} />
    </MenuTrigger>
  );
}

/** How an entry of the library is drawn. Pressing it chooses another look. */
export function Emblem({ kind, name }: { kind: 'item' | 'effect' | 'template'; name: string }): ReactElement | null {
  const record = useCampaign(({ records }) => [...records[kind].values()].find((one) => one.name === name));
  if (!record) return null;
  if ('side' in record) return <TemplateEmblem template={record} />;
  return (
    <Button className="emblem" aria-label={`Icon of ${name}`} onPress={() => chooseIcon(kind, record)}>
      <Icon name={iconFor(kind === 'item' ? 'item' : 'effect', record)} />
    </Button>
  );
}
