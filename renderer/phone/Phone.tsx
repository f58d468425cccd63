import { BookOpen, Map as MapIcon, MessageSquare, User } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import type { PhoneState } from '#shared/api/phones.ts';
import { capitalised } from '#shared/words.ts';
import { request, usePhone } from '../socket/socket.ts';
import { NOTHING_CHOSEN, useChoosing } from './choosing.ts';
import { Deciding } from './Deciding.tsx';
import { MapTab } from './MapTab.tsx';
import { MessagesTab } from './MessagesTab.tsx';
import { SheetTab } from './SheetTab.tsx';
import { StoryTab } from './StoryTab.tsx';

function Lobby({ campaign, free, asked, isDeclined }: NonNullable<PhoneState['lobby']>): ReactElement {
  return (
    <main className="lobby">
      <h1>{campaign}</h1>
      <p className="muted" role="status">
        {asked
          ? `Waiting for the GM to give you ${asked}…`
          : isDeclined
            ? 'The GM said no. Ask again?'
            : 'Who do you play?'}
      </p>
      {free.map((who) => (
        <button
          type="button"
          key={who}
          className="big"
          aria-pressed={who === asked}
          onClick={() => request({ kind: 'join', who })}
        >
          {who}
        </button>
      ))}
      <button type="button" className="muted" onClick={() => request({ kind: 'join', who: null })}>
        Use this as the player screen
      </button>
    </main>
  );
}

const TABS = [
  { tab: 'sheet', icon: User, View: SheetTab },
  { tab: 'map', icon: MapIcon, View: MapTab },
  { tab: 'story', icon: BookOpen, View: StoryTab },
  { tab: 'messages', icon: MessageSquare, View: MessagesTab },
] as const;

function Seated({ who }: { who: string }): ReactElement {
  const { tab: chosen, read } = useChoosing();
  const told = usePhone((state) => state.messages?.filter(({ isOwn }) => !isOwn).length ?? 0);
  const View = TABS.find(({ tab }) => tab === chosen)?.View ?? SheetTab;
  useEffect(() => {
    if (chosen === 'messages' || told < read) useChoosing.setState({ read: told });
  }, [chosen, told, read]);
  return (
    <>
      <View />
      <Deciding />
      <nav aria-label="Tabs">
        {TABS.map(({ tab, icon: Icon }) => (
          <button
            type="button"
            key={tab}
            aria-current={tab === chosen ? 'page' : undefined}
            onClick={() => useChoosing.setState({ tab, ...NOTHING_CHOSEN })}
          >
            <Icon />
            <span className="clip">{tab === 'sheet' ? who : capitalised(tab)}</span>
            {tab === 'messages' && told > read && <i role="img" aria-label="unread" />}
          </button>
        ))}
      </nav>
    </>
  );
}

export function Phone(): ReactElement {
  const [lobby, who, isConnected] = [
    usePhone((state) => state.lobby),
    usePhone((state) => state.who),
    usePhone((state) => state.isConnected),
  ];
  return (
    <>
      {!isConnected && (
        <p className="offline" role="status">
          Connecting to the table…
        </p>
      )}
      {lobby ? <Lobby {...lobby} /> : who && <Seated who={who} />}
    </>
  );
}
