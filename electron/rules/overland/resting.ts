// Camping, resting and patching each other up.

import { rule } from '#core/arguments.ts';
import { requireNotDead } from '#core/characters.ts';
import type { Play, Rule } from '#core/game.ts';
import { placeOf, samePlace } from '#core/maps.ts';
import { say } from '#core/say.ts';
import { spec } from '#shared/commands/command.ts';
import { WHO } from '#shared/commands/core.ts';
import { cellName } from '#shared/grid/cell.ts';
import { type Character, LARGEST_NUMBER } from '#shared/records.ts';
import { signed } from '#shared/words.ts';
import { act, exercise, fullApOf, regain, requireAwake, restGainOf } from './acting.ts';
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

const camp = rule(CAMP, (play, { who, skill = 'Camp' }) => {
  const place = placeOf(who);
  exercise(play, who, skill);
  const ground = groundAt(play, place);
  play.require(ground.camp, `Nobody can camp on ${describeGround(ground)}.`);
  play.require(
    !squareAt(play, place).camps.some(({ by }) => by === who.id),
    `${who.name} has already camped at ${cellName(place)}.`,
  );
  editSquare(play, place, ({ camps }) => camps.push({ by: who.id, skill }));
  const worth = campAt(play, place, who.hidden ? undefined : campsSeenAt(play, place));
  play.tell(
    'camp',
    say`${who} makes camp at ${cellName(place)}${skill === 'Camp' ? '' : ` with ${skill}`}, which now gives ${signed(worth)} TT`,
    {
      rulings: [RULINGS.camp, ...(skill === 'Boy Scout' ? [RULINGS.boyScout] : [])],
    },
  );
});

function removeScrape(play: Play, character: Character): string {
  const own = SURVIVOR.edit(character);
  play.require(own.scrapes > 0, `${character.name} has no Close Scrape.`);
  own.scrapes = Math.max(0, own.scrapes - 1);
  return `one Close Scrape, leaving ${own.scrapes || 'none'}`;
}

const rest = rule(REST, (play, { who, scrape = false }) => {
  const own = SURVIVOR.edit(who);
  act(play, who, 0);
  play.charge('the turn');
  requireAwake(play, who);
  play.require(!own.acted, `${who.name} has already spent AP this turn.`);
  const good = scrape ? `and mends ${removeScrape(play, who)}` : `for ${restGainOf(who)} more AP next turn`;
  own.resting = scrape ? 'scrape' : 'ap';
  if (scrape || RULINGS.ap.of(play) === 'refill') own.ap = 0;
  play.tell('rest', say`${who} rests, ${good}`, { rulings: scrape ? [] : [RULINGS.rest] });
});

const medic = rule(MEDIC, (play, { who, patient, aid }) => {
  exercise(play, who, 'Medic');
  play.require(who.id !== patient.id, `Medic helps another character, not ${who.name}.`);
  requireNotDead(play, patient);
  play.require(samePlace(who.at, patient.at), `${patient.name} is not on ${who.name}'s square.`);
  if (aid === 'scrape') return play.tell('medic', say`${who} rids ${patient} of ${removeScrape(play, patient)}`);
  const most = RULINGS.ap.of(play) === 'pool' && !play.forced ? fullApOf(patient) : LARGEST_NUMBER;
  play.require(regain(patient, 1, most) > 0, `${patient.name} has all their AP already.`);
  play.tell('medic', say`${who} gives ${patient} 1 AP`);
});

export const RESTING: Rule[] = [camp, rest, medic];
