import type { IpcMainInvokeEvent } from 'electron';
import { SOUND_ENDINGS } from '#shared/commands/sounds.ts';
import { PARTY } from '#shared/model/actors.ts';
import { viewFor } from '../campaign/players/players-view.ts';
import { recapFor } from '../campaign/posts/publishing.ts';
import { effectTrialsOf } from '../campaign/previews/effect-trials.ts';
import { bookOf } from '../campaign/print/book.ts';
import { episodesOf } from '../campaign/recaps/episodes.ts';
import { recapNamed } from '../campaign/recaps/recaps.ts';
import { targetsOf } from '../campaign/store/links.ts';
import { showPicture } from './map-files.ts';
// Binds the contract in shared/api/requests.ts. Each request's sender and payload are checked before anything is done.

import { basename } from 'node:path';
import { type BrowserWindow, clipboard } from 'electron';
import type { z } from 'zod';
import type { Answer } from '#shared/api/answers.ts';
import {
  type Envelope,
  type Outcome,
  type Payloads,
  REQUESTS,
  type Replies,
  type RequestName,
} from '#shared/api/requests.ts';
import { InvalidInput, isUserError, messageFor } from '#shared/errors.ts';
import { EXTENSIONS } from '#shared/views/posts.ts';
import { lifelinesOf } from '../campaign/history/lifelines.ts';
import { deletedOf } from '../campaign/history/restoring.ts';
import type { Client } from '../campaign/host/host.ts';
import { addPicture, revisionsOf } from '../campaign/journal/journal.ts';
import { backlinksOf, search } from '../campaign/journal/search.ts';
import { forecastIn, thoroughOdds } from '../campaign/odds/odds.ts';
import { deskOf, reword } from '../campaign/posts/desk.ts';
import { partsOf } from '../campaign/posts/pasting.ts';
import { archivedPost, archiveOf, draftOf, publishPost } from '../campaign/posts/publishing.ts';
import { printoutOf } from '../campaign/print/printing.ts';
import { namesIn } from '../campaign/roster/roster-files.ts';
import { writeExport } from '../campaign/store/files.ts';
import { joinParts } from '../formats/posts/post.ts';
import type { AppController, OpenCampaign } from './app-controller.ts';
import { log } from './log.ts';
import { choosePicture, inspectMap, keepPicture } from './map-files.ts';
import { ORIGIN } from './security.ts';

type Handlers = { [N in RequestName]: (payload: Payloads[N]) => Replies[N] | Promise<Replies[N]> };

const SCHEMAS: { [N in RequestName]: z.ZodType<Payloads[N]> } = REQUESTS;

async function outcomeOf({ gm, client }: OpenCampaign, send: (client: Client) => Promise<Answer>): Promise<Outcome> {
  const answer: Answer = gm.isVisiting
    ? { ok: false, error: 'This is the past, and can only be looked at. Go back to now, or rewind to here.' }
    : await send(client);
  if (!answer.ok && answer.unsaved) log('A step could not be saved', answer.error);
  return { answer, serial: gm.latestSerial };
}

function handlersFor(window: BrowserWindow, controller: AppController): Handlers {
  const enqueue = <T>(job: (campaign: OpenCampaign['campaign']) => Promise<T> | T): Promise<T> => {
    const { campaign } = controller.active;
    return campaign.enqueue(() => job(campaign));
  };

  return {
    welcome: () => controller.welcome(),
    chooseFolder: () => controller.chooseFolder(),
    create: (options) => controller.create(options),
    open: ({ path }) => controller.open(path),
    forget: ({ path }) => controller.forget(path),
    sample: () => controller.sample(),
    backups: () => controller.backups.list(),
    restoreBackup: (place) => controller.restore(place),
    logFault(text) {
      log('A fault in the window', text);
      return null;
    },
    readText: ({ path }) => controller.readText(path),
    chooseSaveFile: ({ name, extension }) => controller.chooseSaveFile(name, extension),
    inspectMap: ({ path }) => inspectMap(controller, path),
    choosePicture: () => choosePicture(controller),
    chooseSound: async () => (await controller.chooseFile('Sounds', SOUND_ENDINGS)) ?? null,
    cancelJob(which) {
      if (controller.path) controller.active.host.jobs.cancel(which);
      return null;
    },
    showPicture: ({ path }) => showPicture(controller, path),
    keepPicture: (picture) => keepPicture(controller, picture),
    pointAtDoor: ({ door, who }) => controller.active.gm.queries.pointAtDoor(door, who),
    playersMap: (map) => controller.active.gm.queries.playersMap(map),
    log: (request) => controller.active.gm.timeline.log(request),
    playersLog: () =>
      enqueue(async (campaign) => (await viewFor(campaign, PARTY, { entries: 12, hasPage: () => false })).timeline),
    measure: ({ from, to }) => controller.active.gm.queries.measure(from, to),
    async copyText(text) {
      await clipboard.writeText(text);
      return null;
    },
    editText(edit) {
      window.webContents[edit]();
      return null;
    },
    run: (command) => outcomeOf(controller.active, (client) => client.send(command)),
    runLine: ({ line, dice }) => outcomeOf(controller.active, (client) => client.sendLine(line, dice)),
    preview: (command) => controller.active.gm.queries.preview(command),
    odds({ command, topic }) {
      const { host, gm } = controller.active;
      return host.jobs.run({ title: 'Odds', topic }, (options) =>
        thoroughOdds(gm.snapshot(command.map), command, options),
      );
    },
    forecast({ topic, map, ...wanted }) {
      const { host, gm } = controller.active;
      return host.jobs.run({ title: 'Forecast', topic }, (options) => forecastIn(gm.snapshot(map), wanted, options));
    },
    screen: (order) => controller.screen.obey(order),
    phones: (order) =>
      enqueue(async () => {
        const { phones } = controller.active.host;
        const text = await phones.obey(order);
        return { text, status: phones.status };
      }),
    dryRun: (command) => controller.active.gm.queries.dryRun(command),
    point: (pointing) => controller.active.gm.queries.point(pointing),
    effectTrials: (command) => effectTrialsOf(controller.active.gm.snapshot(), command),
    async click({ who, place, without, dice, mod }) {
      const command = await enqueue(() => controller.active.gm.queries.meaning(who, place, without));
      return command && outcomeOf(controller.active, (client) => client.send({ dice, mod, ...command }));
    },
    sheet: ({ who, without }) => controller.active.gm.queries.sheet(who, without),
    newSheet: ({ side, fields }) => controller.active.gm.queries.newSheet(side, fields),
    cellActions: (place) => controller.active.gm.queries.cellActions(place),
    heat: ({ map, who, without }) => controller.active.gm.queries.heat(map, who, without),
    panel: (request) => controller.active.gm.queries.panel(request),
    catalogue: () => controller.active.gm.queries.catalogue(),
    timeline: (request) => controller.active.gm.page(request),
    async visit({ step, map }) {
      const update = await controller.active.gm.visit(step, map);
      controller.tell({ kind: 'update', update });
      return update.serial;
    },
    lifelines: () => enqueue(lifelinesOf),
    deleted: () => enqueue(deletedOf),
    roster: () => controller.active.gm.queries.roster(),
    rosterColumns: (text) => controller.active.gm.queries.rosterColumns(text),
    async peekCampaign() {
      const path = await controller.chooseFile('Holdout campaigns', ['holdout']);
      return path ? { path, names: await namesIn(controller.active.campaign, path) } : null;
    },
    chooseLibraryPack: async () => (await controller.chooseFile('Holdout packs', ['json'])) ?? null,
    writing: (key) => enqueue(({ writings }) => writings.get(key) ?? ''),
    async write({ key, text }) {
      await controller.active.campaign.write(key, text).catch((error: unknown) => {
        controller.tell({ kind: 'unsaved', error: messageFor(error) });
        throw error;
      });
      return null;
    },
    revisions: (key) => revisionsOf(controller.active.campaign, key),
    backlinks: (name) => backlinksOf(controller.active.campaign, name),
    search: (text) => enqueue((campaign) => search(campaign, text)),
    links: (names) => targetsOf(controller.active.campaign, names),
    episodes: () => enqueue(episodesOf),
    recap: (key) => enqueue((campaign) => recapNamed(campaign, key, 'gm')),
    supplies: () => controller.active.gm.queries.supplies(),
    book: () => enqueue(bookOf),
    pickFolder: () => controller.pickFolder(),
    async addPicture({ path: given }) {
      const path = given ?? (await choosePicture(controller));
      const { host, campaign } = controller.active;
      return (
        path &&
        host.jobs.run({ title: `Importing ${basename(path)}` }, (options) => addPicture(campaign, path, options))
      );
    },
    desk: () => enqueue(deskOf),
    thread: ({ text, choices }) => partsOf(controller.active.campaign, text, choices),
    reword: (request) => enqueue((campaign) => reword(campaign, request)),
    draftPost: ({ terms, picture }) => enqueue((campaign) => draftOf(campaign, terms, picture)),
    publishPost: ({ terms, picture }) => enqueue((campaign) => publishPost(campaign, terms, picture)),
    archive: () => enqueue(archiveOf),
    writeRecap: (recap) => recapFor(controller.active.campaign, recap),
    archivedPost: ({ number, format }) => enqueue((campaign) => archivedPost(campaign, number, format)),
    async savePost({ name, format, parts }) {
      const path = await controller.chooseSaveFile(name, EXTENSIONS[format]);
      if (path) writeExport(path, joinParts(parts));
      return path !== null;
    },
    printout: (request) => printoutOf(controller.active.campaign, controller.active.gm.timeline, request),
    async savePdf({ name, paper }) {
      const path = await controller.chooseSaveFile(name, 'pdf');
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
  if (!checked.success) throw new InvalidInput('That request is too large or not well formed.');
  return handlers[name](checked.data);
}

export type Answerer = (event: IpcMainInvokeEvent, name: unknown, payload: unknown) => Promise<string>;

export function answererFor(window: BrowserWindow, controller: AppController): Answerer {
  const handlers = handlersFor(window, controller);
  return async ({ senderFrame }, name, payload) => {
    let envelope: Envelope<unknown>;
    try {
      const isOurs = senderFrame === window.webContents.mainFrame && senderFrame.url.startsWith(`${ORIGIN}/`);
      if (!isOurs || !isRequestName(name)) throw new InvalidInput('That request is not allowed.');
      envelope = { ok: true, value: await handle(handlers, name, payload) };
    } catch (error) {
      if (!isUserError(error)) log(`The request ${String(name).slice(0, 40)} failed`, error);
      envelope = { ok: false, error: messageFor(error) };
    }
    return JSON.stringify(envelope);
  };
}
