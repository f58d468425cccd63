import { oneOf, rule } from '#engine/arguments.ts';
import { campaignOf, optionalIn, ruleSetsOf } from '#engine/in-force.ts';
import { say } from '#engine/say.ts';
import { RULE_SET } from '#shared/commands/core.ts';
import { InvalidInput } from '#shared/errors.ts';
import { addStarterContent } from './starter.ts';

/** Switching one off keeps its stat blocks, so switching it on again loses nothing. */
export const switchRuleSet = rule(RULE_SET, (context, { name, state }) => {
  const ruleSet = oneOf('a rule set', name, optionalIn(context.registry), ({ id }) => id);
  const campaign = campaignOf(context);
  if (campaign.ruleSets.includes(ruleSet.id) === (state === 'on'))
    throw new InvalidInput(`${ruleSet.name} is already ${state}.`);
  if (state === 'on') {
    campaign.ruleSets = [...campaign.ruleSets, ruleSet.id];
    addStarterContent(context, ruleSet);
  } else {
    const [map] = context.all('map', (one) => one.ruleSet === ruleSet.id);
    if (map) throw new InvalidInput(`${map.name} is played under ${ruleSet.name}. Delete that map first.`);
    if (ruleSetsOf(context).every(({ id }) => id === ruleSet.id))
      throw new InvalidInput('A campaign needs at least one rule set.');
    campaign.ruleSets = campaign.ruleSets.filter((id) => id !== ruleSet.id);
  }
  context.tell('players', 'ruling', say`The ${ruleSet.name} rules are ${state === 'on' ? 'now' : 'no longer'} in play`);
});
