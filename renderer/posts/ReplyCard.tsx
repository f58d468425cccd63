// One reply: the player's own words, and beside them the plan that was read from them.

import { ArrowDown, ArrowUp, Check, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { DELETE_REPLY, MOVE_REPLY, RESOLVE } from '#shared/commands/posts.ts';
import { writingKey } from '#shared/model/writings.ts';
import type { TriedStep } from '#shared/views/posts.ts';
import { type DeskReply, planSchema, type Step } from '#shared/views/posts.ts';
import { countOf, listOf } from '#shared/words.ts';
import { saveWriting } from '../state/activity.ts';
import { useCampaign } from '../state/campaign.ts';
import { send, sendUndoable } from '../state/commands.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { askAgain } from '../state/useRequest.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Avatar } from '../ui/badges.tsx';
import { numbered } from '../ui/numbered.ts';
import { PlanStep } from './PlanStep.tsx';
import { ReplyText } from './ReplyText.tsx';

interface Props {
  reply: DeskReply;
  place: number;
  places: number;
  isNext: boolean;
  onPoint(): void;
  /** Resolves the next reply. It is missing while one is being resolved. */
  onPlay?(): void;
}

export function ReplyCard({ reply, place, places, isNext, onPoint, onPlay }: Props): ReactElement | null {
  const { id, text, steps, played, state } = reply;
  const character = useCampaign((campaign) => campaign.records.character.get(reply.who));
  if (!character) return null;
  const { name, forumName } = character;
  const moveTo = (to: number): void => void send(commandFor(MOVE_REPLY, { reply: String(place), to: String(to) }));

  /** A plan is a writing, so it is saved at once and makes no entry. */
  async function replace(index: number, others: Step[], spans = 1): Promise<void> {
    const plan = planSchema.safeParse([...steps.slice(0, index), ...others, ...steps.slice(index + spans)]);
    if (!plan.success) return showError('A plan cannot be that long.');
    await saveWriting(writingKey('plan', reply), JSON.stringify(plan.data)).catch(showError);
    askAgain();
  }

  const isOpen = ({ line, broken, isWaived }: TriedStep, index: number): boolean =>
    index >= played && !isWaived && (line === null || broken !== undefined);
  const open = steps.filter(isOpen);
  const questions = open.filter(({ line }) => line === null).length;
  const waived = [
    questions > 0 && `passes over ${countOf(questions, 'question')}`,
    open.length > questions && `lets ${countOf(open.length - questions, 'action')} fail`,
  ].filter((text) => text !== false);

  /** The same action straight after it, refused for the same reason, fails with it. */
  async function waive(index: number): Promise<void> {
    const rest = steps.slice(index);
    const end = rest.findIndex(({ line, broken }) => line !== rest[0]?.line || broken !== rest[0]?.broken);
    const alike = rest.slice(0, end < 0 ? undefined : end);
    await replace(
      index,
      alike.map((step) => ({ ...step, isWaived: true })),
      alike.length,
    );
    if (isNext && index === played) for (const _ of alike) if (!(await send(commandFor(RESOLVE, {})))) break;
  }

  async function accept(): Promise<void> {
    if (open.length > 0)
      await replace(
        0,
        steps.map((step, index) => (isOpen(step, index) ? { ...step, editing: undefined, isWaived: true } : step)),
        steps.length,
      );
    if (isNext) onPlay?.();
  }

  return (
    <article
      className={`reply ${state} ${isNext ? 'next' : ''}`}
      aria-label={`Reply of ${name}`}
      onPointerEnter={onPoint}
      onFocus={onPoint}
    >
      <header className="row">
        <Avatar character={character} />
        <b>{name}</b>
        <span className="muted grow clip">{reply.isStanding ? 'Standing orders' : forumName}</span>
        <IconButton
          icon={ArrowUp}
          label="Resolve it earlier"
          isDisabled={place === 1}
          onPress={() => moveTo(place - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label="Resolve it later"
          isDisabled={place === places}
          onPress={() => moveTo(place + 1)}
        />
        <IconButton
          icon={Trash2}
          label="Take it off the desk"
          onPress={() => sendUndoable(commandFor(DELETE_REPLY, { reply: String(place) }))}
        />
      </header>
      <ReplyText text={text} steps={steps} />
      <div>
        <ol>
          {numbered(steps).map(({ key, value }) => (
            <PlanStep
              key={`${key} ${steps.length}`}
              name={name}
              step={value}
              isBehind={state === 'done' || key < played}
              isNext={isNext && key === played}
              onReplace={(others, spans) => replace(key, others, spans)}
              onWaive={() => waive(key)}
              onReword={(words) =>
                ask('reword', { reply: id, before: key, text: words }).then((read) => replace(key, read), showError)
              }
            />
          ))}
        </ol>
        {steps.length === 0 && <p className="muted">It asks for nothing.</p>}
        {state === 'waiting' && (
          <div className="row choices">
            <Button
              look="quiet small"
              icon={Plus}
              onPress={() => replace(steps.length, [{ words: '', line: null, editing: '' }])}
            >
              Add an action
            </Button>
            <small className="muted grow accepting">{waived.length > 0 && `Accepting ${listOf(waived)}.`}</small>
            {(isNext || open.length > 0) && (
              <Button look="small" icon={Check} isDisabled={!onPlay} onPress={accept}>
                {isNext ? 'Accept and play' : 'Accept'}
              </Button>
            )}
          </div>
        )}
      </div>
    </article>
  );
}
