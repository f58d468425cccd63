// What the player screen shows: the players' view, and the GM's say in how it is framed.

import { gameOf } from '#engine/draft.ts';
import type { Broadcast, Outlook, ScreenOrder, Steering } from '#shared/api/player-screen.ts';
import type { Campaign } from '../store/campaign.ts';
import type { ViewOptions } from './players-view.ts';
import { shownMap } from './players-view.ts';

const ENTRIES_SHOWN = 12;

/** Its id. */
export function mapOnScreen(campaign: Campaign | undefined): string | undefined {
  return campaign && shownMap(gameOf(campaign.snapshot()))?.id;
}

export class Broadcaster {
  steering: Steering;
  /** Where phones can join. */
  invite: string | null = null;
  /** By map id. */
  private readonly outlooks = new Map<string, Outlook>();
  private ping: (NonNullable<Broadcast['ping']> & { map: string }) | undefined;

  private ruler: ScreenOrder['ruler'];

  constructor(remembered: Omit<Steering, 'blank' | 'calibrating' | 'handout' | 'picture' | 'recap' | 'showsCode'>) {
    this.steering = {
      ...remembered,
      blank: false,
      showsCode: true,
      calibrating: false,
      handout: null,
      picture: null,
      recap: null,
    };
  }

  obey({ steer, look, ping, ruler = this.ruler }: ScreenOrder): void {
    this.ruler = ruler;
    this.steering = { ...this.steering, ...steer };
    if (look && (look.meant || this.steering.framing === 'follow'))
      this.outlooks.set(look.map, { x: look.x, y: look.y, across: look.across });
    if (ping) this.ping = { ...ping, count: (this.ping?.count ?? 0) + 1 };
  }

  /** For when another campaign is opened. */
  forget(): void {
    this.outlooks.clear();
    this.ping = undefined;
    this.ruler = null;
    this.steering = { ...this.steering, handout: null, picture: null, recap: null };
  }

  /** Without the view, which changes far less often than the framing does. */
  framing(campaign: Campaign | undefined): Omit<Broadcast, 'view' | 'ruleSets'> {
    const map = mapOnScreen(campaign);
    const { ping, ruler } = this;
    const isPublic = [...(campaign?.state.page.values() ?? [])].some(
      ({ name, secret }) => !secret && name === this.steering.handout,
    );
    return {
      ...this.steering,
      handout: isPublic ? this.steering.handout : null,
      invite: this.steering.showsCode ? this.invite : null,
      outlook: this.outlooks.get(map ?? '') ?? null,
      ping: ping && ping.map === map ? { x: ping.x, y: ping.y, count: ping.count } : null,
      ruler: ruler && ruler.map === map ? { from: ruler.from, to: ruler.to } : null,
    };
  }

  /** The screen shows one page at most, and the last few lines. */
  get viewOptions(): ViewOptions {
    return {
      entries: ENTRIES_SHOWN,
      isForScreen: true,
      recap: this.steering.recap,
      hasPage: (title) => title === this.steering.handout,
    };
  }
}
