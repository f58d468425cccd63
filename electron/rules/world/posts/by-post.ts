// The part of playing by post that undo can take back: who has been heard from, in what order, and who may join.

import { rule } from '#engine/arguments.ts';
import type { Aftermath, Game, RuleContext } from '#engine/context.ts';
import { clockOf, governingRuleSet } from '#engine/in-force.ts';
import { isNone } from '#engine/lookup.ts';
import type { Module } from '#engine/module.ts';
import type { Adjustable } from '#engine/rulings.ts';
import { house, reading, withDuration, withNumber, withSwitch } from '#engine/rulings.ts';
import { say } from '#engine/say.ts';
import type { Command } from '#shared/commands/command.ts';
import { SET } from '#shared/commands/core.ts';
import { DELETE_REPLY, EXCUSE, MOVE_REPLY, STANDING_ORDERS } from '#shared/commands/posts.ts';
import { InvalidInput } from '#shared/errors.ts';
import { LONGEST_STANDING } from '#shared/model/kinds/character.ts';
import type { Forum } from '#shared/model/post-formats.ts';
import { FORMAT_NAMES, FORUMS, lengthKey, USUAL_LENGTHS } from '#shared/model/post-formats.ts';
import { byRank, type Character, type Records } from '#shared/model/records.ts';
import { HOUR } from '#shared/model/time.ts';
import { BY_POST, HOURS_TO_REPLY, REPLY_TIME } from '#shared/views/posts.ts';
import { fold, listOf, quoted } from '#shared/words.ts';
import { partyOf } from '../characters/characters.ts';
import { FOOD, WATER } from '../characters/ruled-items.ts';
import { phrases, type Wording } from '../characters/wordings.ts';

type Reply = Records['reply'];

export const POST_RULINGS = {
  game: withSwitch(
    house(BY_POST, 'This game is played by post', 'The three rulings on who may join apply only while this is on.'),
    false,
  ),
  oneEach: withSwitch(
    reading('post.oneEach', 'One character to a player', 'The forum game gives each player one.'),
    true,
  ),
  noLateJoining: withSwitch(
    reading(
      'post.noLateJoining',
      'Nobody joins after the first turn',
      'In the forum game everyone joins at the start.',
    ),
    true,
  ),
  noReturn: withSwitch(
    reading(
      'post.noReturn',
      'No return from death until the next game',
      'In the forum game a player whose character dies waits.',
    ),
    true,
  ),
  deadline: withDuration(
    house(REPLY_TIME, 'Real time to reply in', 'The forum game has about one post a day.'),
    HOURS_TO_REPLY * HOUR,
  ),
};

export function lengthOf(forum: Forum): Adjustable<number> {
  const ruling = house(lengthKey(forum), `Longest post on ${FORMAT_NAMES[forum]}`, 'A longer post is cut into parts.');
  return withNumber({ ...ruling, isLocal: true }, USUAL_LENGTHS[forum], 'characters', 500, 1_000_000);
}

/** What players write for the verbs that every campaign has. */
const WORDINGS: Wording[] = [
  {
    phrases:
      phrases(`hold position, hold fire, hold ground, stay put, stay here, stay where, do nothing, end turn, skip turn,
      pass turn, keep watch, nothing from, nothing this turn, not doing anything, no move from, hold action, skip go, sit out, sit this out, no action, no actions, no orders, sit tight, stand pat, stand guard`),
    faint: phrases('wait, pass, hold, stay, skip'),
    cues: 'here still now see',
    verbs: [],
  },
  {
    phrases: phrases(
      'eat, ate, wolf down, scarf, munch, snack, chow down, nom, devour, gobble, scoff, nibble, have bite, grab bite, something to eat',
    ),
    faint: phrases(
      'use, have, take bite, consume, chew, force down, bolt down, tuck into, down, wolf, inhale, finish, polish off, choke down, gulp down, gnaw, crack open, swallow, shovel',
    ),
    cues: 'food bite meal lunch breakfast',
    implied: true,
    verbs: ['eat'],
    uses: FOOD,
  },
  {
    phrases: phrases(
      'drink, drank, swig, chug, take swig, take sip, took swig, take drink, have drink, hydrate, something to drink',
    ),
    faint: phrases(
      'use, have, take gulp, take pull, take slug, consume, gulp, sip, down, drain, finish, knock back, neck, guzzle, slurp, quaff, swallow, glug, gulp down, choke down, force down, polish off, empty',
    ),
    cues: 'water swig sip gulp',
    implied: true,
    verbs: ['drink'],
    uses: WATER,
  },
  {
    phrases: [],
    faint: phrases(
      'take, took, pick up, pick, grab, snatch, scoop, scoop up, collect, retrieve, pocket, snag, loot, nab, yoink, swipe, claim, help myself to, help himself to, help herself to, reach for, reach over for, fetch, seize, gather, gather up, stoop for, bend for',
    ),
    verbs: ['take', 'equip'],
    objects: ['item'],
  },
  {
    phrases: [],
    faint: phrases('get, lift, heft, hoist, pull, tug, wrench'),
    cues: 'from out off',
    verbs: ['take', 'equip'],
    objects: ['item'],
  },
  {
    phrases: [],
    faint: phrases(
      'drop, ditch, dump, discard, put down, set down, throw away, toss away, toss aside, get rid of, jettison, leave behind',
    ),
    verbs: ['drop'],
    objects: ['item'],
  },
  {
    phrases: phrases('equip, wield'),
    faint: phrases(
      'draw, use, switch, swap, change, ready, pull out, pull, take out, get out, unsling, unsheathe, unholster, whip out, dig out, fish out, produce',
    ),
    verbs: ['equip'],
    objects: ['weapon'],
  },
  {
    phrases: ['open door'],
    faint: ['open', ...phrases('throw, yank, pull, push, swing, ease, fling, haul').map((verb) => `${verb} open`)],
    cues: 'door',
    verbs: ['open'],
  },
  {
    phrases: phrases(
      'shut door, close door, kick door shut, kick door closed, pull door shut, pull door to, pull it shut, push it shut, slam it shut, kick it shut, swing it shut, pull it closed, pull door closed, push door shut',
    ),
    faint: ['slam', 'shut', 'close'],
    cues: 'door',
    verbs: ['shut'],
  },
];

/** Those that were pasted, in the order that they are to be resolved. */
export function repliesOf(game: Game): Reply[] {
  return game
    .all(
      'reply',
      ({ state, who }) => (state === 'waiting' || state === 'done') && game.get('character', who) !== undefined,
    )
    .sort(byRank);
}

export function silentOf(game: Game): Character[] {
  const heard = new Set(game.all('reply').map(({ who }) => who));
  return partyOf(game).filter(({ id, hidden }) => !hidden && !heard.has(id));
}

export function noteReply(context: RuleContext, { id: who }: Character, state: Reply['state']): Reply {
  for (const { id } of context.all('reply', (one) => one.who === who && one.state === 'excused'))
    context.remove('reply', id);
  const rank = Math.max(0, ...context.all('reply').map((one) => one.rank)) + 1;
  return context.put('reply', { id: context.newId(), who, rank, state, played: 0 });
}

/** A player speaks for their own character alone, so what takes from another's pack waits for the GM. */
export function consentNeeded({ args }: Command): string | undefined {
  return args.for && !isNone(args.for)
    ? `${args.partner} would have to agree to give ${args.for}. That is for you to say.`
    : undefined;
}

/** A reply that has not been begun is kept for the new turn. */
export function isSpent({ state, played }: Reply): boolean {
  return state !== 'waiting' || played > 0;
}

function clearDesk(context: RuleContext): void {
  const waiting = repliesOf(context).flatMap(({ state, who }) =>
    state === 'waiting' ? (context.get('character', who)?.name ?? []) : [],
  );
  if (waiting.length > 0)
    context.warn('replies', `The turn ends with replies unresolved: ${listOf([...new Set(waiting)])}.`);
  for (const { id } of context.all('reply', isSpent)) context.remove('reply', id);
}

function replyAt(context: RuleContext, place: number): { reply: Reply; who: Character } {
  const reply = repliesOf(context)[place - 1];
  const who = context.get('character', reply?.who ?? '');
  if (!reply || !who) throw new InvalidInput(`There is no reply ${place} on the desk.`);
  return { reply, who };
}

const reorder = rule(MOVE_REPLY, (context, { reply: from, to }) => {
  const { reply, who } = replyAt(context, from);
  replyAt(context, to);
  const others = repliesOf(context).filter(({ id }) => id !== reply.id);
  for (const [index, one] of others.toSpliced(to - 1, 0, reply).entries()) one.rank = index + 1;
  context.tell('gm', 'reply', say`${who}'s reply is moved to place ${to}`);
});

const deleteReply = rule(DELETE_REPLY, (context, { reply: place }) => {
  const { reply, who } = replyAt(context, place);
  context.remove('reply', reply.id);
  context.tell('gm', 'reply', say`${who}'s reply is taken off the desk`);
});

const excuse = rule(EXCUSE, (context, { who }) => {
  const [own] = context.all('reply', (one) => one.who === who.id);
  if (own && own.state !== 'excused')
    throw new InvalidInput(`${who.name} ${own.state === 'absent' ? 'is marked absent' : 'has replied'} already.`);
  if (own) context.remove('reply', own.id);
  else noteReply(context, who, 'excused');
  context.tell('gm', 'reply', say`${who} is ${own ? 'no longer ' : ''}excused this turn`);
});

export function noteAbsence(context: RuleContext, who: Character): void {
  noteReply(context, who, 'absent');
  if (!governingRuleSet(context, who).missTurn?.(context, who))
    context.tell('players', 'absent', say`${who} is absent`);
}

/** Empty orders end them. */
export function keepStanding(context: RuleContext, who: Character, orders: string): void {
  if (orders.length > LONGEST_STANDING)
    throw new InvalidInput(`${who.name}'s standing orders can have ${LONGEST_STANDING} characters.`);
  if (orders) who.standing = orders;
  else delete who.standing;
  context.tell(
    'gm',
    'reply',
    orders ? say`${who} leaves standing orders: ${quoted(orders)}` : say`${who} has no standing orders`,
  );
}

const standing = rule(STANDING_ORDERS, (context, { who, orders = '' }) => keepStanding(context, who, orders.trim()));

/** Whatever command brought someone into the party. The GM's own edits are only remarked on. */
function vetNewcomers(context: RuleContext, { before, command }: Aftermath): void {
  if (!POST_RULINGS.game.of(before)) return;
  const object = (reason: string): void =>
    command.verb === SET.verb ? context.warn(reason, reason) : context.require(false, reason);
  const hasBegun = Object.values(clockOf(before).turns).some((turn) => turn > 1);
  for (const { id, name, player } of partyOf(context)) {
    const was = before.get('character', id);
    const isNew = was?.side !== 'player';
    const others =
      player && (isNew || was.player !== player)
        ? context.all('character', (one) => one.id !== id && fold(one.player) === fold(player))
        : [];
    const lost = was && was.life !== 'alive' ? was : others.find(({ life }) => life !== 'alive');
    const living = others.find(({ life }) => life === 'alive');
    if (lost && POST_RULINGS.noReturn.of(context))
      object(`${lost.name} has died, and there is no return until the next game.`);
    else if (living && POST_RULINGS.oneEach.of(context))
      object(`${player} plays ${living.name} already, and a player has one character.`);
    else if (isNew && !lost && hasBegun && POST_RULINGS.noLateJoining.of(context))
      object(`The game has begun, so ${name} cannot join until the next one.`);
  }
}

export const byPost: Module = {
  id: 'post',
  name: 'Playing by post',
  rules: [reorder, deleteReply, excuse, standing],
  rulings: [...Object.values(POST_RULINGS), ...FORUMS.map(lengthOf)],
  wordings: WORDINGS,
  onTurnEnded: clearDesk,
  afterCommand: vetNewcomers,
};
