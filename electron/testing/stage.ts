// A campaign in which every verb can be played, and a way to play it at random.
import { runCommand } from '../campaign/host/dispatch.ts';
import { REGISTRY } from '../campaign/registry/registry.ts';
import { nextCommand } from './random-commands.ts';

export const EVERY_RULE_SET = [...REGISTRY.ruleSets, ...REGISTRY.addOns].map(({ id }) => id).join(',');

/** A small map under each rule set, with someone of each side on it, and the troubles that chance seldom brings. */
export function stageFor(ruleSets) {
  const linesFor = ({ id, infection }) => [
    `map ${id} ${id} 4x3`,
    `add ${id}-a at=A1`,
    `add ${id}-b at=A2${infection ? ' infected=on' : ''}`,
    `add ${id}-c side=npc at=B1`,
    `add ${id}-z side=zombie at=B2`,
  ];
  const stoppedWait = ruleSets.some(({ infection }) => infection) ? ['add bitten infected=on', 'wait 9d'] : [];
  const has = (id) => ruleSets.some((ruleSet) => ruleSet.id === id);
  const trouble = [
    'item Spare',
    'table Spare Dust',
    'note Plan',
    'track Escape 4 every=2d',
    'track Doom 3 secret',
    'add writer',
    'reply writer=wait writer=wait writer=wait',
    'schedule 400d The bridge falls',
    ...(has('skirmish') ? ['set skirmish-b,skirmish-c status=detained'] : []),
    ...ruleSets.flatMap(({ id }) => [`scene ${id}`, 'door 0,1:0,2 open', 'wall 3,0:3,2', `link A1 ${id} C2`]),
    ...(has('overland') ? ['scene overland', 'horde A1 3', 'add camper at=C3', 'camp camper'] : []),
    ...(has('survival')
      ? ['set survival-b status=downed injuries=2', 'give survival-a Medkit 3', 'give survival-a Food']
      : []),
  ];
  return [...stoppedWait, ...ruleSets.flatMap(linesFor), ...trouble].join('\n');
}

/** Props, darkness and a haven, for the stage of a campaign that has Siege. */
export function siegeFor(ruleSets) {
  const fightMap = ({ id }) => [
    `scene ${id}`,
    'prop car C3 loot=Food',
    'prop crate C1',
    'dark night',
    'lamp A3 2',
    'window 1,0:2,0',
    `give ${id}-a Wood 3`,
    `barricade ${id}-a 1.5,0 force`,
  ];
  const town = ['scene overland', 'give camper Wood 9', 'claim camper force', 'job camper builder'];
  const lines = ruleSets.flatMap((ruleSet) => (ruleSet.hasWideCells ? [] : fightMap(ruleSet)));
  return [...lines, ...(ruleSets.some(({ id }) => id === 'overland') ? town : []), 'rule siege.director 1'].join('\n');
}

export function houseRulesFor(ruleSets) {
  return [
    'effect Spare',
    'effect Idle',
    'effect Sting rolls=-1 when=turn,enter,use,hit on=4/d6 then="hurt self 1; apply Spare ground lasts=2"',
    'effect Curse secret=on ap=1 lasts=3',
    'item Dart weapon=on blast=1 effects=Sting',
    ...ruleSets.flatMap(({ id }) => [
      `give ${id}-a Dart`,
      `give ${id}-z Dart`,
      `give ${id}-c Dart`,
      `apply Curse ${id}-a,${id}-c`,
    ]),
  ].join('\n');
}

export const STAGE = [stageFor, siegeFor, houseRulesFor].map((linesFor) => linesFor(REGISTRY.ruleSets)).join('\n');

export async function playAtRandom(table, chance, steps, played, afterEach = () => {}) {
  for (let step = 0; step < steps; step++) {
    if (table.campaign.state.map.size > 1 && chance.oneIn(4))
      await table.campaign.showMap(chance.pick([...table.campaign.state.map.keys()]));
    const command = nextCommand(table.campaign, chance, played);
    if ((await runCommand(table.campaign, command)).ok) played.set(command.verb, (played.get(command.verb) ?? 0) + 1);
    await afterEach();
  }
}
