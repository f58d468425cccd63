// Sending commands. Asking for typed dice and offering to force are done here, once, for all of them.

import type { Answer } from '#shared/api/answers.ts';
import type { Outcome, Payloads } from '#shared/api/requests.ts';
import type { Returns } from '#shared/commands/command.ts';
import { type Command, commandFor, GMS_CALL } from '#shared/commands/command.ts';
import { REDO, SCENE, UNDO } from '#shared/commands/core.ts';
import { ALIGN, SHOW_MAP } from '#shared/commands/maps.ts';
import { TICK } from '#shared/commands/plot.ts';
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
const REPEATABLE: readonly string[] = [UNDO.verb, REDO.verb, ALIGN.verb, SHOW_MAP.verb, TICK.verb];

function diceMode(): Command['dice'] {
  const mode = useView.getState().diceMode;
  return mode === 'app' ? undefined : { faces: [], rollRest: false, playersOnly: mode === 'players', neededOnly: true };
}

export function oneOff(modifier: number): Command['mod'] {
  return modifier === 0 ? undefined : { value: modifier, ifRolled: true };
}

/** It goes with whatever someone does, and not with a whole side's turn or the GM's own edits. */
export function withModifier(command: Command, modifier: number): Command {
  const isSomeones = command.args.who ?? command.ids?.who ?? command.fields;
  return modifier !== 0 && isSomeones ? { ...command, mod: oneOff(modifier) } : command;
}

function noteModifierUsed(): void {
  const rolls =
    useCampaign
      .getState()
      .latest.at(-1)
      ?.events.flatMap((event) => event.rolls ?? []) ?? [];
  const parts = rolls.flatMap(({ modifiers = [], target }) => [...modifiers, ...(target?.parts ?? [])]);
  if (useView.getState().modifier !== 0 && parts.some(({ label }) => label === GMS_CALL))
    useView.setState({ modifier: 0 });
}

/** Faces that were typed ahead, by the kind of die that they are for. They wait while any other is asked for. */
type Ahead = Map<string, number[]>;

function kindOf({ batch, by, label, sides }: DieRequest): string {
  return batch ?? `${by} ${label} ${sides}`;
}

async function nextFace(
  die: DieRequest,
  coming: DieRequest[] = [],
  typed: number[],
  ahead: Ahead,
): Promise<number | 'roll the rest' | 'cancel'> {
  if (!ahead.get(kindOf(die))?.length) {
    const held = new Map([...ahead].map(([kind, faces]) => [kind, [...faces]]));
    const lacking = coming.filter((one) => held.get(kindOf(one))?.pop() === undefined);
    const dice = lacking.length > 1 ? lacking : undefined;
    useDialogs.getState().prompt?.reply('cancel');
    const reply = await new Promise<Parameters<DiePrompt['reply']>[0]>((done) =>
      useDialogs.setState({ prompt: { die, dice, typed, reply: done } }),
    );
    if (typeof reply === 'string') return reply;
    for (const [index, face] of reply.entries()) {
      const kind = kindOf(dice?.[index] ?? die);
      ahead.set(kind, [...(ahead.get(kind) ?? []), face]);
    }
  }
  return ahead.get(kindOf(die))?.shift() ?? 'cancel';
}

/** Ends in null when the GM cancels at a die, which changes nothing. */
async function finish(request: Promise<Outcome>, ahead: Ahead = new Map()): Promise<Answer | null> {
  const { answer, serial } = await whileSaving(request).catch(
    (error: unknown): Outcome => ({ answer: { ok: false, error: messageOf(error) }, serial: 0 }),
  );
  if (!answer.ok && answer.die && answer.command) {
    const faces = answer.command.dice?.faces ?? [];
    const reply = await nextFace(answer.die, answer.dice, faces, ahead);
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
    if (answer.effect === 'entry') noteModifierUsed();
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
  const sent = {
    dice: diceMode(),
    map: useCampaign.getState().currentMap ?? undefined,
    ...withModifier(command, useView.getState().modifier),
  };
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
  const outcome = await whileSaving(
    ask('click', { ...click, dice: diceMode(), mod: oneOff(useView.getState().modifier) }),
  );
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
