import { house, reading, withChoice, withDuration, withNumber, withSwitch } from '#engine/rulings.ts';
import { MINUTE } from '#shared/model/time.ts';

const NO_NUMBERS = 'The game gives no numbers for a new character; these are those of its opening encounter.';
const NO_ZOMBIES = 'The game gives no numbers for zombies.';

export const RULINGS = {
  engaged: withChoice(
    reading(
      'skirmish.engaged',
      'An engaged character may still walk',
      'The game forbids running and leaving. With no-retreat, a walk may not end further from the target either.',
    ),
    ['no-run', 'no-retreat'],
  ),
  spareAp: withChoice(
    reading(
      'skirmish.spareAp',
      'AP left over at the end of a turn',
      'The game gives 4 AP a turn, and does not say that they can be saved.',
    ),
    ['lost', 'kept'],
  ),
  turnLength: withDuration(
    house('skirmish.turn', 'A turn takes', 'The game has turns but no clock. A game by post may want a whole day.'),
    MINUTE,
  ),
  death: reading(
    'skirmish.death',
    'At 0 Health a character is dead',
    'The game has Health and death, and no state between them.',
  ),
  totals: reading(
    'skirmish.totals',
    'Stat lines give totals, weapon included',
    "The opening encounter's numbers fit only if the weapon is already counted.",
  ),
  maxHealth: withNumber(
    reading(
      'skirmish.maxHealth',
      'Maximum Health, unless a higher figure is given',
      'A character listed with less than the others starts hurt.',
    ),
    100,
    'Health',
    1,
  ),
  newAttack: withNumber(house('skirmish.newAttack', "A new character's own Attack", NO_NUMBERS), 6, 'Attack'),
  newDefense: withNumber(house('skirmish.newDefense', "A new character's Defense", NO_NUMBERS), 9, 'Defense'),
  newStrength: withNumber(house('skirmish.newStrength', "A new character's own Strength", NO_NUMBERS), 20, 'Strength'),
  zombieHealth: withNumber(house('skirmish.zombieHealth', "A zombie's Health", NO_ZOMBIES), 25, 'Health', 1),
  zombieAttack: withNumber(house('skirmish.zombieAttack', "A zombie's Attack", NO_ZOMBIES), 8, 'Attack'),
  zombieDefense: withNumber(house('skirmish.zombieDefense', "A zombie's Defense", NO_ZOMBIES), 3, 'Defense'),
  zombieStrength: withNumber(house('skirmish.zombieStrength', "A zombie's Strength", NO_ZOMBIES), 15, 'Strength'),
  movement: reading(
    'skirmish.movement',
    'Eight directions, no cutting corners, one living figure to a square',
    'The game counts squares and says no more about them.',
  ),
  passAllies: withSwitch(
    reading(
      'skirmish.passAllies',
      'Allies may be passed through',
      'Otherwise one friend in a doorway stops the party. Foes always block.',
    ),
    true,
  ),
  leave: house(
    'skirmish.leave',
    'Leaving the map takes 1 AP, from its edge',
    'The game says who may not leave, but not how anyone does.',
  ),
  crouch: reading(
    'skirmish.crouch',
    'Crouching counts once, until the character moves',
    'It is free, so it would otherwise add up without end.',
  ),
  sight: house(
    'skirmish.sight',
    'Sight runs from centre to centre, the same both ways',
    'The game says what blocks sight, but not how to trace it. Figures never block, nor does one grazed corner.',
  ),
  melee: house(
    'skirmish.melee',
    'Melee weapons and bare hands need the target beside',
    'The game gives no weapon a reach.',
  ),
  range: withNumber(
    house('skirmish.range', 'Range of guns and thrown weapons (0 is no limit)', 'The game sets no range.'),
    0,
    'squares',
  ),
  ammo: withSwitch(
    house('skirmish.ammo', 'Guns use one Ammo a shot', 'The game does not count ammunition, so this starts off.'),
    false,
  ),
  firstStrike: reading(
    'skirmish.firstStrike',
    'A first strike is free, whenever the GM likes',
    'The game shows one, and gives it no cost or condition.',
  ),
  victim: reading(
    'skirmish.victim',
    'A d20 picks its victim in equal bands, in roster order',
    'A face left over is rolled again. Only players that the attacker can see and reach are counted.',
  ),
  heal: withNumber(
    house('skirmish.heal', 'A Medkit restores', 'The game gives healing a cost but no amount.'),
    25,
    'Health',
    1,
  ),
  detain: house(
    'skirmish.detain',
    'Detaining is an attack with no damage',
    'The game names the action and gives no roll. Like any attack, a failed attempt engages.',
  ),
  escape: withNumber(
    house(
      'skirmish.escape',
      'Trying to escape (a d20 at or under Defense) costs',
      'The game gives the detained no way out.',
    ),
    1,
    'AP',
    0,
    4,
  ),
  handling: withNumber(
    house('skirmish.handling', 'Picking things up costs', 'The game gives it no cost.'),
    1,
    'AP',
    0,
    4,
  ),
  absentHunger: withNumber(
    house(
      'skirmish.absentHunger',
      'A missed post adds hunger',
      'The game says that the silent go hungry, but not how much.',
    ),
    1,
    'hunger',
  ),
  absentThirst: withNumber(
    house(
      'skirmish.absentThirst',
      'A missed post adds thirst',
      'The game says that the silent go thirsty, but not how much.',
    ),
    1,
    'thirst',
  ),
};
