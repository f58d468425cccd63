// It watches the pace of the game and offers the GM one turn of events. It never plays one itself.

import { atOnce } from '#engine/actions.ts';
import { rule } from '#engine/arguments.ts';
import type { Game, RuleContext } from '#engine/context.ts';
import { campaignOf, sceneOf } from '#engine/in-force.ts';
import type { AvailablePrompt, RuleSet } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { commandFor, spec } from '#shared/commands/command.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Goods } from '#shared/model/kinds/fields.ts';
import type { RollTable } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import type { Moment } from '#world/characters/hooks.ts';
import { addAll, describeGoods, isEmpty } from '#world/characters/packs.ts';
import { foretold, MOOD } from './blocks.ts';
import { RULINGS } from './rulings.ts';

const MAULING = 3;

const DIRECTOR = spec({
  verb: 'suggestion',
  summary: "Take the director's suggestion into the story, ask for another, or let it go",
  params: { answer: { type: 'choice', label: 'Answer', choices: ['take', 'another', 'dismiss'] } },
});

function table(id: string, name: string, rows: [text: string, goods?: Goods][]): RollTable {
  return { id, name, rows: rows.map(([text, goods = {}]) => ({ text, goods })) };
}

export const DIRECTOR_TABLES = [
  table('complications', 'Complications', [
    ['A car alarm starts up two streets away, and does not stop.'],
    ['Someone has been through the packs in the night, and has been careful about it.'],
    ['A stranger is calling for help from an upstairs window, very loudly.'],
    ['There is smoke on the wind, and it is getting thicker.'],
    ['A dog has attached itself to the party. It barks.'],
    ['Fresh paint on a wall: THIS SIDE IS OURS.'],
    ['The water tastes wrong today.'],
    ['Rain sets in, hard enough to hide the sound of footsteps.'],
    ['A radio crackles with a voice that one of the party knows.'],
    ['The church bell rings once. Nobody living is up there.'],
  ]),
  table('respites', 'Respites', [
    ['A door that nobody has tried opens on a full larder.', { food: 2, water: 2 }],
    ['Fireworks go off across town, and every dead head turns toward them.'],
    ['An ambulance lies on its side, with its back doors still shut.', { medkit: 1 }],
    ['A clear, cold night, in which nothing at all happens.'],
    ['A note on a gatepost: "Took half, left half. Good luck."', { ammo: 4 }],
    ['An old woman on a roof lowers a basket, and will not give her name.', { food: 1, cloth: 2 }],
  ]),
];

function suggestionOf(game: Game): { isRespite: boolean; row: RollTable['rows'][number] } | undefined {
  const [{ quiet, harm, passed }, patience] = [MOOD.of(game.peek('campaign', SOLE)), RULINGS.quiet.of(game)];
  const isRespite = harm >= MAULING;
  // A respite waits until the fight has been over for a turn.
  if (patience === 0 || quiet < (isRespite ? 1 : patience)) return undefined;
  const rows = game.peek('table', isRespite ? 'respites' : 'complications')?.rows ?? [];
  const row = rows[(foretold(game, 1000) + passed) % rows.length];
  return row && { isRespite, row };
}

export const answerDirector = rule(DIRECTOR, (context, { answer }) => {
  const { row } = suggestionOf(context) ?? {};
  if (!row) throw new InvalidInput('The director has nothing to suggest just now.');
  const mood = MOOD.edit(campaignOf(context));
  Object.assign(mood, { passed: mood.passed + 1 }, answer !== 'another' && { quiet: 0, harm: 0 });
  if (answer !== 'take') return context.tell('secret', 'schedule', say`Passed over: ${row.text}`);
  addAll(campaignOf(context).stash, row.goods);
  context.tell(
    'players',
    'story',
    say`${row.text}${isEmpty(row.goods) ? '' : ` Into the stash: ${describeGoods(context, row.goods)}`}`,
  );
});

export function directorPrompts(game: Game): AvailablePrompt[] {
  const found = suggestionOf(game);
  if (!found) return [];
  const answers = { take: 'Use it', another: 'Another', dismiss: 'Not now' } as const;
  return [
    {
      text: `${found.isRespite ? 'A respite?' : 'It has been quiet.'} ${found.row.text}`,
      secret: true,
      actions: Object.entries(answers).map(([answer, label]) => atOnce(label, '', commandFor(DIRECTOR, { answer }))),
    },
  ];
}

export function noteTrouble(context: RuleContext, { when, self }: Moment): void {
  if (self.side !== 'player' || !['hit', 'hurt', 'death'].includes(when)) return;
  const mood = MOOD.edit(campaignOf(context));
  Object.assign(mood, { quiet: 0, harm: mood.harm + (when === 'death' ? MAULING : Number(when === 'hurt')) });
}

export function noteTurn(context: RuleContext, { tactics }: RuleSet): void {
  const map = sceneOf(context);
  if (map && tactics.threat(context, map)) return;
  const mood = MOOD.edit(campaignOf(context));
  // Scratches that are days apart do not add up to a mauling.
  if (mood.quiet > 0 && mood.harm < MAULING) mood.harm = 0;
  mood.quiet += 1;
}
