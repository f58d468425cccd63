// From the bite to the rising.

import type { Game, RuleContext } from '#engine/context.ts';
import { clockOf } from '#engine/in-force.ts';
import type { ScheduledEvent } from '#engine/module.ts';
import { say } from '#engine/say.ts';
import { byRank, type Character } from '#shared/model/records.ts';
import { HOUR, spanOf } from '#shared/model/time.ts';
import { listOf } from '#shared/words.ts';
import { isSurvivor, kill, raise } from '#world/characters/characters.ts';
import type { Infection } from '#world/characters/hooks.ts';
import { noteInfection } from '#world/characters/infection.ts';
import { vision } from '#world/vision/vision.ts';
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
  isFelt: hasSymptoms,
  showsTo(healer, patient) {
    const course = BODY.edit(patient).infection;
    if (!course || !hasSymptoms(patient) || course.noticedBy.includes(healer.id)) return false;
    course.noticedBy.push(healer.id);
    return true;
  },
  begin(context, character) {
    const hours = (label: string): number => context.roll({ label, sides: 6, secret: true }).total * HOUR;
    const next = clockOf(context).seconds + hours('hours to symptoms');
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
export function riskInfection(context: RuleContext, victim: Character): void {
  if (!RULINGS.infection.of(context) || !isSurvivor(victim) || BODY.of(victim).infection) return;

  if (
    !context.roll({
      label: 'infection',
      sides: 6,
      atLeast: INFECTS_ON,
      dreaded: true,
      secret: true,
      guide: `Whether ${victim.name} is infected`,
    }).passed
  ) {
    context.tell('secret', 'infection', say`The wound does not infect ${victim}`, [RULINGS.infection]);
    return;
  }
  INFECTION.begin(context, victim);
  const { next = 0, illFor = 0 } = BODY.of(victim).infection ?? {};
  context.tell(
    'secret',
    'infection',
    say`${victim} is infected: symptoms in ${spanOf(next - clockOf(context).seconds)}, and collapse ${spanOf(illFor)} after that`,
    [RULINGS.infection],
  );
  noteInfection(context, victim);
}

/** Whatever the infected die of, they rise. */
export function awaitRising(context: RuleContext, character: Character): void {
  const course = BODY.edit(character).infection;
  if (course && course.stage !== 'dead')
    Object.assign(course, { stage: 'dead', next: clockOf(context).seconds + RULINGS.rising.of(context) });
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
  run(context: RuleContext, character: Character, course: Course, now: number): void;
}

/** What ends each stage. */
const NEXT: Record<Course['stage'], Stage> = {
  incubating: {
    label: 'symptoms',
    run(context, character, course, now) {
      Object.assign(course, { stage: 'symptoms', next: now + course.illFor });
      if (course.known)
        return context.tell('players', 'infection', say`${character} shows the first symptoms, and is at −1`);
      if (character.side !== 'player')
        return context.tell('secret', 'infection', say`${character} has the first symptoms`);
      const note = say`For ${character} alone: the wound is hot, and you have a fever. You are infected, and at −1 to everything. Whether you tell the others is up to you`;
      context.tell({ player: character.id }, 'note', note);
    },
  },
  symptoms: {
    label: 'collapse',
    run(context, character, course, now) {
      Object.assign(course, { stage: 'collapsed', next: now + RULINGS.dying.of(context) });
      context.tell('players', 'infection', say`${character} collapses, unconscious`, [RULINGS.dying]);
    },
  },
  collapsed: {
    label: 'death',
    run(context, character, course, now) {
      Object.assign(course, { stage: 'dead', next: now + RULINGS.rising.of(context) });
      kill(context, character, 'The infection ran its course');
    },
  },
  dead: {
    label: 'rising',
    run: (context, character) => raise(context, character, say`${character} rises`, [RULINGS.rising, RULINGS.risen]),
  },
};

export function nextStageOf(character: Character): { label: string; at: number } | undefined {
  const course = BODY.of(character).infection;

  const isRunning = course && character.life === (course.stage === 'dead' ? 'dead' : 'alive');
  return isRunning ? { label: NEXT[course.stage].label, at: course.next } : undefined;
}

export function infectionsDue(game: Game): ScheduledEvent[] {
  return game
    .all('character', (one) => BODY.of(one).infection !== null)
    .sort(byRank)
    .flatMap((character) => {
      const next = nextStageOf(character);
      const { stage, known } = BODY.of(character).infection ?? {};
      if (!next) return [];
      const run = (context: RuleContext): void => {
        const course = BODY.edit(character).infection;
        if (course) NEXT[course.stage].run(context, character, course, clockOf(context).seconds);
      };
      const unnoticed = (stage === 'incubating' && !known) || !vision(game).sees(character);
      return [{ at: next.at, label: `${character.name}: ${next.label}`, secret: !known, unnoticed, stops: true, run }];
    });
}
