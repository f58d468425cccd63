// One survivor's player: what they have asked to do, and the die that it is waiting for.

import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { DieMissing } from '#engine/dice.ts';
import type { AskedDie, PhoneAnswer, PhoneState } from '#shared/api/phones.ts';
import type { Command } from '#shared/commands/command.ts';
import { InvalidInput, isUserError } from '#shared/errors.ts';
import type { Viewer } from '#shared/model/actors.ts';
import type { SeatPreview } from '#shared/views/seat.ts';
import { checkPlayable, playAs } from '../players/playing.ts';
import type { Campaign } from '../store/campaign.ts';

interface Attempt {
  command: Command;
  /** As the GM and the player read it. */
  title: string;
  /** It has yet to be accepted. */
  isProposal: boolean;
  die?: AskedDie;
}

/** Every method is called from a task in the queue. */
export class Player {
  /** By the id of the message. */
  readonly answers = new LRUCache<string, PhoneAnswer>({ max: 200 });
  attempt: Attempt | undefined;
  private outcome = '';
  private readonly campaign: Campaign;
  private readonly viewer: Viewer;

  constructor(campaign: Campaign, character: string) {
    this.campaign = campaign;
    this.viewer = { role: 'player', character };
  }

  get doing(): PhoneState['doing'] {
    if (this.attempt) return { text: this.attempt.title, isWaiting: this.attempt.isProposal };
    return this.outcome ? { text: this.outcome, isWaiting: false } : null;
  }

  async begin({ order, title }: SeatPreview, typesDice: boolean, isProposal: boolean): Promise<void> {
    if (this.attempt?.die) throw new InvalidInput('Give the die for your last action first.');
    const command = { ...order, dice: typesDice ? { faces: [], rollRest: false } : undefined };
    checkPlayable(this.campaign, this.viewer, command);
    this.attempt = { command, title, isProposal };
    if (!isProposal) await this.goOn();
  }

  /** Answers what the player is told. */
  async goOn(): Promise<string> {
    const { attempt } = this;
    if (!attempt) return '';
    try {
      this.drop((await playAs(this.campaign, this.viewer, attempt.command)).text);
    } catch (error) {
      if (error instanceof DieMissing) this.attempt = { ...attempt, isProposal: false, die: error.die };
      else if (isUserError(error)) this.drop(error.message);
      else throw error;
    }
    return this.doing?.text ?? '';
  }

  /** With no face, Holdout rolls the rest. */
  async giveDie(face: number | null): Promise<void> {
    const { attempt } = this;
    if (!attempt?.die) throw new InvalidInput('No die is asked of you.');
    const faces = [...(attempt.command.dice?.faces ?? []), ...(face === null ? [] : [faceOfDie(attempt.die, face)])];
    attempt.command.dice = { faces, rollRest: face === null };
    await this.goOn();
  }

  drop(outcome = ''): void {
    [this.attempt, this.outcome] = [undefined, outcome];
  }
}

/** With none given, it is rolled. */
export function faceOfDie({ sides }: AskedDie, given: number | null): number {
  if (given !== null && given > sides) throw new InvalidInput(`${given} is not a face of a d${sides}.`);
  return given ?? randomInt(sides) + 1;
}
