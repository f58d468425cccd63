// An entry as sentences, with dice that open to their arithmetic and the rulings that decided it.
import type { Sentence } from '#shared/model/events.ts';
import { numbered } from '../ui/numbered.ts';
import './timeline.css';
import { Copy, EyeOff, Keyboard, Scale } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { dieName, type Entry, type GameEvent, needsText, plainText, type Roll } from '#shared/model/events.ts';
import { dayOf, timeOf } from '#shared/model/time.ts';
import { sumOf } from '#shared/model/totals.ts';
import { useCampaign } from '../state/campaign.ts';
import { copyText } from '../state/toasts.ts';
import { Button } from '../ui/Button.tsx';
import { Explained, Parts } from '../ui/Explained.tsx';

const NAMES_SHOWN = 6;

function RollChip({ roll }: { roll: Roll }): ReactElement {
  const { label, by, faces, dropped, modifiers = [], total, target, passed, typed = [] } = roll;
  const verdict = passed === undefined ? '' : passed ? 'passed' : 'failed';
  const shown = faces.map((face, index) => (dropped?.includes(index) ? `(${face})` : face)).join(', ');
  const some = `Typed: ${typed.map((index) => faces[index]).join(', ')}. The app rolled the rest`;
  const source = typed.length === 0 ? 'Rolled by the app' : typed.length === faces.length ? 'Typed' : some;
  return (
    <Explained
      className={`roll ${roll.dreaded && target ? (passed ? 'failed' : '') : verdict}`}
      label={`${label} ${total} ${verdict}`.trim()}
      face={
        <>
          <span className="what">{label}</span> <span className="face">{total}</span>
          {typed.length > 0 && <Keyboard className="typed" />}
        </>
      }
    >
      <b>
        {by && `${by}: `}
        {label}
      </b>
      <Parts
        parts={[{ label: `${dieName(roll)} showing ${shown}`, value: total - sumOf(modifiers) }, ...modifiers]}
        sum={{ label: 'Roll', value: total }}
      />
      {target?.parts && <Parts parts={target.parts} sum={{ label: 'Target', value: target.value }} />}
      <p className="muted">
        {target && `It needed ${needsText(target)}, and ${verdict}. `}
        {source}
        {roll.secret && ', in secret'}.
      </p>
    </Explained>
  );
}

function RulingsUsed({ keys }: { keys: string[] }): ReactElement {
  const groups = useCampaign((state) => state.rulebook.rulings);
  const rulings = groups.flatMap((group) => group.rulings).filter(({ key }) => keys.includes(key));
  return (
    <Explained className="ruled" label="Rulings used" face={<Scale />}>
      {rulings.map(({ key, title, origin, reason }) => (
        <p key={key}>
          <b>{title}</b> <span className="chip">{origin}</span>
          <br />
          <span className="muted">{reason}</span>
        </p>
      ))}
    </Explained>
  );
}

function Said({ words }: { words: Sentence }): ReactNode {
  return numbered(words).map(({ key, value }) => (typeof value === 'string' ? value : <b key={key}>{value.name}</b>));
}

/** A sentence that names a crowd shows its first and last names, until the rest are asked for. */
export function Words({ words }: { words: Sentence }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const named = words.flatMap((word, index) => (typeof word === 'string' ? [] : index));
  if (isWhole || named.length <= 2 * NAMES_SHOWN) return <Said words={words} />;
  return (
    <>
      <Said words={words.slice(0, named[NAMES_SHOWN])} />
      <button type="button" className="link" onClick={() => setWhole(true)}>
        {named.length - NAMES_SHOWN - 1} others
      </button>
      <Said words={words.slice((named.at(-2) ?? 0) + 1)} />
    </>
  );
}

export function Dice({ rolls }: { rolls: Roll[] | undefined }): ReactNode {
  return numbered(rolls).map(({ key, value }) => <RollChip key={key} roll={value} />);
}

export function Footnotes({ event: { audience, words, cost, rulings } }: { event: GameEvent }): ReactElement {
  return (
    <>
      {typeof audience === 'object' && (
        <Button look="small" icon={Copy} onPress={() => copyText(plainText(words))}>
          Copy for the player
        </Button>
      )}
      {cost && <span className="what">{cost}</span>}
      {rulings && <RulingsUsed keys={rulings} />}
    </>
  );
}

export const EventLine = memo(function EventLine({ event }: { event: GameEvent }): ReactElement {
  const { kind, words, rolls, secret } = event;
  return (
    <div className={`event ${kind === 'ruling' || kind === 'warning' ? 'ruling' : ''}`}>
      <p className={`grow ${secret ? 'secret' : ''}`}>
        {secret && <EyeOff role="img" aria-label="Secret" aria-hidden={false} />}
        <Words words={words} />
      </p>
      <div className="details">
        <Dice rolls={rolls} />
        <Footnotes event={event} />
      </div>
    </div>
  );
});

export function EntryLine({
  entry,
  withDay,
  children,
}: {
  entry: Entry;
  withDay?: boolean;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className="entry">
      <time>
        {withDay && `Day ${dayOf(entry.seconds)} `}
        {timeOf(entry.seconds)}
      </time>
      <div className="grow">
        {numbered(entry.events).map(({ key, value }) => (
          <EventLine key={key} event={value} />
        ))}
      </div>
      {children}
    </div>
  );
}
