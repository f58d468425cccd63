import { house, withNumber, withSwitch } from '#engine/rulings.ts';

export const SIEGE = 'siege';

export const RULINGS = {
  wandering: withSwitch(
    house(
      'siege.wandering',
      'Hordes drift, gather at night, and find a party that stays put',
      'With it off, they move only toward noise, and no new ones come.',
    ),
    true,
  ),
  hearing: house(
    'siege.hearing',
    'A horde moves one square toward the loudest noise that it heard',
    'A gun carries 3 squares, an explosive 4, a car 2 and work 1. Hordes that meet are one.',
  ),
  lunge: withNumber(
    house(
      'siege.lunge',
      'For each zombie in a horde, the chance that one gets through in a round',
      'It gives a Close Scrape, which infects on a secret 4 or more of a d6. Each point of shelter counts as two zombies fewer. The chance is tripled on ground of high danger, and doubled while a defender has a scrape.',
    ),
    2,
    '%',
    0,
    20,
  ),
  stirred: withNumber(
    house(
      'siege.stirred',
      'A loud weapon has zombies checked for on',
      'Whatever it stirs up has heard it too, and closes in. From all eight squares around, one shot would end a party.',
    ),
    1,
    'squares around',
    0,
    8,
  ),
  finds: withNumber(
    house(
      'siege.finds',
      'A square is picked clean after',
      'A find is also the lower of two rolls on its chart, so that rare things stay rare. With 0 there is no limit.',
    ),
    3,
    'finds',
    0,
    100,
  ),
  fuel: withSwitch(
    house(
      'siege.fuel',
      'A vehicle burns half a Fuel for each drive',
      'With none, it goes no further than walking would.',
    ),
    true,
  ),
  sharing: withSwitch(
    house(
      'siege.sharing',
      "A round's kills are shared among its defenders",
      'Otherwise the first in the roster takes nearly all of them.',
    ),
    true,
  ),
  waves: withSwitch(
    house(
      'siege.waves',
      'A zoomed horde arrives in waves',
      'All at once, a horde that is a nuisance in town wipes out a party on hexes.',
    ),
    true,
  ),
  senses: withNumber(
    house(
      'siege.senses',
      'Zombies go for what they see or hear, and smell the living within',
      'With nothing to go on they stand still. In the dark they see only what is lit.',
    ),
    5,
    'cells',
    0,
    512,
  ),
  drawing: withSwitch(
    house(
      'siege.drawing',
      'Gunfire and the night draw more zombies onto a fight map',
      'A secret die says whether any come from the edge: a d6 after a turn with gunfire, and a d12 for each hour of sleep in the dark.',
    ),
    true,
  ),
  quiet: withNumber(
    house(
      'siege.director',
      'A complication is suggested after',
      'A respite is suggested after a mauling. Both come from tables in the Library. With 0 nothing is suggested.',
    ),
    4,
    'quiet turns',
    0,
    100,
  ),
};
