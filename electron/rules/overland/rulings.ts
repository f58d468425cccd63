import { house, reading, withChoice, withDuration, withNumber, withSwitch } from '#engine/rulings.ts';
import { HOUR } from '#shared/model/time.ts';

const SILENT = 'The game does not say.';

export const RULINGS = {
  custom: reading(
    'overland.custom',
    'A custom character places 5 points, and picks a class for its skills',
    'That is one point more than any class has. The game gives a custom character no skills of its own.',
  ),
  gear: house(
    'overland.gear',
    'A new survivor carries a Machete, a Pistol and Ammo',
    'The sheet has a melee and a ranged weapon, and the game hands out none.',
  ),
  startingAmmo: withNumber(
    house('overland.startingAmmo', 'A new survivor has', 'Enough for a few bad squares.'),
    6,
    'Ammo',
  ),
  ap: withChoice(
    reading(
      'overland.ap',
      'AP at the end of a turn',
      'With refill they all come back. With pool they come back only from rest, supplies and Medic, never above the maximum.',
    ),
    ['refill', 'pool'],
  ),
  turnLength: withDuration(house('overland.turn', 'A turn takes', 'The game has turns but no clock.'), 6 * HOUR),
  water: withChoice(
    reading('overland.waterDanger', 'The danger of water', 'The game gives every other terrain a danger.'),
    ['none', 'low', 'medium', 'high'],
  ),
  city: reading(
    'overland.city',
    'City is small, large and suburb; buildings are small and large',
    'The Map skills use both words, and the game defines neither.',
  ),
  diagonals: withSwitch(
    reading('overland.diagonals', 'A move may go diagonally', `${SILENT} Its map joins roads side to side only.`),
    false,
  ),
  extraSquares: reading(
    'overland.extraSquares',
    'An extra square needs every square entered to be of its kind',
    'The square left does not count. Extra squares from a skill and from the ground add up.',
  ),
  pastHordes: withSwitch(
    reading(
      'overland.pastHordes',
      'A long move may pass through a horde',
      'A horde attacks those that it meets, so the way must go round it.',
    ),
    false,
  ),
  group: reading(
    'overland.group',
    'A group makes one zombie check, on its best SS',
    'Each member pays. One Car, one Boat or one skill serves them all.',
  ),
  joining: reading('overland.joining', 'A new horde joins one that is there already', 'A square holds one number.'),
  hunting: reading(
    'overland.hunting',
    'Water is hunted from a Boat, or from beside it',
    'The game lets water be hunted, and lets nobody stand on it.',
  ),
  camp: reading(
    'overland.camp',
    'A camp counts in combat only, and stays on its square',
    'It does not hold off infection. Each person camps once on a square, and their camps add up.',
  ),
  campInFights: withSwitch(
    reading(
      'overland.campInFights',
      'A camp also helps someone who fights a horde beside it',
      'A camp is for defending its own square.',
    ),
    false,
  ),
  rest: reading(
    'overland.rest',
    'Rest gives its AP at the start of the next turn',
    'Under refill they go above the maximum, and add up over turns of rest; under pool they add to what is held.',
  ),
  meal: withNumber(
    house('overland.meal', 'One Food or Water gives back', 'The game says that supplies restore AP, but not how many.'),
    1,
    'AP',
    0,
    10,
  ),
  medkit: house(
    'overland.medkit',
    'A Medkit mends one Close Scrape, for 1 AP',
    'The game has no medical supplies, and they can be found.',
  ),
  turning: house(
    'overland.turning',
    'Someone who turns is one more zombie in the horde on their square',
    'The game does not say what they do. They fall when that horde does.',
  ),
  handling: withNumber(
    house('overland.handling', 'Picking things up costs', 'It is a small part of six hours.'),
    0,
    'AP',
    0,
    10,
  ),
  finds: house(
    'overland.finds',
    'The three find charts',
    'The game leaves them empty. Edit them in the Library. Loot hidden on a square, or a table of its own, comes first.',
  ),
  attacks: reading(
    'overland.attacks',
    'A horde attacks when it meets characters, and again each turn',
    'They cannot act until that round is resolved. Afterwards they may move away, but not rest or wait there.',
  ),
  damageBonus: withChoice(
    reading(
      'overland.damageBonus',
      'The BA added to a weapon roll',
      "The game's sample sheet adds half; its prose adds it in full.",
    ),
    ['half', 'full'],
  ),
  fewestKills: reading(
    'overland.fewestKills',
    'A weapon roll never kills fewer than 0',
    'Poor weapons can roll below zero. Only zombies really removed count as kills.',
  ),
  ammo: withNumber(
    house(
      'overland.ammo',
      'A gun uses, for each roll',
      'The game has ammunition and does not count it. A gun with too little is bare hands.',
    ),
    1,
    'Ammo',
    0,
    100,
  ),
  fight: reading(
    'overland.fight',
    'Fight is steps 1 and 2 of a round, alone, and makes no noise',
    'It reaches any square beside, one square a use.',
  ),
  noise: reading(
    'overland.noise',
    'Hordes drawn by noise stay where they appear',
    'They set off no more checks, or one shot could wake the whole town.',
  ),
  infection: reading(
    'overland.infection',
    'Removing Close Scrapes does not cure an infection',
    'Only the GM can. It is a deadline on the clock, so waiting counts.',
  ),
  detecting: reading(
    'overland.detecting',
    'Only a higher SS, on the same square, detects an infection',
    'The game lets a player hide it, and lets the sharper notice.',
  ),
  levels: reading(
    'overland.levels',
    'Level n takes 6 + 2n(n − 1) kills in all',
    "That gives the game's 6, 10, 18, 30, 46 and 66, and goes on without end.",
  ),
  skills: reading(
    'overland.skills',
    'A second or third skill applies only when chosen for the action',
    'Improved Rest always does. "Twice" replaces the usual half.',
  ),
  bonusDice: reading(
    'overland.bonusDice',
    "A bonus die follows the weapon's, and a reduction the horde's size",
    'A reduction earns no kills, and applies to a horde as it appears.',
  ),
  boyScoutCost: withNumber(
    reading(
      'overland.boyScoutCost',
      'Boy Scout costs',
      'The game misprints the cost. The other third skills of a class take 3.',
    ),
    3,
    'AP',
    0,
    10,
  ),
  boyScout: withChoice(
    reading(
      'overland.boyScout',
      "A Boy Scout's camp gives +2 TT",
      'Either each defender gets 2, or all of them get 2 times their number.',
    ),
    ['each', 'times-defenders'],
  ),
  wilderness: reading(
    'overland.wilderness',
    'Wilderness Fighter is a stance, and no hunt',
    "The name is Holdout's own. It lasts through the next turn, on open ground or in forest.",
  ),
};
