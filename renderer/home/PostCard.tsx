import type { ReactElement } from 'react';
import { countOf, someOf } from '#shared/words.ts';
import { Deadline } from '../posts/Deadline.tsx';
import { useCampaign } from '../state/campaign.ts';
import { useRequest } from '../state/useRequest.ts';
import { showPage, useView } from '../state/view.ts';
import { Card } from './Card.tsx';

/** Where the day stands, in a game by post. */
export function PostCard(): ReactElement | null {
  const desk = useRequest('desk', null).value;
  const characters = useCampaign((state) => state.records.character);
  if (!desk) return null;
  const waiting = desk.replies.filter(({ state }) => state === 'waiting').length;
  const silent = desk.silent.flatMap((id) => characters.get(id)?.name ?? []);
  function open(): void {
    useView.setState({ postTab: 'replies' });
    showPage('posts');
  }
  return (
    <Card title="By post" link={{ label: 'Posts', run: open }}>
      {desk.deadline === null ? <p className="muted">Nothing is published yet.</p> : <Deadline time={desk.deadline} />}
      {waiting > 0 && <p>{countOf(waiting, 'reply waits', 'replies wait')} to be resolved.</p>}
      {desk.published > 0 && silent.length > 0 && <p>No reply yet from {someOf(silent)}.</p>}
    </Card>
  );
}
