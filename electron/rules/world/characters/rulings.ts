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
  starterItems: house(
    'core.starterItems',
    'The starter items',
    'The games give numbers for few weapons, so Holdout supplies the rest. Edit them in the Library.',
  ),
};
