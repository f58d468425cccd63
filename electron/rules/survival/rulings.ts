import { house, reading, withChoice, withDuration, withNumber, withSwitch } from '#engine/rulings.ts';
import { MINUTE } from '#shared/model/time.ts';

export const RULINGS = {
  faces: reading(
    'survival.faces',
    'No face passes or fails a check by itself',
    'The game gives only the target, so a check can be certain or hopeless. Holdout says when it cannot pass.',
  ),
  complexity: house(
    'survival.complexity',
    'A complex task is several checks that must all pass',
    'The game names complexity and gives no method. Rolling stops at the first failure.',
  ),
  penaltySum: reading(
    'survival.penaltySum',
    'Each source of penalty has its cap, and their sum has none',
    'The game caps Injuries, food and water one by one.',
  ),
  damageTaken: reading(
    'survival.damageTaken',
    'A penalty never applies to Damage rolled against its owner',
    'It would make the wounded harder to hurt.',
  ),
  stagger: house(
    'survival.stagger',
    "A stagger costs this round's action, or the next round's if that is spent",
    'The game names the result and not its effect.',
  ),
  speed: withNumber(
    house('survival.speed', 'Speed', 'The chapter on injury lowers speed and does not give it.'),
    4,
    'hexes',
    0,
    50,
  ),
  zombieSpeed: withNumber(
    house('survival.zombieSpeed', "A zombie's speed", 'Slow enough to outwalk, until you are hurt.'),
    2,
    'hexes',
    0,
    50,
  ),
  toHit: withNumber(
    house('survival.toHit', 'To Hit needs', 'It is the target of any other check.'),
    4,
    'or more',
    1,
    12,
  ),
  handling: house(
    'survival.handling',
    'In a fight, picking up, eating and drinking take the action',
    'Each has one action a round. Changing weapon and dropping are free.',
  ),
  zombiesAct: house(
    'survival.zombiesAct',
    'Zombies strike whoever is in reach, or else step toward the nearest',
    'They prefer those still standing. Hidden zombies lie in wait, and hidden survivors are passed by.',
  ),
  medkit: reading(
    'survival.medkit',
    "Treatment uses the healer's Medkit, else the patient's",
    'The game does not say whose.',
  ),
  shortTasks: reading(
    'survival.shortTasks',
    'Treating and reviving do not move the clock',
    'They take rounds, but time passes only when the GM lets it. If a revival is interrupted, do not play it.',
  ),
  infection: withSwitch(
    reading('survival.infection', "A zombie's Injury may infect", 'The game makes this optional. A secret 6 infects.'),
    true,
  ),
  dying: withDuration(
    house('survival.dying', 'From collapse to death takes', 'The game says only that it is soon.'),
    5 * MINUTE,
  ),
  rising: withDuration(
    house('survival.rising', 'From the death of the infected to rising takes', 'The game says only that it is soon.'),
    5 * MINUTE,
  ),
  falls: reading(
    'survival.falls',
    'A fall of exactly 100 feet is +4',
    "The game's bands overlap there. Each 20 feet past the first adds 1.",
  ),
  fire: withChoice(
    reading(
      'survival.fire',
      'How quickly a fire worsens',
      "The game's table has −1 in round 3; its prose has −1 from round 4.",
    ),
    ['table', 'prose'],
  ),
  fireCheck: reading(
    'survival.fireCheck',
    'One check both puts a fire out and avoids its harm',
    'Someone burning always gets that check, staggered or not, or another makes it for them. One who cannot move fails it.',
  ),
  rations: withSwitch(
    reading(
      'survival.rations',
      'Food and water are counted',
      'The game makes this optional. When it is off, hunger and thirst bring no penalty.',
    ),
    true,
  ),
  midnight: house(
    'survival.midnight',
    'At midnight, whoever has had no ration follows their plan',
    'The game counts days and names no hour. Someone with only half a ration has that half.',
  ),
  halfRations: reading(
    'survival.halfRations',
    'Half rations count a half, and the penalty table rounds up',
    "That gives the game's 8 free days of food and 2 of water, and goes on at half the pace.",
  ),
  parking: house(
    'survival.parking',
    'A parked character needs no rations',
    'Nobody should starve because their player is away.',
  ),
  risen: reading(
    'survival.risen',
    'The risen keep half their Injury penalty, rounded toward zero',
    'So 0 or 1 Injuries become 0, and more become 1.',
  ),
};
