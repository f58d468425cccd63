import './posts.css';
import { MessagesSquare } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RULE } from '#shared/commands/core.ts';
import { BY_POST } from '#shared/views/posts.ts';
import { capitalised } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { useRequest } from '../state/useRequest.ts';
import { POST_TABS, useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { optionsOf, Segments } from '../ui/inputs.tsx';
import { Archive } from './Archive.tsx';
import { Deadline } from './Deadline.tsx';
import { Drafting } from './Drafting.tsx';
import { Replies } from './Replies.tsx';

export function PostsView(): ReactElement | null {
  const tab = useView((view) => view.postTab);
  const isByPost = useCampaign((state) => state.records.ruling.get(BY_POST)?.value === true);
  // Every plan is tried again for each desk, so none is asked for between the steps of a long run.
  const [isResolving, setResolving] = useState(false);
  const { value: asked, fresh } = useRequest('desk', isResolving ? undefined : null);
  const [kept, setKept] = useState(asked);
  if (asked && asked !== kept) setKept(asked);
  const desk = asked ?? kept;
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
      {tab === 'replies' && <Replies desk={desk} isResolving={!fresh} onResolving={setResolving} />}
      {tab === 'post' && <Drafting isFirst={desk.published === 0} />}
      {tab === 'archive' && <Archive />}
    </>
  );
}
