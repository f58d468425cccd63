// How well replies are read. Usage: npm run bench -- replies [FILE] [--failures]
// FILE has a line of JSON for each reply: { rules, setup, who, text, plans }.

import { labelledIn, scoreReplies } from '../electron/testing/replies.ts';
import { report } from './report.ts';

const [path = 'electron/campaign/posts/labelled-replies.jsonl'] = process.argv
  .slice(2)
  .filter((one) => !one.startsWith('--'));
const scored = await scoreReplies(labelledIn(path));
const count = (wanted: string): number => scored.filter(({ verdict }) => verdict === wanted).length;
const clear = scored.filter(({ plans }) => plans).length;

report(
  'Read right, with no question',
  `${count('right')} of ${clear} (${Math.round((100 * count('right')) / clear)}%)`,
);
report('Asked about, as they must be', `${count('rightly asked')} of ${scored.length - clear}`);
report('Asked about needlessly', String(count('needlessly asked')));
report('Silently misread', String(count('misread')));
if (process.argv.includes('--failures'))
  for (const { verdict, who, text, plans, plan, questions } of scored.filter((one) => !one.verdict.startsWith('right')))
    console.log(
      `\n${verdict}, ${who}: ${JSON.stringify(text)}\n  wanted ${JSON.stringify(plans?.slice(0, 3))}\n  read   ${JSON.stringify([...plan, ...questions])}`,
    );
