import { RULE_SET } from '#shared/commands/core.ts';
import { Mistake } from '#shared/problems.ts';
import { oneOf, rule } from '../arguments.ts';
import { campaignOf, ruleSetsOf } from '../campaign.ts';
import { say } from '../say.ts';
import { furnish } from '../starter.ts';

/** Switching one off keeps its stat blocks, so switching it on again loses nothing. */
export const switchRuleSet = rule(RULE_SET, (play, { name, state }) => {
  const ruleSet = oneOf('a rule set', name, play.registry.ruleSets, ({ id }) => id);
  const campaign = campaignOf(play);
  if (campaign.ruleSets.includes(ruleSet.id) === (state === 'on'))
    throw new Mistake(`${ruleSet.name} is already ${state}.`);
  if (state === 'on') {
    campaign.ruleSets.push(ruleSet.id);
    furnish(play, ruleSet);
  } else {
    const [map] = play.all('map', (one) => one.ruleSet === ruleSet.id);
    if (map) throw new Mistake(`${map.name} is played under ${ruleSet.name}. Delete that map first.`);
    if (ruleSetsOf(play).length === 1) throw new Mistake('A campaign needs at least one rule set.');
    campaign.ruleSets = campaign.ruleSets.filter((id) => id !== ruleSet.id);
  }
  play.tell('ruling', say`The ${ruleSet.name} rules are ${state === 'on' ? 'now' : 'no longer'} in play`);
});
