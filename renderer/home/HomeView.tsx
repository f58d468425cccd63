import './home.css';
import { BookOpen, CirclePlay, CircleStop, Map as MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { NOTE } from '#shared/commands/keeping.ts';
import { SOLE } from '#shared/model/records.ts';
import { roughSpanOf } from '#shared/model/time.ts';
import { writingKey } from '#shared/model/writings.ts';
import { BY_POST } from '#shared/views/posts.ts';
import { follow } from '../journal/follow.ts';
import { Writing } from '../journal/Writing.tsx';
import { currentMapOf, sessionUnderWay, useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { useRequest } from '../state/useRequest.ts';
import { showPage } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Card, SecretMark } from './Card.tsx';
import { Fallen, Groups, Party, Supplies } from './People.tsx';
import { PostCard } from './PostCard.tsx';
import { RecapCard } from './RecapCard.tsx';
import { Tracks } from './Tracks.tsx';

const PREP = "Tonight's prep";
const FIRST_PREP = '- [ ] A strong start\n- [ ] Someone to meet\n- [ ] Something to find\n- [ ] What the dead do next';

function Prep(): ReactElement {
  const [target] = useRequest('links', [PREP]).value ?? [];
  const page = useCampaign((state) => state.records.page.get(target?.id ?? ''));
  return (
    <Card title={PREP} link={page && { label: 'Open in the journal', run: () => follow({ kind: 'page', ...page }) }}>
      {page ? (
        <Writing
          key={page.id}
          source={writingKey('page', page)}
          label={PREP}
          placeholder="- [ ] Something to do"
          isSecret={page.secret}
          isCompact
        />
      ) : (
        <p className="row wrap">
          <span className="muted grow">A secret page of things to tick off.</span>
          <Button onPress={() => send(commandFor(NOTE, { title: PREP, text: FIRST_PREP, secret: 'on' }))}>
            Begin a list
          </Button>
        </p>
      )}
    </Card>
  );
}

function Coming(): ReactElement {
  const upcoming = useCampaign((state) => state.sceneStatus.upcoming);
  const now = useCampaign((state) => state.records.clock.get(SOLE)?.seconds ?? 0);
  return (
    <Card title="Coming up" link={{ label: 'Schedule…', run: GAME_MENU.schedule }}>
      {upcoming.length === 0 && <p className="muted">Nothing is on its way.</p>}
      {upcoming.slice(0, 6).map(({ at, label, secret }) => (
        <button
          type="button"
          key={`${at} ${label}`}
          className={`item ${secret ? 'secret' : ''}`}
          onClick={() => showPage('party')}
        >
          {secret && <SecretMark />}
          <span className="grow">{label}</span>
          <span className="muted">{at > now ? `in ${roughSpanOf(at - now)}` : 'now'}</span>
        </button>
      ))}
    </Card>
  );
}

export function HomeView(): ReactElement {
  const session = useCampaign(sessionUnderWay);
  const next = useCampaign((state) => state.records.session.size + 1);
  const map = useCampaign(currentMapOf);
  const isByPost = useCampaign((state) => state.records.ruling.get(BY_POST)?.value === true);
  return (
    <>
      <div className="page-head">
        <h2>Home</h2>
        <span className="muted grow clip">
          {session && `Session ${session.rank} is under way${session.title && `: ${session.title}`}`}
        </span>
        <Button look="quiet" icon={BookOpen} onPress={GAME_MENU.book}>
          The book…
        </Button>
        <Button icon={MapIcon} look={session ? 'primary' : undefined} onPress={() => showPage('map')}>
          <span className="clip">{map ? `Go to ${map.name}` : 'Make a map'}</span>
        </Button>
        {session ? (
          <Button icon={CircleStop} onPress={GAME_MENU['end-session']}>
            End session {session.rank}
          </Button>
        ) : (
          <Button look={isByPost ? undefined : 'primary'} icon={CirclePlay} onPress={GAME_MENU['start-session']}>
            Start session {next}
          </Button>
        )}
      </div>
      <div className="page-body home">
        <div>
          <RecapCard />
          <Prep />
          <Tracks />
        </div>
        <div>
          {isByPost && <PostCard />}
          <Party />
          <Supplies />
          <Coming />
          <Groups />
          <Fallen />
        </div>
      </div>
    </>
  );
}
