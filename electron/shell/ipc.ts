// Binds the contract in shared/ipc.ts. Each request's sender and payload are checked before anything is done.
import { type BrowserWindow, clipboard, ipcMain } from 'electron';
import type { z } from 'zod';
import { ASK } from '#shared/channels.ts';
import { type Envelope, type Outcome, type Payloads, REQUESTS, type Replies, type RequestName } from '#shared/ipc.ts';
import { isPlainProblem, Mistake, sentenceFor } from '#shared/problems.ts';
import type { Answer } from '#shared/views.ts';
import { runCommand, runLine } from '../campaign/dispatch.ts';
import type { Desk, Sitting } from './desk.ts';
import { cancelImport, choosePicture, inspectMap, keepPicture } from './map-files.ts';
import { ORIGIN } from './security.ts';

type Handlers = { [N in RequestName]: (payload: Payloads[N]) => Replies[N] | Promise<Replies[N]> };

const SCHEMAS: { [N in RequestName]: z.ZodType<Payloads[N]> } = REQUESTS;

async function withUpdate(
  { campaign, gm }: Sitting,
  run: (open: Sitting['campaign']) => Promise<Answer>,
): Promise<Outcome> {
  const answer = await run(campaign);
  return answer.ok ? { answer, update: await gm.update() } : { answer };
}

function handlersFor(window: BrowserWindow, desk: Desk): Handlers {
  return {
    welcome: () => desk.welcome(),
    chooseFolder: () => desk.chooseFolder(),
    create: ({ name, ruleSets }) => desk.create(name, ruleSets),
    open: ({ path }) => desk.open(path),
    forget: ({ path }) => desk.forget(path),
    readText: ({ path }) => desk.readText(path),
    chooseSaveFile: ({ name, extension }) => desk.chooseSaveFile(name, extension),
    inspectMap: ({ path }) => inspectMap(desk, path),
    choosePicture: () => choosePicture(desk),
    cancelImport: () => cancelImport(desk),
    keepPicture: (picture) => keepPicture(desk, picture),
    pointAtDoor: ({ door, who }) => desk.sitting.gm.pointAtDoor(door, who),
    playersMap: (map) => desk.sitting.gm.playersMap(map),
    measure: ({ from, to }) => desk.sitting.gm.measure(from, to),
    async copyText(text) {
      await clipboard.writeText(text);
      return null;
    },
    editText(edit) {
      window.webContents[edit]();
      return null;
    },
    run: (command) => withUpdate(desk.sitting, (campaign) => runCommand(campaign, command)),
    runLine: ({ line, dice }) => withUpdate(desk.sitting, (campaign) => runLine(campaign, line, dice)),
    preview: (command) => desk.sitting.gm.preview(command),
    rehearse: (command) => desk.sitting.gm.rehearse(command),
    point: ({ who, place, without }) => desk.sitting.gm.point(who, place, without),
    sheet: ({ who, without }) => desk.sitting.gm.sheet(who, without),
    newSheet: ({ side, fields }) => desk.sitting.gm.newSheet(side, fields),
    cellActions: (place) => desk.sitting.gm.cellActions(place),
    heat: ({ map, who, without }) => desk.sitting.gm.heat(map, who, without),
    panel: (request) => desk.sitting.gm.panel(request),
    catalogue: () => desk.sitting.gm.catalogue(),
    timeline: ({ firstStep, count }) => desk.sitting.gm.timeline(firstStep, count),
  };
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === 'string' && Object.hasOwn(REQUESTS, name);
}

function handle<N extends RequestName>(
  handlers: Handlers,
  name: N,
  payload: unknown,
): Replies[N] | Promise<Replies[N]> {
  const checked = SCHEMAS[name].safeParse(payload);
  if (!checked.success) throw new Mistake('That request is too large or not well formed.');
  return handlers[name](checked.data);
}

export function bindRequests(window: BrowserWindow, desk: Desk): void {
  const handlers = handlersFor(window, desk);
  ipcMain.handle(ASK, async ({ senderFrame }, name: unknown, payload: unknown) => {
    let envelope: Envelope<unknown>;
    try {
      const isOurs = senderFrame === window.webContents.mainFrame && senderFrame.url.startsWith(`${ORIGIN}/`);
      if (!isOurs || !isRequestName(name)) throw new Mistake('That request is not allowed.');
      envelope = { ok: true, value: await handle(handlers, name, payload) };
    } catch (error) {
      if (!isPlainProblem(error)) console.error(error);
      envelope = { ok: false, error: sentenceFor(error) };
    }
    return JSON.stringify(envelope);
  });
}
