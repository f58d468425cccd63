import { ClipboardPaste, PenLine, Play } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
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

interface Props {
  desk: Desk;
  /** Replies are being resolved, and `desk` has not caught up. */
  isResolving: boolean;
  onResolving(isResolving: boolean): void;
}

export function Replies({ desk, isResolving, onResolving }: Props): ReactElement {
  const [pointed, setPointed] = useState<string>();
  const [stop, setStop] = useState<{ text: string; serial: number }>();
  const heard = [...useCampaign((state) => state.records.reply).values()];
  const list = useRef<HTMLDivElement>(null);
  const serial = useCampaign((state) => state.serial);
  const hasOpposition = useCampaign((state) => state.sceneStatus.tactics !== null);
  const map = useCampaign(currentMapOf);
  const waiting = desk.replies.filter(({ state }) => state === 'waiting');
  const shown = desk.replies.find(({ id }) => id === pointed) ?? waiting[0];

  const next = waiting[0]?.steps[waiting[0].played];
  const stopped = stop?.serial === serial ? stop : undefined;
  const stoppedAt = stopped && waiting[0]?.id;
  useEffect(() => {
    if (stoppedAt) list.current?.querySelector('.next')?.scrollIntoView({ block: 'nearest' });
  }, [stoppedAt]);

  /** Until only so many replies are `left` waiting. */
  async function resolveUntil(left: number, settles = false): Promise<void> {
    const command = commandFor(RESOLVE, settles ? { settle: 'on' } : {});
    onResolving(true);
    let answer = await attempt(command);
    while (answer?.ok && answer.data.waiting > left) answer = await attempt(command);
    if (answer && !answer.ok) setStop({ text: answer.error, serial: useCampaign.getState().serial });
    onResolving(false);
  }

  const characters = useCampaign((state) => state.records.character);
  const standing = desk.silent.filter((id) => characters.get(id)?.standing).length;
  const absent = desk.silent.length - standing;
  const isIdle = desk.replies.length === 0;
  const isUnopened = isIdle && desk.published === 0;
  const write = (): void => useView.setState({ postTab: 'post' });
  return (
    <div className="post-desk">
      <div className="replies" ref={list} inert={isResolving}>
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
          {isUnopened && (
            <>
              <p>Type each player's forum name beside their character, then open the game.</p>
              <Button look="primary" icon={PenLine} onPress={write}>
                Write the opening post
              </Button>
            </>
          )}
          {isIdle && !isUnopened && (
            <p>Paste one reply, or the whole thread. Each is read into actions for you to check.</p>
          )}
          <Button
            look={isIdle && !isUnopened ? 'primary' : undefined}
            icon={ClipboardPaste}
            onPress={() => openDialog({ kind: 'replies' })}
          >
            Paste replies
          </Button>
        </div>
      </div>
      <section className="post-side" aria-label="This turn">
        <div className="roll-call-frame">
          <RollCall desk={desk} />
        </div>
        <div className="day-steps">
          <Button
            look={waiting.length > 0 ? 'primary' : undefined}
            icon={Play}
            isDisabled={waiting.length === 0 || isResolving}
            onPress={() => resolveUntil(0)}
          >
            {isResolving ? `${heard.filter(({ state }) => state === 'waiting').length} to go…` : 'Resolve all'}
          </Button>
          <Button isDisabled={desk.silent.length === 0 || isResolving} onPress={() => send(commandFor(ABSENTEES, {}))}>
            {standing === 0
              ? `Mark ${absent || 'the silent'} absent`
              : absent === 0
                ? 'Use standing orders'
                : `${standing} on orders, ${absent} absent`}
          </Button>
          <Button isDisabled={!hasOpposition || isResolving} onPress={GAME_MENU.opposition}>
            The opposition acts
          </Button>
          <Button isDisabled={isResolving} onPress={() => endTurn(write, desk.silent)}>
            End turn and write
          </Button>
        </div>
        {stopped && <Problem text={`It stopped for you. ${stopped.text}`} />}
        {stopped && !isResolving && next?.broken && (
          <Button look="small" onPress={() => resolveUntil(0, true)}>
            Go on: take the next foe, or let actions fail
          </Button>
        )}
        {map && <RouteBoard map={map} steps={shown?.steps ?? []} who={shown?.who} />}
      </section>
    </div>
  );
}
