// The GM's hold on the phones. Until they are switched on, nothing listens.

import type { PhonesOrder, PhonesStatus } from '#shared/api/phones.ts';
import { keptSteeringSchema } from '#shared/api/player-screen.ts';
import type { PhoneMode } from '#shared/commands/phones.ts';
import { InvalidInput } from '#shared/errors.ts';
import type { Character } from '#shared/model/records.ts';
import { Broadcaster } from '../players/broadcast.ts';
import type { Campaign } from '../store/campaign.ts';
import { addressFor, ownAddresses } from './addresses.ts';
import type { Screen } from './room.ts';
import { Room } from './room.ts';
import type { Seat } from './seats.ts';
import { Seats } from './seats.ts';
import type { Listener, Server } from './server.ts';

const USUAL_PORT = 4747;

export interface PhonesOptions {
  /** Where the seats are remembered. */
  dataFolder: string;
  onStatus?(status: PhonesStatus): void;
}

interface Waiting {
  key: string;
  text: string;
  character: string | null;
  settle(isAccepted: boolean): Promise<string> | string;
}

const attached = new WeakMap<Campaign, Phones>();

export function phonesOf(campaign: Campaign): Phones {
  const phones = attached.get(campaign);
  if (!phones) throw new InvalidInput('Phones can be served only by the app or the command line.');
  return phones;
}

export class Phones {
  screen: Screen = { broadcaster: new Broadcaster(keptSteeringSchema.parse({})) };
  private readonly campaign: Campaign;
  private readonly options: PhonesOptions;
  private server: Server | undefined;
  private made: { seats: Seats; room: Room } | undefined;
  private wasReached = false;
  private lastStatus = '';
  private addresses: PhonesStatus['addresses'] = [];
  private readonly keys = new WeakMap<object, string>();
  private keysMade = 0;

  constructor(campaign: Campaign, options: PhonesOptions) {
    [this.campaign, this.options] = [campaign, options];
    attached.set(campaign, this);
  }

  get status(): PhonesStatus {
    const { seats, room } = this.parts;
    return {
      ...{
        url: this.server?.url ?? null,
        addresses: this.addresses,
        mode: seats.kept.mode,
        wasReached: this.wasReached,
      },
      seats: seats.kept.seats
        .filter((seat) => seat.character === null || room.survivorAt(seat))
        .map((seat) => ({
          ...{ key: this.keyOf(seat), who: room.survivorAt(seat)?.name ?? null, url: this.urlOf(seat) },
          isConnected: [...room.visitors].some((visitor) => visitor.seat === seat),
        })),
      waiting: this.waiting.map(({ key, text }) => ({ key, text })),
      faces: room.dice.map(({ face }) => face),
    };
  }

  /** It takes the port that it last had if it can, since a phone's page comes back to that. Answers its address. */
  async on(host: string | undefined, port: number | undefined): Promise<string> {
    const [address, { seats, room }, { serve }] = [addressFor(host), this.parts, await import('./server.ts')];
    this.off();
    const listener: Listener = {
      picture: (id) => room.picture(id),
      connect: (line, token) => room.connect(line, token),
      onReached: () => {
        this.wasReached = true;
      },
    };
    const server = await serve(address, port ?? seats.kept.port ?? USUAL_PORT, listener).catch(
      (error: NodeJS.ErrnoException) => {
        if (error.syscall !== 'listen') throw error;
        if (port === undefined) return serve(address, 0, listener);
        throw new InvalidInput(
          `Port ${port} ${error.code === 'EADDRINUSE' ? 'is in use' : 'cannot be used'}. Choose another.`,
        );
      },
    );
    [this.server, this.wasReached, this.screen.broadcaster.invite] = [server, false, server.url];
    if (port !== 0) seats.change({ port: server.port });
    this.report();
    return server.url;
  }

  off(): void {
    if (!this.server) return;
    this.server.close();
    [this.server, this.screen.broadcaster.invite] = [undefined, null];
    for (const visitor of this.parts.room.visitors) this.parts.room.dismiss(visitor);
    this.report();
  }

  /** For when the player screen has been steered. */
  refresh(): void {
    this.made?.room.refresh();
  }

  allow(mode: PhoneMode): void {
    const { seats, room } = this.parts;
    seats.change({ mode });
    for (const { character } of mode === 'look' ? seats.kept.seats : []) if (character) room.playerOf(character).drop();
    this.report();
  }

  /** Answers its address. */
  seat({ id, name, side }: Character): string {
    if (side !== 'player') throw new InvalidInput(`${name} has no player.`);
    const url = this.server && this.urlOf(this.parts.seats.of(id) ?? this.parts.seats.add(id));
    if (!url) throw new InvalidInput('The phones are off. Switch them on with phones on.');
    this.report();
    return url;
  }

  unseat({ id, name }: Character): void {
    const seat = this.parts.seats.of(id);
    if (!seat) throw new InvalidInput(`${name} has no seat.`);
    this.remove(seat);
  }

  /** It is called from a task in the queue, as `obey` is. */
  async settle(which: (waiting: Waiting) => boolean, isAccepted: boolean): Promise<string> {
    const waiting = this.waiting.find(which);
    if (!waiting) throw new InvalidInput('Nothing like that is waiting for you.');
    const text = await waiting.settle(isAccepted);
    this.report();
    return text;
  }

  /** Answers what there is to tell the GM. */
  async obey({ accept, decline, remove, dice }: PhonesOrder): Promise<string> {
    const { seats, room } = this.parts;
    if (dice) room.dice = dice.map((die) => ({ ...die, face: null }));
    else this.addresses = ownAddresses();
    for (const seat of seats.kept.seats.filter((one) => this.keyOf(one) === remove)) this.remove(seat);
    this.report();
    return (accept ?? decline) ? this.settle(({ key }) => key === (accept ?? decline), accept !== undefined) : '';
  }

  private get parts(): NonNullable<Phones['made']> {
    const seats = this.made?.seats ?? new Seats(this.options.dataFolder, this.campaign);
    this.made ??= {
      seats,
      room: new Room(
        this.campaign,
        seats,
        () => this.screen,
        () => this.tellStatus(),
      ),
    };
    return this.made;
  }

  private get waiting(): Waiting[] {
    const { seats, room } = this.parts;
    const nameOf = (id: string): string => this.campaign.state.character.get(id)?.name ?? 'someone';
    const joining = [...room.visitors].flatMap((visitor): Waiting[] => {
      const { wants } = visitor;
      if (wants === undefined) return [];
      const held = wants === null ? undefined : seats.of(wants);
      const settle = (isAccepted: boolean): string => {
        if (isAccepted && held) this.remove(held);
        Object.assign(visitor, {
          wants: undefined,
          isDeclined: !isAccepted,
          seat: isAccepted ? seats.add(wants) : undefined,
        });
        return '';
      };
      const text =
        wants === null
          ? 'A browser asks to be the player screen'
          : `A phone asks to play ${nameOf(wants)}${held ? ', in place of the one that has that seat' : ''}`;
      return [{ key: `${this.keyOf(visitor)} ${wants}`, text, character: wants, settle }];
    });
    const proposed = seats.kept.seats.flatMap(({ character }): Waiting[] => {
      const player = character === null ? undefined : room.playerOf(character);
      if (!player?.attempt?.isProposal || character === null) return [];
      const settle = (isAccepted: boolean): Promise<string> | string => {
        if (isAccepted) return player.goOn();
        player.drop('The GM declined that.');
        return '';
      };
      return [
        { key: this.keyOf(player.attempt), text: `${nameOf(character)}: ${player.attempt.title}`, character, settle },
      ];
    });
    return [...proposed, ...joining];
  }

  /** A key names one very request, so that the GM cannot accept another that has just taken its place. */
  private keyOf(thing: object): string {
    const key = this.keys.get(thing) ?? String(++this.keysMade);
    this.keys.set(thing, key);
    return key;
  }

  private urlOf({ token, character }: Seat): string | null {
    return this.server ? `${this.server.url}${character === null ? 'screen' : ''}#${token}` : null;
  }

  private remove(seat: Seat): void {
    const { seats, room } = this.parts;
    seats.change({ seats: seats.kept.seats.filter((one) => one !== seat) });
    if (seat.character) room.playerOf(seat.character).drop();
    for (const visitor of room.visitors) if (visitor.seat === seat) room.dismiss(visitor);
    this.report();
  }

  private report(): void {
    this.refresh();
    this.tellStatus();
  }

  private tellStatus(): void {
    const { status } = this;
    if (JSON.stringify(status) !== this.lastStatus) this.options.onStatus?.(status);
    this.lastStatus = JSON.stringify(status);
  }
}
