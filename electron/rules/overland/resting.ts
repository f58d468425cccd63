// Camping, resting and patching each other up.

import { rule } from '#engine/arguments.ts';
import type { Rule, RuleContext } from '#engine/context.ts';
import { placeOf, samePlace } from '#engine/places.ts';
import { ifParty, say } from '#engine/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { LARGEST_NUMBER } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { countOf, signed } from '#shared/words.ts';
import { requireNotDead } from '#world/characters/characters.ts';
import type { Care } from '#world/characters/hooks.ts';
import { noticeInfection } from '#world/characters/infection.ts';
import { spendMedkits } from '#world/gear/supplies.ts';
import { act, exercise, fullApOf, regain, requireAwake, restGainOf } from './acting.ts';
import { openScrapesOf } from './infection.ts';
import { RULINGS } from './rulings.ts';
import { ROWS, skillParam } from './skills.ts';
import { campAt, campsSeenAt, editSquare, squareAt } from './square.ts';
import { SURVIVOR } from './survivor.ts';
import { describeGround, groundAt } from './terrain.ts';

export const CAMP = spec({
  verb: 'camp',
  summary: 'Make a camp, for +1 TT to all who defend the square (2 AP)',
  params: { who: WHO, skill: skillParam(ROWS.camp) },
});
export const REST = spec({
  verb: 'rest',
  summary: 'Spend the turn for 1 more AP next turn or, with scrape, to remove a Close Scrape',
  params: { who: WHO, scrape: { type: 'flag', label: 'Remove a Close Scrape', optional: true } },
});
export const MEDIC = spec({
  verb: 'medic',
  summary: 'Give another on the square 1 AP, or remove one of their Close Scrapes (1 AP)',
  params: {
    who: WHO,
    patient: { type: 'character', label: 'Patient' },
    aid: { type: 'choice', label: 'Aid', choices: ['ap', 'scrape'] },
  },
});

const camp = rule(CAMP, (context, { who, skill = 'Camp' }) => {
  const place = placeOf(who);
  exercise(context, who, skill);
  const ground = groundAt(context, place);
  context.require(ground.camp, `Nobody can camp on ${describeGround(ground)}.`);
  context.require(
    !squareAt(context, place).camps.some(({ by }) => by === who.id),
    `${who.name} has already camped at ${cellName(place)}.`,
  );
  editSquare(context, place, ({ camps }) => camps.push({ by: who.id, skill }));
  const worth = campAt(context, place, who.hidden ? undefined : campsSeenAt(context, place));
  context.tell(
    'players',
    'camp',
    say`${who} makes camp at ${cellName(place)}${skill === 'Camp' ? '' : ` with ${skill}`}, which now gives ${signed(worth)} TT`,
    [RULINGS.camp, ...(skill === 'Boy Scout' ? [RULINGS.boyScout] : [])],
  );
});

function removeScrape(context: RuleContext, character: Character): string {
  const own = SURVIVOR.edit(character);
  context.require(own.scrapes > 0, `${character.name} has no Close Scrape.`);
  own.scrapes = Math.max(0, own.scrapes - 1);
  return `one Close Scrape, leaving ${openScrapesOf(context, character) || 'none'}`;
}

const rest = rule(REST, (context, { who, scrape = false }) => {
  const own = SURVIVOR.edit(who);
  act(context, who, 0);
  context.charge('the turn');
  requireAwake(context, who);
  if (who.at)
    context.require(
      squareAt(context, who.at).horde === 0,
      `Nobody can rest at ${cellName(who.at)} while a horde holds it.`,
    );
  context.require(!own.acted, `${who.name} has already spent AP this turn.`);
  const good = scrape ? `and mends ${removeScrape(context, who)}` : `for ${restGainOf(who)} more AP next turn`;
  own.resting = scrape ? 'scrape' : 'ap';
  if (scrape || RULINGS.ap.of(context) === 'refill') own.ap = 0;
  context.tell('players', 'rest', say`${who} rests, ${good}`, scrape ? [] : [RULINGS.rest]);
});

const medic = rule(MEDIC, (context, { who, patient, aid }) => {
  exercise(context, who, 'Medic');
  context.require(who.id !== patient.id, `Medic helps another character, not ${who.name}.`);
  requireNotDead(context, patient);
  context.require(samePlace(who.at, patient.at), `${patient.name} is not on ${who.name}'s square.`);
  if (aid === 'scrape') {
    context.tell('players', 'medic', say`${who} rids ${patient} of ${removeScrape(context, patient)}`);
    return noticeInfection(context, who, patient);
  }
  const most = RULINGS.ap.of(context) === 'pool' && !context.forced ? fullApOf(patient) : LARGEST_NUMBER;
  context.require(regain(patient, 1, most) > 0, `${patient.name} has all their AP already.`);
  context.tell('players', 'medic', say`${who} gives ${patient} 1 AP`);
});

export const CARE: Care = {
  isNeeded: (patient) => SURVIVOR.of(patient).scrapes > 0,
  give(context, healer, patient, medkits) {
    context.aim({ title: `Heal ${patient.name}` });
    spendMedkits(context, healer, patient, medkits);
    const own = SURVIVOR.edit(patient);
    context.require(
      own.scrapes >= medkits,
      `${patient.name} has ${own.scrapes > 0 ? `fewer than ${medkits} Close Scrapes` : 'no Close Scrape'}.`,
    );
    own.scrapes = Math.max(0, own.scrapes - medkits);
    const left = ifParty(patient, `, leaving ${openScrapesOf(context, patient) || 'none'}`);
    context.tell(
      'players',
      'heal',
      say`${healer} rids ${healer.id === patient.id ? 'themselves' : patient} of ${countOf(medkits, 'Close Scrape')}${left}`,
      [RULINGS.medkit],
    );
    noticeInfection(context, healer, patient);
  },
};

export const RESTING: Rule[] = [camp, rest, medic];
