// What passes between the GM and this player alone. A message is in the page only while a finger is on it.

import { Eye, EyeOff, Lock, Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { LONGEST_SPEECH } from '#shared/api/phones.ts';
import type { PrivateMessage } from '#shared/views/seat.ts';
import { usePhone } from '../socket/socket.ts';
import { numbered } from '../ui/numbered.ts';
import { sendFromPhone } from './choosing.ts';

function Message({ when, text, isOwn }: PrivateMessage): ReactElement {
  const [isHeld, setHeld] = useState(false);
  const [isTelling, setTelling] = useState(false);
  const hide = (): void => setHeld(false);
  const tell = (): Promise<void> =>
    sendFromPhone({ kind: 'speak', to: 'party', text: text.slice(0, LONGEST_SPEECH) }).then(() => setTelling(false));
  return (
    <li className={isOwn ? 'own' : undefined}>
      <button
        type="button"
        className={`sealed ${isHeld ? 'held' : ''}`}
        onPointerDown={() => setHeld(true)}
        onKeyDown={({ key }) => setHeld(key === ' ' || key === 'Enter')}
        onContextMenu={(event) => event.preventDefault()}
        {...{ onPointerUp: hide, onPointerCancel: hide, onPointerLeave: hide, onKeyUp: hide, onBlur: hide }}
      >
        <small className="row">
          <span className="grow">
            {isOwn && 'You, '}
            {when}
          </span>
          {isHeld ? <Eye /> : <Lock />} {isHeld ? 'Showing while held' : 'Hold to read'}
        </small>
        <span aria-live="polite" className={isHeld ? 'words' : 'veil'}>
          {isHeld && text}
        </span>
      </button>
      {!isOwn && (
        <p className="row">
          {isTelling && (
            <button type="button" className="warning" onClick={tell}>
              Yes, show everyone this message
            </button>
          )}
          <button type="button" className="muted" onClick={() => setTelling(!isTelling)}>
            {isTelling ? 'Keep it secret' : 'Tell the party…'}
          </button>
        </p>
      )}
    </li>
  );
}

export function MessagesTab(): ReactElement {
  const messages = usePhone((state) => state.messages) ?? [];
  const [text, setText] = useState('');
  async function whisper(): Promise<void> {
    setText('');
    if (!(await sendFromPhone({ kind: 'speak', to: 'gm', text }))) setText(text);
  }
  return (
    <main className="messages">
      <header className="row secret">
        <EyeOff />
        <div>
          <h1>From the GM</h1>Only you can see these
        </div>
      </header>
      <ol>
        {messages.length === 0 && <li className="muted">Nothing yet.</li>}
        {numbered(messages)
          .reverse()
          .map(({ key, value }) => (
            <Message key={key} {...value} />
          ))}
      </ol>
      <form className="row" action={whisper}>
        <input
          className="input grow"
          aria-label="Whisper to the GM"
          placeholder="Whisper to the GM"
          autoComplete="off"
          maxLength={LONGEST_SPEECH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button type="submit" className="big" aria-label="Send" disabled={!text.trim()}>
          <Send />
        </button>
      </form>
    </main>
  );
}
