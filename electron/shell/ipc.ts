// Binds the contract in shared/ipc.ts. Each request's sender and payload are checked before anything is done.

import { type BrowserWindow, clipboard, ipcMain } from 'electron';
import type { z } from 'zod';
import { ASK } from '#shared/channels.ts';
import { type Envelope, type Outcome, type Payloads, REQUESTS, type Replies, type RequestName } from '#shared/ipc.ts';
import { EXTENSIONS } from '#shared/posts.ts';
import { isPlainProblem, Mistake, sentenceFor } from '#shared/problems.ts';
import type { Answer } from '#shared/views.ts';
import { inBackground, toSend } from '../campaign/background.ts';
import { runCommand, runLine } from '../campaign/dispatch.ts';
import { writeExport } from '../campaign/files.ts';
import { addPicture, revisionsOf } from '../campaign/journal.ts';
import { lifelinesOf } from '../campaign/lifelines.ts';
import { deskOf, partsOf, reword } from '../campaign/posts/desk.ts';
import { archivedPost, archiveOf, draftOf, publishPost } from '../campaign/posts/publishing.ts';
import { printoutOf } from '../campaign/printing.ts';
import { deletedOf } from '../campaign/restoring.ts';
import { namesIn } from '../campaign/roster-files.ts';
import { backlinksOf, search } from '../campaign/search.ts';
import { joinParts } from '../formats/post.ts';
import type { Desk, Sitting } from './desk.ts';
import { log } from './log.ts';
import { cancelImport, choosePicture, inspectMap, keepPicture } from './map-files.ts';
import { ORIGIN } from './security.ts';

type Handlers = { [N in RequestName]: (payload: Payloads[N]) => Replies[N] | Promise<Replies[N]> };

const SCHEMAS: { [N in RequestName]: z.ZodType<Payloads[N]> } = REQUESTS;

async function withUpdate(
  { campaign, gm }: Sitting,
  run: (open: Sitting['campaign']) => Promise<Answer>,
): Promise<Outcome> {
  if (gm.isVisiting)
    return {
      answer: { ok: false, error: 'This is the past, and can only be looked at. Go back to now, or rewind to here.' },
    };
  const answer = await run(campaign);
  if (!answer.ok && answer.unsaved) log('A step could not be saved', answer.error);
  // A copy can be saved even when the file can no longer be read.
  return answer.ok
    ? {
        answer,
        update: await gm
          .update()
          .catch((error: unknown) => (answer.effect === 'none' ? undefined : Promise.reject(error))),
      }
    : { answer };
}

function handlersFor(window: BrowserWindow, desk: Desk): Handlers {
  const inTurn = <T>(job: (campaign: Sitting['campaign']) => Promise<T> | T): Promise<T> => {
    const { campaign } = desk.sitting;
    return campaign.inTurn(() => job(campaign));
  };
  let forecasting = new AbortController();
  return {
    welcome: () => desk.welcome(),
    chooseFolder: () => desk.chooseFolder(),
    create: ({ name, ruleSets }) => desk.create(name, ruleSets),
    open: ({ path }) => desk.open(path),
    forget: ({ path }) => desk.forget(path),
    sample: () => desk.sample(),
    backups: () => desk.backups.list(),
    restoreBackup: (place) => desk.restore(place),
    logFault(text) {
      log('A fault in the window', text);
      return null;
    },
    readText: ({ path }) => desk.readText(path),
    chooseSaveFile: ({ name, extension }) => desk.chooseSaveFile(name, extension),
    inspectMap: ({ path }) => inspectMap(desk, path),
    choosePicture: () => choosePicture(desk),
    cancelImport: () => cancelImport(desk),
    keepPicture: (picture) => keepPicture(desk, picture),
    pointAtDoor: ({ door, who }) => desk.sitting.gm.asked.pointAtDoor(door, who),
    playersMap: (map) => desk.sitting.gm.asked.playersMap(map),
    measure: ({ from, to }) => desk.sitting.gm.asked.measure(from, to),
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
    preview: (command) => desk.sitting.gm.asked.preview(command),
    odds: (command) => inBackground('odds', { ...toSend(desk.sitting.gm.situation(command.map)), command }),
    forecast({ hidden }) {
      forecasting.abort();
      forecasting = new AbortController();
      return inBackground(
        'forecast',
        { ...toSend(desk.sitting.gm.situation()), hidden },
        { signal: forecasting.signal, onProgress: (share) => desk.tell({ kind: 'forecasting', share }) },
      );
    },
    cancelForecast() {
      forecasting.abort();
      return null;
    },
    screen: (order) => desk.screen.obey(order),
    rehearse: (command) => desk.sitting.gm.asked.rehearse(command),
    point: ({ who, place, without }) => desk.sitting.gm.asked.point(who, place, without),
    meaning: ({ who, place, without }) => desk.sitting.gm.asked.meaning(who, place, without),
    sheet: ({ who, without }) => desk.sitting.gm.asked.sheet(who, without),
    newSheet: ({ side, fields }) => desk.sitting.gm.asked.newSheet(side, fields),
    cellActions: (place) => desk.sitting.gm.asked.cellActions(place),
    heat: ({ map, who, without }) => desk.sitting.gm.asked.heat(map, who, without),
    panel: (request) => desk.sitting.gm.asked.panel(request),
    catalogue: () => desk.sitting.gm.asked.catalogue(),
    timeline: (request) => desk.sitting.gm.page(request),
    visit: ({ step, map }) => desk.sitting.gm.visit(step, map),
    lifelines: () => inTurn(lifelinesOf),
    deleted: () => inTurn(deletedOf),
    roster: () => desk.sitting.gm.asked.roster(),
    rosterColumns: (text) => desk.sitting.gm.asked.rosterColumns(text),
    async peekCampaign() {
      const path = await desk.chooseFile('Holdout campaigns', ['holdout']);
      return path ? { path, names: await namesIn(desk.sitting.campaign, path) } : null;
    },
    chooseLibraryPack: async () => (await desk.chooseFile('Holdout packs', ['json'])) ?? null,
    writing: (key) => inTurn(({ writings }) => writings.get(key) ?? ''),
    async write({ key, text }) {
      await desk.sitting.campaign.write(key, text).catch((error: unknown) => {
        desk.tell({ kind: 'unsaved', error: sentenceFor(error) });
        throw error;
      });
      return null;
    },
    revisions: (key) => revisionsOf(desk.sitting.campaign, key),
    backlinks: (name) => backlinksOf(desk.sitting.campaign, name),
    search: (text) => search(desk.sitting.campaign, desk.sitting.gm.timeline, text),
    async addPicture({ path: given }) {
      const path = given ?? (await choosePicture(desk));
      return path && addPicture(desk.sitting.campaign, path);
    },
    desk: () => inTurn(deskOf),
    thread: (text) => partsOf(desk.sitting.campaign, text),
    reword: (request) => inTurn((campaign) => reword(campaign, request)),
    draftPost: ({ terms, picture }) => inTurn((campaign) => draftOf(campaign, terms, picture)),
    publishPost: ({ terms, picture }) => inTurn((campaign) => publishPost(campaign, terms, picture)),
    archive: () => inTurn(archiveOf),
    archivedPost: ({ number, format }) => inTurn((campaign) => archivedPost(campaign, number, format)),
    async savePost({ name, format, parts }) {
      const path = await desk.chooseSaveFile(name, EXTENSIONS[format]);
      if (path) writeExport(path, joinParts(parts));
      return path !== null;
    },
    printout: (request) => printoutOf(desk.sitting.campaign, desk.sitting.gm.timeline, request),
    async savePdf({ name, paper }) {
      const path = await desk.chooseSaveFile(name, 'pdf');
      if (path) writeExport(path, await window.webContents.printToPDF({ pageSize: paper, printBackground: true }));
      return path !== null;
    },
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
      if (!isPlainProblem(error)) log(`The request ${String(name).slice(0, 40)} failed`, error);
      envelope = { ok: false, error: sentenceFor(error) };
    }
    return JSON.stringify(envelope);
  });
}
