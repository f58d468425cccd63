// A post as its readers will see it, and the ways of taking it out of Holdout.

import { Check, Copy, Download, EyeOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RULE } from '#shared/commands/core.ts';
import type { Forum } from '#shared/model/post-formats.ts';
import { FORMAT_NAMES, FORMATS, lengthKey, USUAL_LENGTHS } from '#shared/model/post-formats.ts';
import type { Block, Written } from '#shared/views/posts.ts';
import { Markdown } from '../journal/Markdown.tsx';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { ask } from '../state/ipc.ts';
import { copyText, showError, toast } from '../state/toasts.ts';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Segments, TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

function BlockView({ block, picture }: { block: Block; picture: ReactNode }): ReactNode {
  switch (block.kind) {
    case 'title':
      return <h3>{block.text}</h3>;
    case 'heading':
      return <h4>{block.text}</h4>;
    case 'paragraph':
      return <p>{block.text}</p>;
    case 'story':
      return <Markdown text={block.text} />;
    case 'list':
      return (
        <ul>
          {numbered(block.lines).map(({ key, value }) => (
            <li key={key}>{value}</li>
          ))}
        </ul>
      );
    case 'code':
      return <pre>{block.lines.join('\n')}</pre>;
    case 'table':
      return (
        <table>
          <tbody>
            {numbered(block.rows).map(({ key: row, value: cells }) => (
              <tr key={row}>
                {numbered(cells).map(({ key, value }) =>
                  row === 0 ? <th key={key}>{value}</th> : <td key={key}>{value}</td>,
                )}
              </tr>
            ))}
          </tbody>
        </table>
      );
    case 'picture':
      return picture;
  }
}

export function PostPreview({ blocks, picture }: { blocks: Block[]; picture: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
    <article className="prose post-preview" aria-label="The post" tabIndex={0}>
      {numbered(blocks).map(({ key, value }) => (
        <BlockView key={key} block={value} picture={picture} />
      ))}
    </article>
  );
}

interface OutletProps {
  written: Written;
  /** The parts as they should leave, which for a page is with its picture. */
  finished(): Promise<string[]>;
  /** The board as a PNG, if there is one. */
  board?(): Promise<Uint8Array<ArrayBuffer>>;
}

/** A ruling, which is set when the field is left. */
function Length({ forum }: { forum: Forum }): ReactElement {
  const saved = String(
    useCampaign((state) => state.records.ruling.get(lengthKey(forum))?.value ?? USUAL_LENGTHS[forum]),
  );
  const [typed, setTyped] = useState<string>();
  async function keep(): Promise<void> {
    if (typed !== undefined && typed !== saved) await send(commandFor(RULE, { key: lengthKey(forum), value: typed }));
    setTyped(undefined);
  }
  return (
    <div className="row post-length">
      <span className="muted">Cut into parts of</span>
      <TextInput
        bare
        label="Characters in a part"
        inputMode="numeric"
        value={typed ?? saved}
        onChange={setTyped}
        onBlur={keep}
        onKeyDown={(event) => (event.key === 'Enter' ? keep() : event.continuePropagation())}
      />
      <span className="muted">characters</span>
    </div>
  );
}

export function Outlets({ written: { post, parts, messages }, finished, board }: OutletProps): ReactElement {
  const format = useView((view) => view.postFormat);
  const done = (text: string) => (isDone: boolean) => isDone && toast({ text, tone: 'plain' });
  // By their text, so that a part that has changed since is not ticked.
  const [copied, setCopied] = useState<string[]>([]);
  const copy = (index: number): Promise<void> =>
    finished()
      .then((all) => copyText(all[index] ?? ''))
      .then(() => setCopied((before) => [...before, parts[index] ?? '']), showError);
  const save = (): Promise<unknown> =>
    finished()
      .then((all) => ask('savePost', { name: post.title, format, parts: all }))
      .then(done('The post is saved.'), showError);
  const keepBoard = (name?: string): Promise<unknown> | undefined =>
    board?.()
      .then((bytes) => ask('keepPicture', { name, bytes }))
      .then(done(`The board is ${name ? 'saved' : 'copied'}.`), showError);
  return (
    <>
      <Segments
        label="For"
        value={format}
        options={FORMATS.map((value) => ({ value, label: FORMAT_NAMES[value] }))}
        onChange={(value) => useView.setState({ postFormat: FORMATS.find((one) => one === value) ?? format })}
      />
      <div className="row choices">
        {numbered(parts).map(({ key, value }) => (
          <Button key={key} icon={copied.includes(value) ? Check : Copy} onPress={() => copy(key)}>
            {parts.length > 1 ? `Copy part ${key + 1}` : 'Copy the post'}
          </Button>
        ))}
        <Button icon={Download} onPress={save}>
          Save…
        </Button>
      </div>
      {format !== 'html' && <Length key={format} forum={format} />}
      {board && (
        <div className="row choices">
          <Button icon={Copy} onPress={() => keepBoard()}>
            Copy the board
          </Button>
          <Button icon={Download} onPress={() => keepBoard(post.title)}>
            Save the board…
          </Button>
        </div>
      )}
      {messages.map(({ to, text }, index) => (
        <section key={to} className="private secret" aria-label={`Private message to ${to}`}>
          <p className="row">
            <EyeOff /> <b className="grow clip">For {to} alone</b>
            <Button look="small" icon={Copy} onPress={() => copyText(text)}>
              Copy
            </Button>
          </p>
          {post.messages[index]?.lines.join(' ')}
        </section>
      ))}
    </>
  );
}
