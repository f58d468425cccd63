// Sending commands. Asking for typed dice and offering to force are done here, once, for all of them.

import type { Answer } from '#shared/api/answers.ts';
import type { Outcome, Payloads } from '#shared/api/requests.ts';
import type { Returns } from '#shared/commands/command.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { REDO, SCENE, UNDO } from '#shared/commands/core.ts';
import { ALIGN, SHOW_MAP } from '#shared/commands/maps.ts';
import { plainText } from '#shared/model/events.ts';
import { SOLE } from '#shared/model/records.ts';
import type { DieRequest } from '#shared/views/actions.ts';
import { whileSaving } from './activity.ts';
import { useCampaign } from './campaign.ts';
import { type DiePrompt, useDialogs } from './dialogs.ts';
import { ask, messageOf } from './ipc.ts';
import { visit } from './past.ts';
import { isRepeating } from './repeats.ts';
import { toast, toasts, useAnnouncement } from './toasts.ts';
import { untilUpdate } from './updates.ts';
import { useView } from './view.ts';

export type Failure = Extract<Answer, { ok: false }>;

/** These are meant to be pressed again and again. */
const REPEATABLE: readonly string[] = [UNDO.verb, REDO.verb, ALIGN.verb, SHOW_MAP.verb];

function diceMode(): Command['dice'] {
  const mode = useView.getState().diceMode;
  return mode === 'app' ? undefined : { faces: [], rollRest: false, playersOnly: mode === 'players' };
}

function promptFor(die: DieRequest, typed: number[]): Promise<Parameters<DiePrompt['reply']>[0]> {
  useDialogs.getState().prompt?.reply('cancel');
  return new Promise((reply) => useDialogs.setState({ prompt: { die, typed, reply } }));
}

/** Faces typed ahead for a run of like rolls. They wait while any other die is asked for. */
interface Ahead {
  batch?: string;
  faces: number[];
}

async function nextFace(die: DieRequest, typed: number[], ahead: Ahead): Promise<number | 'roll the rest' | 'cancel'> {
  const waiting = die.batch !== undefined && die.batch === ahead.batch ? ahead.faces.shift() : undefined;
  const reply = waiting === undefined ? await promptFor(die, typed) : [waiting];
  if (typeof reply === 'string') return reply;
  const [face, ...more] = reply;
  if (more.length > 0) Object.assign(ahead, { batch: die.batch, faces: more });
  return face ?? 'cancel';
}

/** Ends in null when the GM cancels at a die, which changes nothing. */
async function finish(request: Promise<Outcome>, ahead: Ahead = { faces: [] }): Promise<Answer | null> {
  const { answer, serial } = await whileSaving(request).catch(
    (error: unknown): Outcome => ({ answer: { ok: false, error: messageOf(error) }, serial: 0 }),
  );
  if (!answer.ok && answer.die && answer.command) {
    const faces = answer.command.dice?.faces ?? [];
    const reply = await nextFace(answer.die, faces, ahead);
    if (reply !== 'cancel') {
      const dice =
        reply === 'roll the rest' ? { faces, rollRest: true } : { faces: [...faces, reply], rollRest: false };
      return finish(ask('run', { ...answer.command, dice: { ...answer.command.dice, ...dice } }), ahead);
    }
    useDialogs.setState({ prompt: null });
    return null;
  }
  useDialogs.setState({ prompt: null });
  await untilUpdate(serial);
  if (!answer.ok && answer.unsaved) useCampaign.setState({ unsaved: answer.error });
  if (answer.ok && answer.effect !== 'none') {
    useCampaign.setState({ unsaved: null });
    useAnnouncement.setState(answer.text, true);
    const loss = useCampaign
      .getState()
      .latest.at(-1)
      ?.events.find(({ kind }) => kind === 'loss');
    if (answer.effect === 'moved') toast({ text: answer.text, tone: 'plain' });
    else if (loss && answer.effect === 'entry')
      toast({ text: plainText(loss.words), tone: 'problem', action: { label: 'Undo', run: undo } });
    else toasts.clear();
  }
  return answer;
}

/** For a form or the console, which shows a failure itself. */
export async function attempt<Data = object>(command: Command & Returns<Data>): Promise<Answer<Data> | null> {
  if (isRepeating() && !REPEATABLE.includes(command.verb)) return null;
  const { history, records } = useCampaign.getState();
  // The past has maps of its own to look at, and choosing one changes nothing.
  if (history.visiting !== null && command.verb === SCENE.verb) {
    await visit(history.visiting, [...records.map.values()].find(({ name }) => name === command.args.map)?.id);
    return null;
  }
  const sent = { dice: diceMode(), map: useCampaign.getState().currentMap ?? undefined, ...command };
  // The main process's handler was checked against the same spec.
  return finish(ask('run', sent)) as Promise<Answer<Data> | null>;
}

export async function attemptLine(line: string): Promise<Answer | null> {
  if (isRepeating()) return null;
  return finish(ask('runLine', { line, dice: diceMode() }));
}

export function forced({ forceable, command }: Failure): Command | undefined {
  return forceable && command ? { ...command, force: true } : undefined;
}

/** Answers whether it was done. If not, a toast says why. */
export async function send(command: Command): Promise<boolean> {
  return isDone(await attempt(command));
}

/** Does what pointing at a cell means for a character, in one trip. Answers whether it meant anything. */
export async function sendClick(click: Omit<Payloads['click'], 'dice'>): Promise<boolean> {
  if (isRepeating()) return true;
  const outcome = await whileSaving(ask('click', { ...click, dice: diceMode() }));
  if (outcome) isDone(await finish(Promise.resolve(outcome)));
  return outcome !== null;
}

function isDone(answer: Answer | null): boolean {
  if (!answer || answer.ok) return answer !== null;
  if (answer.unsaved) return false;
  const anyway = forced(answer);
  toast({
    text: answer.error,
    tone: 'problem',
    action: anyway && { label: 'Do it anyway', run: () => void send(anyway) },
  });
  return false;
}

/** These name no map, because the one on screen may be gone by the time a queued undo is reached. */
export function undo(): void {
  void send({ ...commandFor(UNDO, {}), map: undefined });
}

export function redo(): void {
  void send({ ...commandFor(REDO, {}), map: undefined });
}

/** For what takes something away, in a view where the timeline does not show. */
export async function sendUndoable(command: Command): Promise<void> {
  if (await send(command))
    toast({ text: useAnnouncement.getState(), tone: 'plain', action: { label: 'Undo', run: undo } });
}

/** Asks where, saves, and says so. */
export async function exportTo<Data>(
  what: string,
  extension: Payloads['chooseSaveFile']['extension'],
  commandOf: (path: string) => Command & Returns<Data>,
): Promise<Answer<Data> | null> {
  const name = `${useCampaign.getState().records.campaign.get(SOLE)?.name} ${what.toLowerCase()}`;
  const path = await ask('chooseSaveFile', { name, extension });
  const answer = path ? await attempt(commandOf(path)) : null;
  if (answer) toast(answer.ok ? { text: answer.text, tone: 'plain' } : { text: answer.error, tone: 'problem' });
  return answer;
}
