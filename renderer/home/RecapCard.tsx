import { Copy, MonitorPlay } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { Format } from '#shared/model/post-formats.ts';
import { FORMAT_NAMES, FORMATS } from '#shared/model/post-formats.ts';
import { withoutSecrets } from '#shared/model/secret-parts.ts';
import type { Recap } from '#shared/views/home.ts';
import { Editor } from '../journal/Writing.tsx';
import { saveWriting } from '../state/activity.ts';
import { ask } from '../state/ipc.ts';
import { isScreenOpen, orderScreen, useScreen } from '../state/screen.ts';
import { copyText, showError, toast } from '../state/toasts.ts';
import { askAgain, useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button, Tip } from '../ui/Button.tsx';
import { SelectInput } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { Card } from './Card.tsx';

/** A recap that is too long for one message is copied a part at a time. */
function CopyMenu({ title, text }: Pick<Recap, 'title' | 'text'>): ReactElement {
  async function copy(format: Format, index = 0): Promise<void> {
    const parts = await ask('writeRecap', { title, text, format });
    if (index + 1 >= parts.length) return copyText(parts[index] ?? '');
    await ask('copyText', parts[index] ?? '');
    toast({
      text: `Part ${index + 1} of ${parts.length} is copied.`,
      tone: 'plain',
      action: { label: `Copy part ${index + 2}`, run: () => void copy(format, index + 1).catch(showError) },
    });
  }
  const formats = FORMATS.map((format) => ({
    label: FORMAT_NAMES[format],
    run: () => void copy(format).catch(showError),
  }));
  const asWritten = { label: 'As it is written', run: () => copyText(`${title}\n\n${withoutSecrets(text)}`) };
  return (
    <MenuTrigger>
      <Button icon={Copy}>Copy for the players</Button>
      <Menu label="Copy for" groups={[formats, [asWritten]]} />
    </MenuTrigger>
  );
}

function Told({ recap: { key, title, text, isEdited }, onRedraft }: { recap: Recap; onRedraft(): void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  // The editor begins afresh with each new draft, until the GM has typed in it.
  const draft = useRef(text);
  if (typed === undefined) draft.current = text;
  const isShown = useScreen(({ status }) => status?.recap === key);
  const isOpen = useScreen(isScreenOpen);
  const show = (): Promise<void> =>
    orderScreen({ place: isOpen ? undefined : 'window', steer: { recap: isShown ? null : key } });
  return (
    <>
      <h4>{title}</h4>
      <Editor
        key={draft.current}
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
        <CopyMenu title={title} text={typed || text} />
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
