import './posts.css';
import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RULE } from '#shared/commands/core.ts';
import { BY_POST, deadlineText } from '#shared/views/posts.ts';
import { capitalised, countOf } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { useRequest } from '../state/useRequest.ts';
import { POST_TABS, useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { optionsOf, Segments } from '../ui/inputs.tsx';
import { Archive } from './Archive.tsx';
import { Drafting } from './Drafting.tsx';
import { Replies } from './Replies.tsx';
import { useNow } from './useNow.ts';

function Deadline({ time }: { time: number }): ReactElement {
  const minutes = Math.round((time - useNow()) / 60_000);
  const span =
    Math.abs(minutes) < 120
      ? countOf(Math.abs(minutes), 'minute')
      : countOf(Math.round(Math.abs(minutes) / 60), 'hour');
  return (
    <span className={minutes < 0 ? 'warning' : 'muted'}>
      Deadline: {deadlineText(time)} ({minutes < 0 ? `${span} ago` : `in ${span}`})
    </span>
  );
}

export function PostsView(): ReactElement | null {
  const tab = useView((view) => view.postTab);
  const isByPost = useCampaign((state) => state.records.ruling.get(BY_POST)?.value === true);
  const desk = useRequest('desk', null).value;
  if (!desk) return null;
  if (!isByPost && desk.published + desk.replies.length === 0)
    return (
      <Empty
        icon={MessagesSquare}
        title="Play on a forum or in a chat"
        text="Paste the players' replies, resolve them, and copy out the day's post. Everyone joins at the start with one character; the Rules view can change that."
      >
        <Button look="primary" onPress={() => send(commandFor(RULE, { key: BY_POST, value: 'on' }))}>
          Play this campaign by post
        </Button>
      </Empty>
    );
  return (
    <>
      <div className="page-head">
        <h2>Posts</h2>
        <Segments
          bare
          label="Part of the desk"
          value={tab}
          options={optionsOf(POST_TABS, capitalised)}
          onChange={(value) => useView.setState({ postTab: POST_TABS.find((one) => one === value) ?? tab })}
        />
        <span className="grow" />
        {desk.deadline !== null && <Deadline time={desk.deadline} />}
      </div>
      {tab === 'replies' && <Replies desk={desk} />}
      {tab === 'post' && <Drafting isFirst={desk.published === 0} />}
      {tab === 'archive' && <Archive />}
    </>
  );
}
