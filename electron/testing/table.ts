// A real campaign file, played through console lines.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { sortedRecords } from '#shared/model/state.ts';
import { runLine } from '../campaign/host/dispatch.ts';
import { Campaign } from '../campaign/store/campaign.ts';
import { createCampaign } from '../campaign/store/create.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holdout-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export class Table {
  folder = scratchFolder();
  path = join(this.folder, 'game.holdout');
  campaign;
  registry;

  async reopen() {
    await this.campaign?.close();
    this.campaign = await Campaign.open(this.path, this.registry);
    this.campaign.onInternalError = (error) => {
      throw error;
    };
  }

  answer(line) {
    return runLine(this.campaign, line);
  }

  /** Plays lines that must all succeed, and gives the last one's data. */
  async play(script) {
    let answer = null;
    for (const line of script.split('\n').filter((one) => one.trim())) {
      answer = await this.answer(line);
      expect(answer.error, line).toBeUndefined();
    }
    return answer?.data;
  }

  async text(line) {
    const answer = await this.answer(line);
    expect(answer.error, line).toBeUndefined();
    return answer.text;
  }

  async outcome(line) {
    return (await this.play(line)).outcome;
  }

  sheet(name) {
    return this.play(`sheet "${name}"`);
  }

  state() {
    return sortedRecords(this.campaign.state);
  }

  /** A line against the rules: it changes nothing, and could be forced. */
  refused(line, reason) {
    return this.fails(line, reason, true);
  }

  /** A line that makes no sense: it changes nothing, and cannot be forced. */
  invalid(line, reason) {
    return this.fails(line, reason, false);
  }

  async fails(line, reason, forceable) {
    const before = [this.state(), this.campaign.position];
    const answer = await this.answer(line);
    expect(answer.error, line).toMatch(reason);
    expect(answer.forceable ?? false, line).toBe(forceable);
    expect([this.state(), this.campaign.position]).toEqual(before);
  }
}

export async function newTable(ruleSets, script = '', { seed = 1, registry = undefined } = {}) {
  const table = new Table();
  table.registry = registry;
  await createCampaign(table.path, { name: 'Test', ruleSets: ruleSets.split(','), seed }, registry);
  await table.reopen();
  onTestFinished(() => table.campaign.close());
  await table.play(script);
  return table;
}
