// A page or a note being written. Every keystroke is sent at once, so closing the window loses nothing.

import { History as HistoryIcon, ImagePlus, Pencil } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { LINKED_KINDS, LONGEST_WRITING, linkNameOf, type Revision } from '#shared/model/writings.ts';
import { capitalised, countOf, fold, quoted } from '#shared/words.ts';
import { saveWriting } from '../state/activity.ts';
import { useCampaign } from '../state/campaign.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Problem } from '../ui/FormDialog.tsx';
import { optionsOf, Segments } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { Prose } from './Prose.tsx';

interface Props {
  label: string;
  /** From `writingKey`. Give the component this as its key too. */
  source: string;
  placeholder: string;
  isSecret?: boolean;
  /** While it is read, all that it has besides its text is a pencil. */
  isCompact?: boolean;
  /** Its text has come, and is on the screen. */
  onShown?(): void;
}

const MOST_COMPLETIONS = 6;

function Revisions({ source, onPick }: { source: string; onPick(text: string): void }): ReactElement {
  const [revisions, setRevisions] = useState<Revision[]>([]);
  const entries = revisions.map(({ revision, at, text }) => ({
    label: `${revision}. ${new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`,
    note: `${countOf(text.length, 'character')}: ${quoted(text)}`,
    run: () => onPick(text),
  }));
  return (
    <MenuTrigger onOpenChange={(isOpen) => isOpen && ask('revisions', source).then(setRevisions, showError)}>
      <IconButton icon={HistoryIcon} label="Earlier versions" />
      <Menu
        label="Earlier versions"
        groups={[entries.length > 0 ? entries : [{ label: 'Nothing has been written yet', run: () => undefined }]]}
      />
    </MenuTrigger>
  );
}

function completionsOf(typed: string | undefined): string[] {
  if (typed === undefined) return [];
  const { records } = useCampaign.getState();
  const names = LINKED_KINDS.flatMap((kind) => [...records[kind].values()].map(linkNameOf));
  const begins = (name: string): number => Number(fold(name).startsWith(fold(typed)));
  return [...new Set(names)]
    .filter((name) => fold(name).includes(fold(typed)))
    .sort((a, b) => begins(b) - begins(a))
    .slice(0, MOST_COMPLETIONS);
}

export function Editor({
  label,
  source,
  placeholder,
  isSecret,
  isCompact,
  onShown,
  saved,
  onChange,
}: Props & { saved: string; onChange?(text: string): void }): ReactElement {
  const [text, setText] = useState(saved);
  const [isWriting, setWriting] = useState(saved === '');
  const [caret, setCaret] = useState(0);
  const [problem, setProblem] = useState('');
  const area = useRef<HTMLTextAreaElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is shown once
  useLayoutEffect(() => onShown?.(), []);
  // A dialog hands the focus back as it closes, so a page that it has just made takes it a frame later.
  useEffect(() => {
    if (useView.getState().justMade !== source) return;
    const frame = requestAnimationFrame(() => {
      useView.setState({ justMade: null });
      area.current?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [source]);

  function change(next: string): void {
    // It is refused whole, so that what is on the screen is always what is saved.
    if (next.length > LONGEST_WRITING)
      return void setProblem(
        `That would make it over ${LONGEST_WRITING.toLocaleString('en')} characters, so it was not put in. Put it on another page.`,
      );
    setText(next);
    onChange?.(next);
    saveWriting(source, next).then(
      () => setProblem(''),
      (error: unknown) => setProblem(`${messageOf(error)} Copy your text to keep it.`),
    );
  }

  function insert(words: string, over = 0): void {
    const field = area.current;
    if (!field) return void change(`${text}\n\n${words}`);
    field.focus();
    field.setRangeText(words, field.selectionStart - over, field.selectionEnd, 'end');
    change(field.value);
    setCaret(field.selectionStart);
  }

  const addPicture = (path?: string): Promise<void> =>
    ask('addPicture', { path }).then((id) => void (id && insert(`![](picture:${id})\n`)), showError);
  const linking = isWriting ? /\[\[([^[\]\n]{0,80})$/.exec(text.slice(Math.max(0, caret - 82), caret))?.[1] : undefined;
  const completions = completionsOf(linking);
  const complete = (name: string): void => insert(`${name}]]`, linking?.length);
  return (
    <section
      className="writing"
      aria-label={label}
      onDrop={(event) => {
        const file = event.dataTransfer.files[0];
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        void addPicture(window.holdout.pathOf(file));
      }}
    >
      {isCompact && !isWriting && (
        <IconButton icon={Pencil} label={`Edit: ${label}`} onPress={() => setWriting(true)} />
      )}
      <div className="row" hidden={isCompact && !isWriting}>
        <Segments
          bare
          label={`${label}: mode`}
          value={isWriting ? 'write' : 'read'}
          options={optionsOf(['read', 'write'], capitalised)}
          onChange={(mode) => setWriting(mode === 'write')}
        />
        <div className="row grow clip">
          {completions.length > 0 && <kbd>Tab</kbd>}
          {completions.map((name) => (
            <Button key={name} look="small" onPress={() => complete(name)}>
              {name}
            </Button>
          ))}
        </div>
        <IconButton icon={ImagePlus} label="Add a picture" onPress={() => addPicture()} />
        <Revisions source={source} onPick={change} />
      </div>
      {isWriting ? (
        <textarea
          ref={area}
          className="input"
          aria-label={label}
          placeholder={placeholder}
          value={text}
          onChange={({ target }) => {
            change(target.value);
            setCaret(target.selectionStart);
          }}
          onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
          onKeyDown={(event) => {
            if (event.key !== 'Tab' || event.shiftKey || !completions[0]) return;
            event.preventDefault();
            event.stopPropagation();
            complete(completions[0]);
          }}
        />
      ) : (
        <Prose text={text} source={source} isSecret={isSecret} onChange={change} />
      )}
      {problem && <Problem text={problem} />}
    </section>
  );
}

export function Writing(props: Props): ReactElement | null {
  const { value, fresh } = useRequest('writing', props.source);
  return value !== undefined && fresh ? <Editor {...props} saved={value} /> : null;
}
