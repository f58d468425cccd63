// An entry as the log tells it.

import {
  Biohazard,
  ChevronDown,
  ChevronRight,
  ChevronsUp,
  Crosshair,
  DoorOpen,
  Droplet,
  Droplets,
  Eye,
  EyeOff,
  Ghost,
  type LucideIcon,
  Skull,
} from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { type GameEvent, plainText } from '#shared/model/events.ts';
import { momentOf } from '#shared/model/time.ts';
import type { Moment } from '#shared/views/moments.ts';
import { castOf } from '#shared/views/moments.ts';
import { capitalised } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { Avatar } from '../ui/badges.tsx';
import { numbered } from '../ui/numbered.ts';
import { digest, foldLabel, gistOf, isMiss, type Passage } from './digest.ts';
import { Dice, Footnotes, Words } from './EntryLine.tsx';

const ICONS: Record<Moment, LucideIcon> = {
  scrape: Droplet,
  found: Eye,
  bite: Droplets,
  death: Skull,
  kill: Crosshair,
  rising: Ghost,
  breach: DoorOpen,
  infection: Biohazard,
  level: ChevronsUp,
};
const DICE_ON_A_FOLD = 3;

function Face({ who = '' }: { who: string | undefined }): ReactElement {
  const character = useCampaign((state) => state.records.character.get(who));
  return character ? <Avatar character={character} /> : <i />;
}

function Line({ event, icon: Icon }: { event: GameEvent; icon?: LucideIcon }): ReactElement {
  const { kind, secret, words, rolls } = event;
  return (
    <div className={`telling ${secret ? 'secret' : kind === 'ruling' || kind === 'warning' ? 'warning' : ''}`}>
      <span className="mark">
        {secret ? (
          <EyeOff role="img" aria-label="Secret" aria-hidden={false} />
        ) : Icon ? (
          <Icon />
        ) : (
          <Face who={castOf(event)[0]} />
        )}
      </span>
      <p>
        <Words words={words} />{' '}
        <small>
          <Footnotes event={event} />
        </small>
      </p>
      {rolls && (
        <span className="dice">
          <Dice rolls={rolls} />
        </span>
      )}
    </div>
  );
}

/** Until it is opened it holds only its text, which costs nothing to draw. */
export function Fold({ events }: { events: GameEvent[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const rolls = events.filter(isMiss).flatMap((event) => event.rolls?.slice(0, 1) ?? []);
  return (
    <div className="folded">
      <div className="row">
        <Button className="row grow" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          <span className="mark">{isOpen ? <ChevronDown /> : <ChevronRight />}</span>
          {foldLabel(events)}
          {events.some(({ secret }) => secret) && <EyeOff className="secret" />}
        </Button>
        {!isOpen && (
          <span className="dice">
            <Dice rolls={rolls.slice(0, DICE_ON_A_FOLD)} />
          </span>
        )}
      </div>
      {isOpen ? (
        numbered(events).map(({ key, value }) => <Line key={key} event={value} />)
      ) : (
        <p hidden>{events.map(({ words }) => plainText(words)).join('. ')}</p>
      )}
    </div>
  );
}

function Told({ passage, time }: { passage: Passage; time: string }): ReactElement {
  if (passage.as === 'fold') return <Fold events={passage.events} />;
  if (passage.as === 'heading')
    return (
      <h3 className="eyebrow">
        <span>{plainText(passage.events[0]?.words ?? [])}</span> <time>{time}</time>
      </h3>
    );
  const moment = passage.as === 'card' ? passage.moment : undefined;
  return (
    <div className={moment && `moment ${moment}`}>
      {numbered(passage.events).map(({ key, value }) => (
        <Line key={key} event={value} icon={moment && key === 0 ? ICONS[moment] : undefined} />
      ))}
    </div>
  );
}

/** Those who have left the roster since were nearly all a fight's zombies. */
function isZombie(id: string): boolean {
  return (useCampaign.getState().records.character.get(id)?.side ?? 'zombie') === 'zombie';
}

/** What mattered most in an entry, with a way to the rest. */
export function Gist({ events, onMore }: { events: GameEvent[]; onMore(): void }): ReactElement {
  const passages = digest(events, isZombie);
  const gist = gistOf(passages);
  const rest = events.length - (gist?.events.length ?? 0);
  return (
    <section className="latest gist" aria-label="Latest entry">
      <div className="entry">{gist && <Told passage={gist} time="" />}</div>
      {rest > 0 && (
        <Button className="rest" aria-label={`${rest} more in the log`} onPress={onMore}>
          +{rest}
        </Button>
      )}
    </section>
  );
}

/** `time` is in seconds, or in words. */
export const LogLines = memo(function LogLines({
  events,
  time,
}: {
  events: GameEvent[];
  time: number | string;
}): ReactElement {
  const when = typeof time === 'string' ? time : capitalised(momentOf(time));
  return (
    <div className="entry" title={when}>
      {numbered(digest(events, isZombie)).map(({ key, value }) => (
        <Told key={key} passage={value} time={when} />
      ))}
    </div>
  );
});
