import { MonitorPlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { EDIT_PAGE } from '#shared/commands/keeping.ts';
import type { JournalPage } from '#shared/model/records.ts';
import { send } from '../state/commands.ts';
import { isScreenOpen, orderScreen, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';

export function HandoutButton({ page: { name, secret } }: { page: JournalPage }): ReactElement | null {
  const isShown = useScreen(({ status }) => status?.handout === name) && !secret;
  if (!useScreen(isScreenOpen)) return null;
  async function toggle(): Promise<void> {
    if (secret && !(await send(commandFor(EDIT_PAGE, { page: name, secret: 'off' })))) return;
    await orderScreen({ steer: { handout: isShown ? null : name } });
  }
  return (
    <Button icon={MonitorPlay} look={isShown ? 'primary' : undefined} onPress={toggle}>
      {isShown ? 'Stop showing' : secret ? 'Make public and show' : 'Show the players'}
    </Button>
  );
}
