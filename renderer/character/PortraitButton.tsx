import type { ReactElement } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { FACE } from '#shared/commands/looks.ts';
import { PORTRAIT } from '#shared/commands/maps.ts';
import type { FaceStyle } from '#shared/model/faces.ts';
import { FACE_STYLES } from '#shared/model/faces.ts';
import type { Character } from '#shared/model/records.ts';
import { send } from '../state/commands.ts';
import { chooseIcon } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { Avatar } from '../ui/badges.tsx';
import { Menu } from '../ui/Menu.tsx';

const STYLE_LABELS: Record<FaceStyle, string> = { any: 'Either', feminine: 'Feminine', masculine: 'Masculine' };

export function PortraitButton({ character, health }: { character: Character; health?: number }): ReactElement {
  const reroll = (style?: FaceStyle): void => void send(commandFor(FACE, { who: character, style }));
  const drawn = [
    { label: 'Another face', run: () => reroll() },
    {
      label: 'Another kind of face',
      groups: [FACE_STYLES.map((style) => ({ label: STYLE_LABELS[style], run: () => reroll(style) }))],
    },
    { label: 'Choose an icon…', run: () => chooseIcon('character', character) },
  ];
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
      <Button className="row likeness" aria-label={`Portrait of ${character.name}`}>
        <Avatar character={character} health={health} />
      </Button>
      <Menu label="Portrait" groups={[drawn, entries]} />
    </MenuTrigger>
  );
}
