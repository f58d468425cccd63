import { byForm } from '#engine/actions.ts';
import { ruleSetsOf } from '#engine/in-force.ts';
import type { AddOn } from '#engine/module.ts';
import { cellName } from '#shared/grid/cell.ts';
import { COMMON_STATS } from '#world/characters/acting.ts';
import { FUEL } from '#world/characters/ruled-items.ts';
import { OVERLAND, OVERLAND_STATS } from '../overland/survivor.ts';
import { BARRICADES, barricadeActions } from './barricades.ts';
import { DIN, GROUND, groundOf, isTown, MIND, MOOD } from './blocks.ts';
import { answerDirector, DIRECTOR_TABLES, directorPrompts, noteTrouble, noteTurn } from './director.ts';
import { raiseResidents } from './first-hordes.ts';
import { havenOf, shelterAt } from './haven.ts';
import { HAVEN_PANELS } from './haven-panels.ts';
import { CLAIM, HAVEN_RULES, havenDue, havenUse, usualNameAt } from './haven-rules.ts';
import { drawToGunfire, giveLead, hearOnFightMap, trailsOfTheDead, waveSize } from './hunting.ts';
import { bedDown, getUp, nightDue, sleepModifiers } from './nights.ts';
import { RULINGS, SIEGE } from './rulings.ts';
import { hearInTown, lunge, NOISE, noise, passTownTurn, SCARCITY, stirredBy, townDue, townMarks } from './town.ts';
import { WORDINGS } from './wordings.ts';

const JOB_AP = 2;

export const siege: AddOn = {
  id: SIEGE,
  name: 'Siege',
  summary: 'An add-on: barricades, noise, roaming hordes, scarcity and a haven',
  starterTables: DIRECTOR_TABLES,
  rulings: Object.values(RULINGS),
  rules: [...BARRICADES, noise, ...HAVEN_RULES, answerDirector],
  blocks: { site: GROUND, character: MIND, map: DIN, campaign: MOOD },
  wordings: WORDINGS,
  panels: HAVEN_PANELS,
  havenPanels: (game) => (ruleSetsOf(game).some(({ id }) => id === OVERLAND) ? Object.keys(HAVEN_PANELS) : []),
  actions(game, character) {
    const { at, name: who } = character;
    const canClaim = at && character.side === 'player' && isTown(game, at) && !havenOf(game);
    const claiming = canClaim
      ? [
          byForm(
            'Claim this as the haven',
            '2 AP',
            { verb: CLAIM.verb, args: { who } },
            { name: usualNameAt(game, at) },
            true,
          ),
        ]
      : [];
    return [...barricadeActions(game, character), ...claiming];
  },
  cellActions: (_, place) => [
    byForm('Make a noise here', '', { verb: NOISE.verb, args: { cell: cellName(place) } }, { loudness: '3' }),
  ],
  cell: (game, place) => ({
    data: { noise: groundOf(game, place).noise ?? 0, haven: groundOf(game, place).haven?.name ?? null },
    facts: [],
  }),
  prompts: directorPrompts,
  due: (game) => [...townDue(game), ...havenDue(game), ...nightDue(game)],
  amendMarks: townMarks,
  dailyUse: havenUse,
  knownOfSite(site) {
    const { haven, finds } = GROUND.of(site);
    return { [SIEGE]: { haven, finds } };
  },
  modifiers(game, character, asked, { shelter }) {
    const { job = 'none' } = asked === COMMON_STATS.ap && character.side === 'player' ? MIND.of(character) : {};
    if (job !== 'none' && character.at && groundOf(game, character.at).haven) return [{ label: job, value: -JOB_AP }];
    return [
      ...(asked === OVERLAND_STATS.toughness && shelter ? shelterAt(game, shelter) : []),
      ...sleepModifiers(game, character, asked),
    ];
  },
  onNoise: (context, place, loudness) =>
    (isTown(context, place) ? hearInTown : hearOnFightMap)(context, place, loudness),
  onTurnEnded(context, ruleSet) {
    if (ruleSet.id === OVERLAND) passTownTurn(context);
    else drawToGunfire(context, ruleSet);
    noteTurn(context, ruleSet);
    getUp(context);
  },
  onTownImported: raiseResidents,
  onMoment: noteTrouble,
  onSleep: bedDown,
  onRound: lunge,
  stirredBy,
  onWave: (_, zombies, prey) => giveLead(zombies, prey),
  trails: trailsOfTheDead,
  waveSize,
  fightMapAt: (game, square) => game.get('map', groundOf(game, square).haven?.map ?? ''),
  scarcity: SCARCITY,
  sharesKills: RULINGS.sharing.of,
  fuelToDrive: (game) => (RULINGS.fuel.of(game) && game.peek('item', FUEL) ? 0.5 : 0),
};
