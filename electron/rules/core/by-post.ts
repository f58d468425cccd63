// The part of playing by post that undo can take back: who has been heard from, in what order, and who may join.

import { ABSENTEES, DELETE_REPLY, EXCUSE, MOVE_REPLY } from '#shared/commands/posts.ts';
import { BY_POST, HOURS_TO_REPLY, REPLY_TIME } from '#shared/posts.ts';
import { Mistake } from '#shared/problems.ts';
import { byRank, type Character, type Records } from '#shared/records.ts';
import { HOUR } from '#shared/time.ts';
import { fold } from '#shared/words.ts';
import { rule } from './arguments.ts';
import { clockOf, governingRuleSet } from './campaign.ts';
import { partyOf } from './characters.ts';
import type { Game, Module, Play } from './game.ts';
import { FOOD, WATER } from './ruled-items.ts';
import { house, reading, withDuration, withSwitch } from './rulings.ts';
import { say } from './say.ts';
import type { Wording } from './wordings.ts';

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

export const DESK = { audience: 'gm' } as const;

/** What players write for the verbs that every campaign has. */
const WORDINGS: Wording[] = [
  {
    phrases: [
      'wait',
      'pass',
      'hold',
      'hold position',
      'hold fire',
      'stay',
      'stay put',
      'do nothing',
      'end turn',
      'skip turn',
      'keep watch',
    ],
    verbs: [],
    about: 'where still now position',
  },
  { phrases: ['eat', 'ate'], verbs: ['eat'], uses: FOOD, about: 'something ration rations meal' },
  { phrases: ['drink', 'drank'], verbs: ['drink'], uses: WATER, about: 'something' },
  { phrases: ['take', 'took', 'pick up', 'grab'], verbs: ['take'], about: 'everything stuff ground floor' },
  { phrases: ['drop'], verbs: ['drop'], about: 'ground floor' },
  { phrases: ['equip', 'draw', 'drew', 'switch', 'wield', 'ready', 'pull out'], verbs: ['equip'] },
  { phrases: ['open door'], verbs: ['open'] },
  { phrases: ['shut door', 'close door'], verbs: ['shut'] },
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

export function noteReply(play: Play, { id: who }: Character, state: Reply['state']): Reply {
  for (const { id } of play.all('reply', (one) => one.who === who && one.state === 'excused')) play.remove('reply', id);
  const rank = Math.max(0, ...play.all('reply').map((one) => one.rank)) + 1;
  return play.put('reply', { id: play.newId(), who, rank, state, played: 0 });
}

/** A reply that has not been begun is kept for the new turn. */
export function clearDesk(play: Play): void {
  for (const { id } of play.all('reply', ({ state, played }) => state !== 'waiting' || played > 0))
    play.remove('reply', id);
}

function replyAt(play: Play, place: number): { reply: Reply; who: Character } {
  const reply = repliesOf(play)[place - 1];
  const who = play.get('character', reply?.who ?? '');
  if (!reply || !who) throw new Mistake(`There is no reply ${place} on the desk.`);
  return { reply, who };
}

const reorder = rule(MOVE_REPLY, (play, { reply: from, to }) => {
  const { reply, who } = replyAt(play, from);
  replyAt(play, to);
  const others = repliesOf(play).filter(({ id }) => id !== reply.id);
  for (const [index, one] of others.toSpliced(to - 1, 0, reply).entries()) one.rank = index + 1;
  play.tell('reply', say`${who}'s reply is moved to place ${to}`, DESK);
});

const deleteReply = rule(DELETE_REPLY, (play, { reply: place }) => {
  const { reply, who } = replyAt(play, place);
  play.remove('reply', reply.id);
  play.tell('reply', say`${who}'s reply is taken off the desk`, DESK);
});

const excuse = rule(EXCUSE, (play, { who }) => {
  const [own] = play.all('reply', (one) => one.who === who.id);
  if (own && own.state !== 'excused')
    throw new Mistake(`${who.name} ${own.state === 'absent' ? 'is marked absent' : 'has replied'} already.`);
  if (own) play.remove('reply', own.id);
  else noteReply(play, who, 'excused');
  play.tell('reply', say`${who} is ${own ? 'no longer ' : ''}excused this turn`, DESK);
});

const absentees = rule(ABSENTEES, (play) => {
  const silent = silentOf(play);
  if (silent.length === 0) throw new Mistake('Everyone has replied, or is excused or absent already.');
  for (const who of silent) {
    noteReply(play, who, 'absent');
    if (!governingRuleSet(play, who).missTurn?.(play, who)) play.tell('absent', say`${who} is absent`);
  }
  return { absent: silent.map(({ name }) => name) };
});

/** Whatever command brought someone into the party. The GM's own edits are only remarked on. */
export function vetNewcomers(before: Game, play: Play, isEdit: boolean): void {
  if (!POST_RULINGS.game.of(before)) return;
  const object = (reason: string): void => (isEdit ? play.warn(reason, reason) : play.require(false, reason));
  const hasBegun = Object.values(clockOf(before).turns).some((turn) => turn > 1);
  for (const { id, name, player } of partyOf(play)) {
    const was = before.get('character', id);
    const isNew = was?.side !== 'player';
    const others =
      player && (isNew || was.player !== player)
        ? play.all('character', (one) => one.id !== id && fold(one.player) === fold(player))
        : [];
    const lost = was && was.life !== 'alive' ? was : others.find(({ life }) => life !== 'alive');
    const living = others.find(({ life }) => life === 'alive');
    if (lost && POST_RULINGS.noReturn.of(play))
      object(`${lost.name} has died, and there is no return until the next game.`);
    else if (living && POST_RULINGS.oneEach.of(play))
      object(`${player} plays ${living.name} already, and a player has one character.`);
    else if (isNew && !lost && hasBegun && POST_RULINGS.noLateJoining.of(play))
      object(`The game has begun, so ${name} cannot join until the next one.`);
  }
}

export const byPost: Module = {
  id: 'post',
  name: 'Playing by post',
  rules: [reorder, deleteReply, excuse, absentees],
  rulings: Object.values(POST_RULINGS),
  wordings: WORDINGS,
};
