import { governingRuleSet } from '#engine/in-force.ts';
import type { RuleSet } from '#engine/module.ts';
import { apText, extraAp } from '#world/characters/acting.ts';
import { actions, point, reach } from './actions.ts';
import { attack, blast, takesAmmo } from './attack.ts';
import { DETAINED, DETAINING } from './detaining.ts';
import { disengageAll, disengageFrom, engagementOf } from './engagement.ts';
import { AP_A_TURN, act, apOf, FIGHTER, HARM, newFighter, SKIRMISH, skirmishModifiers, spend } from './fighter.ts';
import { ambush } from './first-strike.ts';
import { skirmishGuide } from './guide.ts';
import { CARE } from './healing.ts';
import { checkStanding, MOVING } from './moving.ts';
import { RULINGS } from './rulings.ts';
import { FIELDS, sheet, summarise } from './sheet.ts';
import { TACTICS } from './tactics.ts';
import { TERRAIN } from './terrain.ts';
import { absent, catchBreath, missTurn, refill } from './turns.ts';
import { describeWeapon, ITEM_FIELDS, PROFILE, profileOf, STARTER_WEAPONS } from './weapons.ts';
import { WORDINGS } from './wordings.ts';

export const skirmish: RuleSet = {
  id: SKIRMISH,
  name: 'Skirmish',
  summary: 'd20 firefights on squares, at a table or by daily post',
  grid: 'squares',
  terrain: TERRAIN,
  capacity: 1,
  tactics: TACTICS,
  guide: skirmishGuide,
  wordings: WORDINGS,
  rulings: Object.values(RULINGS),
  rules: [...MOVING, attack, ambush, ...DETAINING, absent],
  blocks: { character: FIGHTER, item: PROFILE },
  startingGear: () => ({ pistol: 1 }),
  fields: FIELDS,
  itemFields: ITEM_FIELDS,
  statuses: [DETAINED],
  modifiers: skirmishModifiers,
  newCharacter: newFighter,
  newItem: ({ id }) => STARTER_WEAPONS[id],
  describeItem: describeWeapon,
  sheet,
  summarise,
  actions,
  reach,
  point,
  checkStanding,
  points: (game, character) => ({
    left: apOf(game, character),
    most: Math.max(0, AP_A_TURN + extraAp(game, character)),
  }),
  harm: HARM,
  darkPenalty: -2,
  isLoud: (weapon) =>
    profileOf(weapon).reach === 'launched' || (profileOf(weapon).reach === 'ranged' && !weapon.usedUp),
  blast,
  turnLength: RULINGS.turnLength.of,
  endTurn: refill,
  onTurnEnded: catchBreath,
  missTurn,
  handle: (context, character) => spend(context, character, RULINGS.handling.of(context)),
  handlingCost: (game) => apText(RULINGS.handling.of(game)),
  work: { pay: act, cost: (_game, _character, tasks) => apText(tasks) },
  care: CARE,
  ammo: (game, character, weapon) =>
    takesAmmo(game, weapon) && governingRuleSet(game, character).id === SKIRMISH ? 1 : undefined,
  objectsToLeaving: (game, character) => engagementOf(game, character, 'leave'),
  onCeasefire: disengageAll,
  onMoved(_, character) {
    FIGHTER.edit(character).crouched = false;
  },
  onGone(context, character) {
    Object.assign(FIGHTER.edit(character), { health: 0, engaged: [], crouched: false, detained: false, absent: false });
    disengageFrom(context, character);
  },
  /** What Attack gains, Defense gives up, as among the characters of the game's opening encounter. */
  randomise(character, pick) {
    const [own, lean] = [FIGHTER.edit(character), pick([-1, 0, 1, 2])];
    Object.assign(own, { attack: own.attack + lean, defense: Math.max(0, own.defense - lean) });
  },
  onRisen(context, character) {
    character.blocks[SKIRMISH] = newFighter(context, 'zombie');
  },
  onRestored(_, character) {
    FIGHTER.edit(character).health ||= 1;
  },
};
