import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { Action } from '#shared/views/actions.ts';
import { begin, entriesOf } from '../character/begin.ts';
import { useCampaign } from '../state/campaign.ts';
import { showPage } from '../state/view.ts';
import { Button, Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';

function PromptButton({ action, isFirst }: { action: Action; isFirst: boolean }): ReactElement {
  const { label, refusal, how, choices } = action;
  const hasMenu = how === 'menu' && choices.length > 0;
  const button = (
    <Tip text={refusal} placement="top">
      <Button look={isFirst && !refusal ? 'primary' : undefined} onPress={hasMenu ? undefined : () => begin(action)}>
        {label}
      </Button>
    </Tip>
  );
  return hasMenu ? (
    <MenuTrigger>
      {button}
      <Menu label={label} groups={[entriesOf(choices)]} />
    </MenuTrigger>
  ) : (
    button
  );
}

/** What is waiting for the GM. Any beyond `most` are in the Party view. */
export function Prompts({ most = Number.POSITIVE_INFINITY }: { most?: number }): ReactElement | null {
  const prompts = useCampaign((state) => state.sceneStatus.prompts);
  if (prompts.length === 0) return null;
  return (
    <ul className="calls" aria-label="Waiting for you">
      {prompts.slice(0, most).map(({ text, secret, actions }, place) => (
        <li key={text} className={`card row ${secret ? 'secret' : ''}`}>
          {secret && <EyeOff />}
          <span>{text}</span>
          {actions.map((action, index) => (
            <PromptButton key={action.label} action={action} isFirst={index === 0 && place === 0} />
          ))}
          {place === most - 1 && prompts.length > most && (
            <Button look="quiet" onPress={() => showPage('party')}>
              {prompts.length - most} more
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
