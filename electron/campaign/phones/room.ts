// The browsers that are connected while the phones are on: what each is shown, and what it may ask.

import { setImmediate as nextTurnOfTheLoop } from 'node:timers/promises';
import { gameOf } from '#engine/draft.ts';
import { campaignOf } from '#engine/in-force.ts';
import type { AskedDie, HostMessage, PhoneAnswer, PhoneMessage } from '#shared/api/phones.ts';
import { commandFor } from '#shared/commands/command.ts';
import { SPEAK } from '#shared/commands/phones.ts';
import { InvalidInput, isUserError } from '#shared/errors.ts';
import { PARTY } from '#shared/model/actors.ts';
import type { Character } from '#shared/model/records.ts';
import { byRank } from '#shared/model/records.ts';
import { isOfParty } from '#world/vision/vision.ts';
import type { Broadcaster } from '../players/broadcast.ts';
import { viewFor } from '../players/players-view.ts';
import { seatOptionsOf, seatPreviewOf } from '../players/seat-view.ts';
import { summariesOf } from '../registry/registry.ts';
import type { Campaign } from '../store/campaign.ts';
import { faceOfDie, Player } from './player.ts';
import type { Seat, Seats } from './seats.ts';
import type { Line, Listener } from './server.ts';
import { SharedTable } from './table.ts';
import { partsOf, Visitor } from './visitor.ts';

/** In milliseconds: long enough for the GM's own window to have painted the step. */
const PAUSE = { step: 45, typing: 400 };
const MOST_STRANGERS = 16;
const MOST_TO_A_SEAT = 3;

/** What a television shows is steered as the player screen is. */
export interface Screen {
  broadcaster: Broadcaster;
  /** One that is being shown, and is no part of the campaign. */
  pictureShown?(id: string): Buffer | undefined;
}

export class Room {
  readonly visitors = new Set<Visitor>();
  /** The dice that the GM's window is waiting for. */
  dice: (AskedDie & { face: number | null })[] = [];
  private readonly players = new Map<string, Player>();
  private readonly campaign: Campaign;
  private readonly table: SharedTable;
  private readonly seats: Seats;
  private readonly screen: () => Screen;
  private readonly onChange: () => void;
  private timer: NodeJS.Timeout | undefined;
  private readonly optionsSent = new WeakMap<Visitor, object>();
  private step = {};

  constructor(campaign: Campaign, seats: Seats, screen: () => Screen, onChange: () => void) {
    [this.campaign, this.seats, this.screen, this.onChange] = [campaign, seats, screen, onChange];
    this.table = new SharedTable(campaign);
    campaign.onSaved(({ isTyping }) => {
      if (!isTyping) this.step = {};
      this.refresh(isTyping ? PAUSE.typing : PAUSE.step);
    });
  }

  playerOf(character: string): Player {
    const player = this.players.get(character) ?? new Player(this.campaign, character);
    this.players.set(character, player);
    return player;
  }

  connect(line: Line, token: string): ReturnType<Listener['connect']> {
    const visitor = new Visitor(line, this.seats.withToken(token));
    const alike = [...this.visitors].filter(({ seat }) => seat === visitor.seat);
    for (const old of alike.slice(0, 1 - (visitor.seat ? MOST_TO_A_SEAT : MOST_STRANGERS))) this.dismiss(old);
    this.visitors.add(visitor);
    this.refresh();
    // Each waits for its own last message, so one phone never has two in the campaign's queue.
    let turn = Promise.resolve();
    return {
      onMessage: (message) => {
        turn = turn.then(() => this.inQueue(() => this.reply(visitor, message)));
      },
      onClose: () => this.dismiss(visitor),
    };
  }

  dismiss(visitor: Visitor): void {
    visitor.line.close();
    if (this.visitors.delete(visitor)) this.onChange();
  }

  async picture(id: string): Promise<Buffer | undefined> {
    if (![...this.visitors].some((visitor) => visitor.hasBeenShown(id))) return undefined;
    return this.screen().pictureShown?.(id) ?? this.campaign.picture(id);
  }

  refresh(after = 0): void {
    if (this.visitors.size === 0 || (this.timer && after > 0)) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      void this.showAll();
    }, after);
  }

  /** Only one of the party has a seat. */
  survivorAt(seat: Seat | undefined): Character | undefined {
    const own = this.campaign.state.character.get(seat?.character ?? '');
    return own?.side === 'player' ? own : undefined;
  }

  private inQueue(task: () => Promise<void> | void): Promise<void> {
    return this.campaign
      .enqueue(() => (this.visitors.size > 0 ? task() : undefined))
      .catch((error: unknown) => (isUserError(error) ? undefined : this.campaign.onInternalError(error)));
  }

  /** What each can do costs far more than their view, so it comes after, a seat at a time, and gives way to the GM. */
  private async showAll(): Promise<void> {
    await this.inQueue(async () => {
      for (const visitor of this.visitors) await this.show(visitor);
      this.onChange();
    });
    for (const visitor of this.visitors) {
      await nextTurnOfTheLoop();
      await this.inQueue(() => {
        const own = this.survivorAt(visitor.seat);
        if (!own || this.timer || this.optionsSent.get(visitor) === this.step) return;
        this.optionsSent.set(visitor, this.step);
        visitor.show(partsOf({ options: seatOptionsOf(this.table.knownTo(own.id), own.id) }));
      });
    }
  }

  private async show(visitor: Visitor): Promise<void> {
    const { campaign, table } = this;
    const [{ seat }, own] = [visitor, this.survivorAt(visitor.seat)];
    if (seat?.character === null) {
      const { broadcaster } = this.screen();
      const view = broadcaster.steering.blank ? null : await viewFor(campaign, PARTY, broadcaster.viewOptions);
      const content = { view, ruleSets: summariesOf(campaign.registry) };
      return visitor.show(partsOf({ lobby: null, token: seat.token, content, framing: broadcaster.framing(campaign) }));
    }
    if (!seat || !own) {
      const game = gameOf(campaign.snapshot());
      const party = game.all('character', (one) => isOfParty(one) && one.life === 'alive').sort(byRank);
      const asked = visitor.wants === null ? 'the player screen' : party.find(({ id }) => id === visitor.wants)?.name;
      const free = party.map(({ name }) => name);
      return visitor.show(
        partsOf({ lobby: { campaign: campaignOf(game).name, free, asked, isDeclined: visitor.isDeclined } }),
      );
    }
    const [{ parts }, player, map] = [await table.view(), this.playerOf(own.id), table.ownMap(own.id)];
    const shared = map
      ? { ...Object.fromEntries(Object.entries(parts).filter(([key]) => !key.startsWith('map.'))), ...map }
      : parts;
    const { label, sides, by } = player.attempt?.die ?? this.dieAskedOf(own) ?? {};
    const mine = partsOf({
      ...{ lobby: null, token: seat.token, who: own.name, mode: this.seats.kept.mode, doing: player.doing },
      ...{ messages: await table.messagesTo(own.id), notes: this.seats.kept.notes[own.id] ?? '' },
      die: label && sides ? { label, sides, by } : null,
    });
    visitor.show({ ...shared, ...mine }, true);
  }

  private dieAskedOf({ name }: Character): Room['dice'][number] | undefined {
    return this.dice.find(({ by, face }) => by === name && face === null);
  }

  private async reply(visitor: Visitor, message: PhoneMessage): Promise<void> {
    if (!this.visitors.has(visitor)) return;
    const own = this.survivorAt(visitor.seat);
    const answers = own && this.playerOf(own.id).answers;
    const answer =
      answers?.get(message.id) ??
      (await this.obey(visitor, own, message).catch((error: unknown) => {
        if (!isUserError(error)) this.campaign.onInternalError(error);
        return { error: error instanceof InvalidInput ? error.message : 'That cannot be done just now. Ask the GM.' };
      }));
    if (message.kind !== 'read') answers?.set(message.id, answer);
    visitor.line.send(JSON.stringify({ id: message.id, answer } satisfies HostMessage));
    if (!['point', 'preview', 'read'].includes(message.kind)) this.refresh(PAUSE.step);
  }

  private async obey(visitor: Visitor, own: Character | undefined, message: PhoneMessage): Promise<PhoneAnswer> {
    const { campaign, table, seats } = this;
    if (message.kind === 'join' && !own) {
      const [wanted] = gameOf(campaign.snapshot()).all(
        'character',
        (one) => isOfParty(one) && one.name === message.who,
      );
      if (message.who !== null && !wanted) throw new InvalidInput('They are not in the party.');
      Object.assign(visitor, { wants: wanted?.id ?? null, isDeclined: false });
      return {};
    }
    if (!own || message.kind === 'join') throw new InvalidInput('Only the GM can do that.');
    const player = this.playerOf(own.id);
    switch (message.kind) {
      case 'point':
        return { preview: seatPreviewOf(table.knownTo(own.id), own.id, { x: message.x, y: message.y }) };
      case 'preview':
        return { preview: seatPreviewOf(table.knownTo(own.id), own.id, message.order) };
      case 'act': {
        if (seats.kept.mode === 'look') throw new InvalidInput('The GM has set the phones to look only.');
        if (message.board !== (await table.view()).board) throw new InvalidInput('The board has changed. Look again.');
        const preview = seatPreviewOf(table.knownTo(own.id), own.id, message.order);
        if (!preview) throw new InvalidInput('Only the GM can do that.');
        await player.begin(preview, message.typesDice, seats.kept.mode === 'propose');
        return {};
      }
      case 'withdraw':
        if (!player.attempt?.die) player.drop();
        return {};
      case 'die': {
        const asked = player.attempt?.die ? undefined : this.dieAskedOf(own);
        if (asked) asked.face = faceOfDie(asked, message.face);
        else await player.giveDie(message.face);
        return {};
      }
      case 'speak': {
        const command = commandFor(SPEAK, {
          who: own.name,
          text: message.text,
          secret: message.to === 'gm' ? 'on' : undefined,
        });
        await campaign.commit(command, { sender: own.player || own.name });
        return {};
      }
      case 'read':
        visitor.reading = await table.read(message.from, message.title);
        return { text: visitor.reading };
      case 'notes':
        seats.change({ notes: { ...seats.kept.notes, [own.id]: message.text } });
        return {};
    }
  }
}
