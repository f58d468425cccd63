// The tray above the tabs: a die to give, choices to pick from, an action to confirm, or how the last one went.

import { Send } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AskedDie, PhoneState } from '#shared/api/phones.ts';
import type { SeatPreview } from '#shared/views/seat.ts';
import { percent } from '#shared/words.ts';
import { usePhone } from '../socket/socket.ts';
import { numbered } from '../ui/numbered.ts';
import { consider, NOTHING_CHOSEN, sendFromPhone, useChoosing } from './choosing.ts';

const MOST_FACES_SHOWN = 20;

function DieAsked({ label, sides, by }: AskedDie): ReactElement {
  const [typed, setTyped] = useState('');
  const give = (face: number | null): Promise<boolean> => sendFromPhone({ kind: 'die', face });
  return (
    <>
      <h2>
        Roll a d{sides}: {by ? `${by}, ` : ''}
        {label}
      </h2>
      {sides <= MOST_FACES_SHOWN ? (
        <div className="faces">
          {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
            <button type="button" key={face} className="big" onClick={() => give(face)}>
              {face}
            </button>
          ))}
        </div>
      ) : (
        <div className="pair">
          <input
            className="input"
            aria-label="Its face"
            inputMode="numeric"
            value={typed}
            onChange={({ target }) => setTyped(target.value.replace(/\D/g, '').slice(0, 6))}
          />
          <button type="button" className="big" disabled={!Number(typed)} onClick={() => give(Number(typed))}>
            Enter
          </button>
        </div>
      )}
      <button type="button" className="big primary" onClick={() => give(null)}>
        Roll it for me
      </button>
    </>
  );
}

function Confirm({ title, cost, refusal, odds, order, board }: SeatPreview & { board: string }): ReactElement {
  const mode = usePhone((state) => state.mode);
  const typesDice = useChoosing((state) => state.typesDice);
  return (
    <>
      <h2 className="row">
        <span className="grow">{title}</span>
        <span className="warning">{cost}</span>
      </h2>
      {refusal && <p className="bad">{refusal}</p>}
      {odds && (
        <p className="muted">
          {odds.chances.map(([outcome, chance]) => `${percent(chance)} ${outcome}`).join(' · ')}, as far as you know
        </p>
      )}
      {odds && mode !== 'look' && (
        <label className="row">
          <input
            type="checkbox"
            checked={typesDice}
            onChange={({ target }) => useChoosing.setState({ typesDice: target.checked })}
          />
          I roll my own dice
        </label>
      )}
      <div className="pair">
        <button type="button" className="big" onClick={() => useChoosing.setState(NOTHING_CHOSEN)}>
          Cancel
        </button>
        <button
          type="button"
          className="big primary"
          disabled={mode === 'look' || refusal !== undefined}
          onClick={() => sendFromPhone({ kind: 'act', order, board, typesDice })}
        >
          <Send /> {{ look: 'Tell the GM aloud', propose: 'Propose to GM', act: 'Do it' }[mode ?? 'look']}
        </button>
      </div>
    </>
  );
}

function contentOf(
  { die, doing }: PhoneState,
  { menu, preview }: ReturnType<typeof useChoosing.getState>,
): ReactElement | null {
  if (die) return <DieAsked {...die} />;
  if (preview) return <Confirm {...preview} />;
  if (menu)
    return (
      <>
        <h2>{menu.title}</h2>
        {menu.note && <p className="muted">{menu.note}</p>}
        <div className="choices">
          {numbered(menu.choices.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal))).map(
            ({ key, value: { label, order, refusal } }) => (
              <button
                type="button"
                key={key}
                className={`big ${refusal ? 'refused' : ''}`}
                onClick={() => consider(order)}
              >
                {label} <small>{refusal}</small>
              </button>
            ),
          )}
        </div>
        <button type="button" className="big" onClick={() => useChoosing.setState(NOTHING_CHOSEN)}>
          Close
        </button>
      </>
    );
  if (!doing) return null;
  return (
    <p className="row" role="status">
      <span className="grow">{doing.isWaiting ? `Waiting for the GM: ${doing.text}` : doing.text}</span>
      <button type="button" className="big" onClick={() => sendFromPhone({ kind: 'withdraw' })}>
        {doing.isWaiting ? 'Take back' : 'OK'}
      </button>
    </p>
  );
}

export function Deciding(): ReactElement | null {
  const choosing = useChoosing();
  const content = contentOf(usePhone(), choosing);
  if (!content && !choosing.problem) return null;
  return (
    <section className="tray" aria-label="Your action">
      {choosing.problem && (
        <p className="bad" role="alert">
          {choosing.problem}
        </p>
      )}
      {content}
    </section>
  );
}
