// One open campaign, and all who are connected to it. Each sends what its actor may send, and is pushed its own view.

import type { Answer, JobStatus } from '#shared/api/answers.ts';
import type { Update } from '#shared/api/updates.ts';
import type { Command } from '#shared/commands/command.ts';
import { isUserError } from '#shared/errors.ts';
import type { Actor, Viewer } from '#shared/model/actors.ts';
import { GM } from '#shared/model/actors.ts';
import type { PlayersView } from '#shared/views/players-view.ts';
import { usualDataFolder } from '../../storage/backups.ts';
import { RunningJobs } from '../jobs/running-jobs.ts';
import { claimRightOfWay } from '../jobs/worker-client.ts';
import type { PhonesOptions } from '../phones/phones.ts';
import { Phones } from '../phones/phones.ts';
import type { ViewOptions } from '../players/players-view.ts';
import { viewFor } from '../players/players-view.ts';
import type { Campaign } from '../store/campaign.ts';
import { runCommand, runLine } from './dispatch.ts';

/** Typing is shown to the other clients once it has paused for so many milliseconds. */
const TYPING_PAUSE = 250;

export interface Client {
  /** By the time that one is answered, this client has been pushed what it changed. */
  send(command: Command): Promise<Answer>;
  sendLine(line: string, dice?: Command['dice']): Promise<Answer>;
  /** Pushes its view, if that has changed. */
  refresh(): Promise<void>;
  disconnect(): void;
}

export class Host {
  readonly campaign: Campaign;
  readonly jobs: RunningJobs;
  readonly phones: Phones;
  private readonly clients = new Set<Client>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    campaign: Campaign,
    onJobs?: (jobs: JobStatus[]) => void,
    phones: PhonesOptions = { dataFolder: usualDataFolder() },
  ) {
    this.phones = new Phones(campaign, phones);
    this.campaign = campaign;
    this.jobs = new RunningJobs(onJobs);
    campaign.onSaved(({ isTyping }) => {
      clearTimeout(this.timer);
      // Whoever sent the command is pushed first, by their own `send`.
      this.timer = setTimeout(() => this.refreshAll(), isTyping ? TYPING_PAUSE : 0);
    });
  }

  /** With no `view` it is only answered, as the command line is. */
  connectGm(view?: { take(): Promise<Update | undefined>; push(update: Update): void }): Client {
    return this.connect(GM, async () => {
      const update = await view?.take();
      if (update) view?.push(update);
    });
  }

  /** Nothing is pushed twice, so a secret step cannot even be told by its timing. */
  connectViewer(viewer: Viewer, push: (view: PlayersView) => void, options?: () => ViewOptions): Client {
    let pushed = '';
    return this.connect(viewer, async () => {
      const view = await viewFor(this.campaign, viewer, options?.());
      const json = JSON.stringify(view);
      if (json !== pushed) push(view);
      pushed = json;
    });
  }

  /** Long work is cancelled, and not waited for. Ends once everything that was asked for has been saved. */
  stop(): Promise<void> {
    this.clients.clear();
    clearTimeout(this.timer);
    this.jobs.cancel();
    return this.campaign.enqueue(() => {
      this.jobs.cancel();
      this.phones.off();
    });
  }

  private connect(actor: Actor, pushView: () => Promise<void>): Client {
    const [{ campaign }, sender] = [this, { actor, jobs: this.jobs }];
    const answered = async (pending: Promise<Answer>): Promise<Answer> => {
      claimRightOfWay();
      const answer = await pending;
      if (answer.ok) await client.refresh();
      return answer;
    };
    const client: Client = {
      send: (command) => answered(runCommand(campaign, command, sender)),
      sendLine: (line, dice) => answered(runLine(campaign, line, dice, sender)),
      refresh: () =>
        campaign
          .enqueue(() => (this.clients.has(client) ? pushView() : undefined))
          // A file that can no longer be read says so at the next command.
          .catch((error: unknown) => (isUserError(error) ? undefined : campaign.onInternalError(error))),
      disconnect: () => void this.clients.delete(client),
    };
    this.clients.add(client);
    return client;
  }

  private refreshAll(): void {
    for (const client of this.clients) void client.refresh();
  }
}
