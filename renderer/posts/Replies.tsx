import { ClipboardPaste, Play } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { ABSENTEES, RESOLVE } from '#shared/commands/posts.ts';
import type { Desk } from '#shared/views/posts.ts';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { attempt, send } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { endTurn, GAME_MENU } from '../state/game-menu.ts';
import { useView } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/FormDialog.tsx';
import { ReplyCard } from './ReplyCard.tsx';
import { RollCall } from './RollCall.tsx';
import { RouteBoard } from './RouteBoard.tsx';

export function Replies({ desk }: { desk: Desk }): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const [stop, setStop] = useState<{ text: string; serial: number }>();
  const [isResolving, setResolving] = useState(false);
  const serial = useCampaign((state) => state.serial);
  const hasOpposition = useCampaign((state) => state.sceneStatus.tactics !== null);
  const map = useCampaign(currentMapOf);
  const waiting = desk.replies.filter(({ state }) => state === 'waiting');
  const shown = desk.replies.find(({ id }) => id === pointed) ?? waiting[0];

  /** Until only so many replies are `left` waiting. */
  async function resolveUntil(left: number): Promise<void> {
    setResolving(true);
    let answer = await attempt(commandFor(RESOLVE, {}));
    while (answer?.ok && answer.data.waiting > left) answer = await attempt(commandFor(RESOLVE, {}));
    if (answer && !answer.ok) setStop({ text: answer.error, serial: useCampaign.getState().serial });
    setResolving(false);
  }

  const characters = useCampaign((state) => state.records.character);
  const standing = desk.silent.filter((id) => characters.get(id)?.standing).length;
  const absent = desk.silent.length - standing;
  const isIdle = desk.replies.length === 0;
  return (
    <div className="post-desk">
      <div className="replies">
        {desk.replies.map((reply, index) => (
          <ReplyCard
            key={reply.id}
            reply={reply}
            place={index + 1}
            places={desk.replies.length}
            isNext={reply === waiting[0]}
            onPoint={() => setPointed(reply.id)}
            onPlay={isResolving ? undefined : () => resolveUntil(waiting.length - 1)}
          />
        ))}
        <div className={isIdle ? 'empty' : 'row'}>
          {isIdle && <p>Paste one reply, or the whole thread. Each is read into actions for you to check.</p>}
          <Button
            look={isIdle ? 'primary' : undefined}
            icon={ClipboardPaste}
            onPress={() => openDialog({ kind: 'replies' })}
          >
            Paste replies
          </Button>
        </div>
      </div>
      <section className="post-side" aria-label="This turn">
        <RollCall desk={desk} />
        <div className="day-steps">
          <Button
            look={waiting.length > 0 ? 'primary' : undefined}
            icon={Play}
            isDisabled={waiting.length === 0 || isResolving}
            onPress={() => resolveUntil(0)}
          >
            Resolve all
          </Button>
          <Button isDisabled={desk.silent.length === 0} onPress={() => send(commandFor(ABSENTEES, {}))}>
            {standing === 0
              ? `Mark ${absent || 'the silent'} absent`
              : absent === 0
                ? 'Use standing orders'
                : `${standing} on orders, ${absent} absent`}
          </Button>
          <Button isDisabled={!hasOpposition} onPress={GAME_MENU.opposition}>
            The opposition acts
          </Button>
          <Button onPress={() => endTurn(() => useView.setState({ postTab: 'post' }))}>End turn and write</Button>
        </div>
        {stop?.serial === serial && <Problem text={`It stopped for you. ${stop.text}`} />}
        {map && <RouteBoard map={map} steps={shown?.steps ?? []} who={shown?.who} />}
      </section>
    </div>
  );
}
