// A page's coming and going is part of the history. Its words are not.
import { DELETE_PAGE, EDIT_PAGE, NOTE } from '#shared/commands/keeping.ts';
import { Mistake } from '#shared/problems.ts';
import { listOf } from '#shared/words.ts';
import { writingKey } from '#shared/writings.ts';
import { rule } from '../arguments.ts';
import type { Rule } from '../game.ts';
import { checkNameIsFree } from '../lookup.ts';
import { say } from '../say.ts';

const GM = { audience: 'gm' } as const;

const note = rule(NOTE, (play, { title, text = '', secret = false }) => {
  checkNameIsFree(play, 'page', title);
  const page = play.put('page', { id: play.newId(), name: title, secret });
  play.write(writingKey('page', page), text);
  play.tell('page', say`New page: ${title}`, { ...GM, secret });
  return { id: page.id };
});

const editPage = rule(EDIT_PAGE, (play, { page, title = page.name, secret = page.secret }) => {
  checkNameIsFree(play, 'page', title, page.id);
  const changes = [
    title !== page.name && `retitled ${title}`,
    secret !== page.secret && (secret ? 'made secret' : 'shown to the players'),
  ].filter((change) => change !== false);
  if (changes.length === 0) throw new Mistake('That would change nothing. Give a title=, or secret, or secret=off.');
  play.tell('page', say`The page ${page.name} is ${listOf(changes)}`, { ...GM, secret });
  Object.assign(page, { name: title, secret });
});

const deletePage = rule(DELETE_PAGE, (play, { page }) => {
  play.tell('page', say`The page ${page.name} is deleted`, { ...GM, secret: page.secret });
  play.remove('page', page.id);
});

export const JOURNAL: Rule[] = [note, editPage, deletePage];
