import { house, reading, withSwitch } from '#engine/rulings.ts';

export const CORE_RULINGS = {
  halves: reading('core.halves', 'Halves round down', 'The games halve numbers without saying which way to round.'),
  distance: reading(
    'core.distance',
    'A diagonal counts as 1, and "beside" means within 1',
    'The games count squares and never mention diagonals.',
  ),
  freeHands: house('core.freeHands', 'Changing weapon and dropping things are free', 'No game gives them a cost.'),
  deathDrops: withSwitch(
    house('core.deathDrops', 'The dead drop their gear where they fall', 'The survivors will want to take it.'),
    true,
  ),
  // These four are cited by old entries, so their keys stay as they were released.
  noticing: reading(
    'survival.noticing',
    'Whoever treats someone with symptoms notices them',
    'A player may keep an infection secret, but not from close care.',
  ),
  search: house(
    'skirmish.search',
    'A search takes what is hidden, else rolls the table',
    'The games leave what is found to the GM. It costs 1 AP, or the action in a survival fight.',
  ),
  recipes: house(
    'skirmish.recipes',
    'Crafting and cooking follow recipes; a failure keeps the inputs',
    'No game gives a method. An attempt costs as a search does.',
  ),
  trade: reading(
    'skirmish.trade',
    'Trading needs the other character beside',
    "No game gives a distance. In a town it is the same square. A reply's swap needs the GM's word.",
  ),
  carrying: house(
    'core.carrying',
    'Someone who cannot act can be carried, at 1 less speed',
    'No game says how the fallen are got out.',
  ),
  starterItems: house(
    'core.starterItems',
    'The starter items',
    'The games give numbers for few weapons, so Holdout supplies the rest. Edit them in the Library.',
  ),
};
