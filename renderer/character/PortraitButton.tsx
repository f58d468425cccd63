import type { ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { PORTRAIT } from '#shared/commands/maps.ts';
import type { Character } from '#shared/model/records.ts';
import { send } from '../state/commands.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { Avatar } from '../ui/badges.tsx';
import { Menu } from '../ui/Menu.tsx';

export function PortraitButton({ character }: { character: Character }): ReactElement {
  const give = (path: string | null): void => void (path && send(commandFor(PORTRAIT, { who: character.name, path })));
  const entries = [
    {
      label: 'Choose a portrait…',
      note: 'Or drop a picture on this panel',
      run: () => ask('choosePicture', null).then(give, showError),
    },
    ...(character.portrait ? [{ label: 'Remove the portrait', run: () => give('none') }] : []),
  ];
  return (
    <MenuTrigger>
      <Button className="row" aria-label={`Portrait of ${character.name}`}>
        <Avatar character={character} large />
      </Button>
      <Menu label="Portrait" groups={[entries]} />
    </MenuTrigger>
  );
}
