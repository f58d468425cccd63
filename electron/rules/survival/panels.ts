// The Party view's screens: rations, and who may treat whom.

import type { Game } from '#engine/context.ts';
import { campaignOf, recordOf } from '#engine/in-force.ts';
import type { PanelMaker } from '#engine/module.ts';
import { type Command, commandFor } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import { button, characterCell, type PanelCell, type PanelTable, textCell } from '#shared/views/panels.ts';
import { capitalised, countOf, listOf } from '#shared/words.ts';
import { figures, isBeside } from '#world/board/board.ts';
import { isSurvivor, partyOf } from '#world/characters/characters.ts';
import type { Meal } from '#world/characters/hooks.ts';
import { MEDKIT } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { MEALS } from '#world/gear/meals.ts';
import { BODY, HELPLESS_AT, isMedical, PLANS, penaltyOf, wantPenalty } from './body.ts';
import { loadOf } from './gear.ts';
import { dinersOf, FEED, hasHadToday, portionOf, SHARES } from './rations.ts';
import { RULINGS } from './rulings.ts';
import { medkitHolder, REVIVE, TREAT, TREATMENT_ROUNDS } from './treatment.ts';

const FURTHEST_FORECAST = 400;

/** The midnights until this want next lowers their rolls, if nothing changes. */
function daysToSuffer(game: Game, character: Character, meal: Meal): number | undefined {
  const { counter, ration } = meal;
  let [held, missed, halved] = [
    supplyIn(game, character.pack, ration),
    character[counter],
    BODY.of(character)[counter].halved,
  ];
  const severity = (): number =>
    -wantPenalty(counter, missed) + Number(counter === 'thirst' && Math.ceil(missed) >= HELPLESS_AT);
  for (let day = hasHadToday(game, character, meal) ? 2 : 1; day <= FURTHEST_FORECAST; day++) {
    const [portion, before] = [portionOf(character, held), severity()];
    held -= portion;
    const recovering: boolean = halved && missed > 0;
    missed = portion < 1 ? missed + 1 - portion : recovering ? missed : 0;
    halved = portion === 0.5 || (recovering && portion === 0);
    if (severity() > before) return day;
  }
  return undefined;
}

function supplyCell(game: Game, character: Character, meal: Meal): PanelCell {
  const { rations, parked } = BODY.of(character);
  const [held, missed] = [supplyIn(game, character.pack, meal.ration), character[meal.counter]];
  const days = parked || rations === 'none' ? `${held} carried` : countOf(Math.floor(held / SHARES[rations]), 'day');
  // An absence settles the day too, with nothing eaten.
  const settled = missed > 0 ? 'counted today' : 'had today';
  const notes = [missed > 0 && `${meal.counter} ${missed}`, hasHadToday(game, character, meal) && settled];
  return textCell(
    held === 0 ? 'None' : days,
    !parked && (held === 0 || missed > 0) ? 'warning' : 'plain',
    capitalised(notes.filter(Boolean).join(', ')),
  );
}

function planCell(character: Character): PanelCell {
  const { rations, parked } = BODY.of(character);
  const choose = (...fields: [string, string][]): Command => commandFor(SET, { who: character.name }, fields);
  const unpark: [string, string][] = parked ? [['parked', 'off']] : [];
  return {
    kind: 'switch',
    label: `${character.name}'s rations`,
    chosen: parked ? 'parked' : rations,
    options: [
      ...PLANS.map((plan) => ({ label: plan, command: choose(['rations', plan], ...unpark) })),
      { label: 'parked', command: choose(['parked', 'on']) },
    ],
  };
}

function troubleOf(game: Game, character: Character): { days: number; text: string } | undefined {
  const troubles = BODY.of(character).parked
    ? []
    : MEALS.flatMap((meal) => {
        const days = daysToSuffer(game, character, meal);
        return days === undefined
          ? []
          : [{ days, text: `${meal.counter} ${days === 1 ? 'tonight' : `in ${days} days`}` }];
      });
  return troubles.sort((a, b) => a.days - b.days)[0];
}

export const rationsPanel: PanelMaker = (game) => {
  if (!RULINGS.rations.of(game)) return undefined;
  const party = partyOf(game).map((character) => ({ character, trouble: troubleOf(game, character) }));
  const soonest = Math.min(...party.flatMap(({ trouble }) => trouble?.days ?? []));
  const next = party.filter(({ trouble }) => trouble?.days === soonest);
  const diners = dinersOf(game);
  const daily = diners.reduce((sum, diner) => sum + SHARES[BODY.of(diner).rations], 0);
  const stocks = MEALS.map(({ ration }) => {
    const held = diners.reduce(
      (sum, { pack }) => sum + supplyIn(game, pack, ration),
      supplyIn(game, campaignOf(game).stash, ration),
    );
    return `${held} ${recordOf(game, 'item', ration).name}${daily > 0 ? ` (${countOf(Math.floor(held / daily), 'day')})` : ''}`;
  });
  const piles = game.all(
    'site',
    ({ at, lying }) =>
      MEALS.some(({ ration }) => supplyIn(game, lying, ration) >= 1) &&
      diners.some((diner) => isBeside(game, diner.at, at)),
  );
  const rows = party.map(({ character, trouble }): PanelCell[] => {
    const { used, slots } = loadOf(game, character);
    return [
      characterCell(character),
      planCell(character),
      ...MEALS.map((meal) => supplyCell(game, character, meal)),
      textCell(capitalised(trouble?.text ?? '–'), trouble && trouble.days <= 2 ? 'warning' : 'plain'),
      { kind: 'total', label: 'Penalty', total: penaltyOf(game, character) },
      textCell(`${used} of ${slots}`, used > slots ? 'warning' : 'plain'),
    ];
  });
  const suffering =
    next.length > 0
      ? ` Next to suffer: ${listOf(next.map(({ character }) => character.name))}, from ${next[0]?.trouble?.text}.`
      : '';
  return {
    title: 'Rations',
    note: `Between them: ${listOf(stocks)}.${suffering}`,
    tables: [{ columns: ['Survivor', 'Plan', 'Food left', 'Water left', 'Next penalty', 'Penalty', 'Slots'], rows }],
    buttons: [
      button('Feed everyone', commandFor(FEED, {}), {
        note: 'One Food and one Water each, from the stash first, and then from all their packs',
      }),
      ...piles.map(({ at }) =>
        button(`Feed from the pile at ${cellName(at)}`, { ...commandFor(FEED, { from: cellName(at) }), map: at.map }),
      ),
    ],
  };
};

/** With no Medkit between them, a medic is offered makeshift supplies. Whether there are any is for the GM to say. */
export function treatmentBy(game: Game, healer: Character, patient: Character): { label: string; command: Command } {
  const args = { who: healer.name, patient: patient.name };
  if (BODY.of(patient).injuries === 0) return { label: `Examine ${patient.name}`, command: commandFor(TREAT, args) };
  const isMakeshift = isMedical(healer) && !medkitHolder(game, healer, patient);
  return {
    label: `Treat ${patient.name}${isMakeshift ? ' with makeshift supplies' : ''}`,
    command: commandFor(TREAT, { ...args, makeshift: isMakeshift ? 'on' : undefined }),
  };
}

export const treatmentPanel: PanelMaker = (game) => {
  const party = partyOf(game);
  const isHurt = (one: Character): boolean => BODY.of(one).injuries > 0 || BODY.of(one).downed;
  const patients = figures(game, (one) => isSurvivor(one) && isHurt(one)).filter(
    (one) => one.side === 'player' || party.some(({ at }) => isBeside(game, at, one.at)),
  );
  const tables = patients.map((patient): PanelTable => {
    const { injuries, downed, treatment } = BODY.of(patient);
    const rows = party
      .filter(({ id }) => id !== patient.id)
      .map((healer): PanelCell[] => {
        const [rounds, { label, command }] = [treatment[healer.id], treatmentBy(game, healer, patient)];
        const note = rounds ? `${rounds} of ${TREATMENT_ROUNDS} rounds given` : undefined;
        return [
          characterCell(healer),
          textCell(
            countOf(supplyIn(game, healer.pack, MEDKIT), 'Medkit'),
            'plain',
            isMedical(healer) ? 'Medical' : undefined,
          ),
          { kind: 'total', label: 'Penalty', total: penaltyOf(game, healer) },
          button(label, command, { showsOdds: true, note }),
          ...(downed
            ? [button(`Revive ${patient.name}`, commandFor(REVIVE, { who: healer.name, patient: patient.name }))]
            : []),
        ];
      });
    const heading = `${patient.name}: ${countOf(injuries, 'Injury', 'Injuries')}${downed ? ', Downed' : ''}, carrying ${countOf(supplyIn(game, patient.pack, MEDKIT), 'Medkit')}`;
    return { heading, columns: ['Healer', 'Carries', 'Penalty', 'Treatment', ...(downed ? ['Reviving'] : [])], rows };
  });
  return { title: 'Treatment', note: patients.length === 0 ? 'Nobody is injured.' : undefined, tables, buttons: [] };
};
