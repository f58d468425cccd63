import { Copy, MonitorPlay } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import type { Recap } from '#shared/views/home.ts';
import { Editor } from '../journal/Writing.tsx';
import { saveWriting } from '../state/activity.ts';
import { isScreenOpen, orderScreen, useScreen } from '../state/screen.ts';
import { copyText, showError } from '../state/toasts.ts';
import { askAgain, useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button, Tip } from '../ui/Button.tsx';
import { SelectInput } from '../ui/inputs.tsx';
import { Card } from './Card.tsx';

function Told({ recap: { key, title, text, isEdited }, onRedraft }: { recap: Recap; onRedraft(): void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isShown = useScreen(({ status }) => status?.recap === key);
  const isOpen = useScreen(isScreenOpen);
  const show = (): Promise<void> =>
    orderScreen({ place: isOpen ? undefined : 'window', steer: { recap: isShown ? null : key } });
  return (
    <>
      <h4>{title}</h4>
      <Editor
        key={typed === undefined ? text : ''}
        source={key}
        label="The recap"
        placeholder="Empty, it is drafted again."
        saved={typed ?? text}
        onChange={setTyped}
        isCompact
      />
      <div className="row wrap">
        <Button icon={MonitorPlay} look={isShown ? 'primary' : undefined} onPress={show}>
          {isShown ? 'Stop showing' : 'Show as “Previously…”'}
        </Button>
        <Button icon={Copy} onPress={() => copyText(`${title}\n\n${withoutSecrets(typed || text)}`)}>
          Copy for the players
        </Button>
        {(isEdited || typed !== undefined) && (
          <Tip text="Your own words stay under Earlier versions">
            <Button look="quiet" onPress={onRedraft}>
              Draft again
            </Button>
          </Tip>
        )}
      </div>
    </>
  );
}

export function RecapCard(): ReactElement {
  const chosen = useView((view) => view.recap);
  const episodes = useRequest('episodes', null).value ?? [];
  const { value: recap } = useRequest('recap', episodes.some(({ key }) => key === chosen) ? chosen : null);
  const [drafts, setDrafts] = useState(0);
  async function redraft(key: string): Promise<void> {
    await saveWriting(key, '');
    askAgain(false);
    setDrafts(drafts + 1);
  }
  const picker = recap && episodes.length > 1 && (
    <SelectInput
      bare
      label="Which recap"
      value={recap.key}
      options={episodes.toReversed().map(({ key, title }) => ({ value: key, label: title }))}
      onChange={(key) => useView.setState({ recap: key })}
    />
  );
  return (
    <Card title={recap?.isOver === false ? 'So far' : 'Last time'} extra={picker}>
      {recap && (
        <Told key={`${recap.key} ${drafts}`} recap={recap} onRedraft={() => redraft(recap.key).catch(showError)} />
      )}
    </Card>
  );
}
