// From the bite to the rising.

import { clockOf } from '#core/campaign.ts';
import { isSurvivor, kill, raise } from '#core/characters.ts';
import type { Due, Game, Infection, Play } from '#core/game.ts';
import { noteInfection } from '#core/infection.ts';
import { say } from '#core/say.ts';
import { isSeen } from '#core/visibility.ts';
import { byRank, type Character } from '#shared/records.ts';
import { HOUR, spanOf } from '#shared/time.ts';
import { listOf } from '#shared/words.ts';
import { BODY, type Body, hasSymptoms } from './body.ts';
import { RULINGS } from './rulings.ts';

const INFECTS_ON = 6;

type Course = NonNullable<Body['infection']>;

export const INFECTION: Infection = {
  end(game, character) {
    const course = BODY.of(character).infection;
    if (!course) return undefined;
    const stages = { incubating: 3, symptoms: 2, collapsed: 1, dead: 0 }[course.stage];
    const later = [RULINGS.rising.of(game), RULINGS.dying.of(game), course.illFor].slice(0, stages);
    return later.reduce((sum, span) => sum + span, course.next);
  },
  isKnown: (character) => BODY.of(character).infection?.known === true,
  begin(play, character) {
    const hours = (label: string): number => play.roll({ label, sides: 6, secret: true }).total * HOUR;
    const next = clockOf(play).seconds + hours('hours to symptoms');
    BODY.edit(character).infection = {
      stage: 'incubating',
      next,
      illFor: hours('hours more to collapse'),
      known: false,
      noticedBy: [],
    };
  },
  delay(character, seconds) {
    const { infection } = BODY.edit(character);
    if (infection) infection.next += seconds;
  },
  reveal: (character) => Object.assign(BODY.edit(character).infection ?? {}, { known: true }),
  cure: (character) => Object.assign(BODY.edit(character), { infection: null }),
};

/** For one Injury that a zombie has dealt. */
export function riskInfection(play: Play, victim: Character): void {
  if (!RULINGS.infection.of(play) || !isSurvivor(victim) || BODY.of(victim).infection) return;
  const told = { secret: true, rulings: [RULINGS.infection] };
  if (
    !play.roll({
      label: 'infection',
      sides: 6,
      atLeast: INFECTS_ON,
      dreaded: true,
      secret: true,
      guide: `Whether ${victim.name} is infected`,
    }).passed
  ) {
    play.tell('infection', say`The wound does not infect ${victim}`, told);
    return;
  }
  INFECTION.begin(play, victim);
  const { next = 0, illFor = 0 } = BODY.of(victim).infection ?? {};
  play.tell(
    'infection',
    say`${victim} is infected: symptoms in ${spanOf(next - clockOf(play).seconds)}, and collapse ${spanOf(illFor)} after that`,
    told,
  );
  noteInfection(play, victim);
}

export function noticeSymptoms(play: Play, healer: Character, patient: Character): void {
  const course = BODY.edit(patient).infection;
  if (
    !course ||
    course.known ||
    !hasSymptoms(patient) ||
    healer.id === patient.id ||
    course.noticedBy.includes(healer.id)
  )
    return;
  course.noticedBy.push(healer.id);
  const audience = healer.side === 'player' ? { player: healer.id } : 'gm';
  play.tell('note', say`For ${healer} alone: while treating ${patient}, you see the signs of infection`, {
    audience,
    secret: true,
    rulings: [RULINGS.noticing],
  });
}

/** Who knows, for the GM. */
export function knowersOf(game: Game, character: Character): string {
  const course = BODY.of(character).infection;
  if (course?.known) return 'everyone knows';
  if (!course || course.stage === 'incubating') return 'only you know';
  const others = course.noticedBy.flatMap((id) => game.get('character', id)?.name ?? []);
  return `${listOf([character.name, ...others])} ${others.length > 0 ? 'know' : 'knows'}`;
}

interface Stage {
  label: string;
  run(play: Play, character: Character, course: Course, now: number): void;
}

/** What ends each stage. */
const NEXT: Record<Course['stage'], Stage> = {
  incubating: {
    label: 'symptoms',
    run(play, character, course, now) {
      Object.assign(course, { stage: 'symptoms', next: now + course.illFor });
      if (course.known) return play.tell('infection', say`${character} shows the first symptoms, and is at −1`);
      if (character.side !== 'player')
        return play.tell('infection', say`${character} has the first symptoms`, { secret: true });
      const note = say`For ${character} alone: the wound is hot, and you have a fever. You are infected, and at −1 to everything. Whether you tell the others is up to you`;
      play.tell('note', note, { audience: { player: character.id }, secret: true });
    },
  },
  symptoms: {
    label: 'collapse',
    run(play, character, course, now) {
      Object.assign(course, { stage: 'collapsed', next: now + RULINGS.dying.of(play) });
      play.tell('infection', say`${character} collapses, unconscious`, { rulings: [RULINGS.dying] });
    },
  },
  collapsed: {
    label: 'death',
    run(play, character, course, now) {
      Object.assign(course, { stage: 'dead', next: now + RULINGS.rising.of(play) });
      kill(play, character, 'The infection ran its course');
    },
  },
  dead: {
    label: 'rising',
    run: (play, character) =>
      raise(play, character, say`${character} rises`, { rulings: [RULINGS.rising, RULINGS.risen] }),
  },
};

export function nextStageOf(character: Character): { label: string; at: number } | undefined {
  const course = BODY.of(character).infection;
  // A death from something else ends it. The GM can still have them rise.
  const isRunning = course && character.life === (course.stage === 'dead' ? 'dead' : 'alive');
  return isRunning ? { label: NEXT[course.stage].label, at: course.next } : undefined;
}

export function infectionsDue(game: Game): Due[] {
  return game
    .all('character', (one) => BODY.of(one).infection !== null)
    .sort(byRank)
    .flatMap((character) => {
      const next = nextStageOf(character);
      const { stage, known } = BODY.of(character).infection ?? {};
      if (!next) return [];
      const run = (play: Play): void => {
        const course = BODY.edit(character).infection;
        if (course) NEXT[course.stage].run(play, character, course, clockOf(play).seconds);
      };
      const unnoticed = (stage === 'incubating' && !known) || !isSeen(game, character);
      return [{ at: next.at, label: `${character.name}: ${next.label}`, secret: !known, unnoticed, stops: true, run }];
    });
}
