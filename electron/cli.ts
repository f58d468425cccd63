// The command line: new, do and check. It opens no window, and standard output holds only its answers.

import { basename, extname } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { InvalidInput, messageFor } from '#shared/errors.ts';
import { LONGEST_NAME } from '#shared/model/kinds/fields.ts';
import { countOf, quoted } from '#shared/words.ts';
import { BackupStore, usualDataFolder, withMigrationBackup } from './campaign/backups/auto-backup.ts';
import { checkCampaign } from './campaign/backups/check.ts';
import { Host } from './campaign/host/host.ts';
import { REGISTRY } from './campaign/registry/registry.ts';
import { Campaign } from './campaign/store/campaign.ts';
import { createCampaign } from './campaign/store/create.ts';
import { isBlankLine } from './formats/console.ts';

const USAGE = `Usage:
  holdout-cli new FILE --rules ${REGISTRY.ruleSets.map(({ id }) => id).join(',')} [--seed N] [--name NAME]
  holdout-cli do FILE [--json]     runs console lines from standard input; try "help"
  holdout-cli check FILE           verifies a campaign without changing it`;

const OPTIONS = {
  rules: { type: 'string' },
  seed: { type: 'string' },
  name: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Options = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

class WrongCall extends Error {}

async function create(file: string, { rules, seed, name }: Options): Promise<number> {
  if (!rules) throw new WrongCall('Say which rule sets the campaign plays, with --rules.');
  if (seed !== undefined && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32))
    throw new WrongCall('The seed must be a whole number from 0 to 4294967295.');
  const options = {
    name: name ?? basename(file, extname(file)).slice(0, LONGEST_NAME),
    ruleSets: rules.split(','),
    seed: seed ? Number(seed) : undefined,
  };
  await createCampaign(file, options).catch((error: unknown) => {
    throw error instanceof InvalidInput ? new WrongCall(error.message) : error;
  });
  console.log(`Created ${file}.`);
  return 0;
}

async function play(file: string, { json }: Options): Promise<number> {
  const campaign = await Campaign.open(file, REGISTRY, withMigrationBackup(new BackupStore(usualDataFolder())));
  const host = new Host(campaign);
  const client = host.connectGm();
  let status = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    if (isBlankLine(line)) continue;
    const answer = await client.sendLine(line);
    if (!answer.ok) status = 1;
    if (json)
      console.log(
        JSON.stringify(
          answer.ok ? { ok: true, text: answer.text, data: answer.data } : { ok: false, error: answer.error },
        ),
      );
    else if (answer.ok) console.log(answer.text);
    else {
      console.error(answer.forceable ? `${answer.error} Add force to do it anyway.` : answer.error);
      break;
    }
  }
  process.stdin.destroy();
  await host.stop();
  await campaign.close();
  return status;
}

async function check(file: string): Promise<number> {
  const { entries, characters, maps } = await checkCampaign(file);
  console.log(
    `${basename(file)} is sound: ${countOf(entries, 'entry', 'entries')}, ${countOf(characters, 'character')}, ${countOf(maps, 'map')}.`,
  );
  return 0;
}

const CALLS = [
  { name: 'new', options: ['rules', 'seed', 'name'], run: create },
  { name: 'do', options: ['json'], run: play },
  { name: 'check', options: [], run: check },
];

function readCall(): { values: Options; positionals: string[] } {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new WrongCall(`${error instanceof Error ? error.message.split('. ')[0] : error}.`);
  }
}

async function main(): Promise<number> {
  const { values, positionals } = readCall();
  const [name = '', file, extra] = positionals;
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const call = CALLS.find((one) => one.name === name);
  if (!call) throw new WrongCall(name ? `There is no call ${quoted(name)}.` : 'Say what to do.');
  if (!file || extra !== undefined) throw new WrongCall(`${name} takes one campaign file.`);
  const stray = Object.keys(values).find((option) => !call.options.some((known) => known === option));
  if (stray) throw new WrongCall(`${name} does not take --${stray}.`);
  return call.run(file, values);
}

// A reader that has gone away, as after `| head`, is no fault: every answer so far is saved.
process.stdout.on('error', () => process.exit(1));

process.exitCode = await main().catch((error: unknown) => {
  console.error(error instanceof WrongCall ? `${error.message}\n${USAGE}` : messageFor(error));
  return error instanceof WrongCall ? 2 : 1;
});
