// Who is connected to a campaign, and so what they may send and be shown.

/** A `player` speaks for one character, by id. The `party` is all the players at once, as their screen is. */
export type Actor = { role: 'gm' } | { role: 'party' } | { role: 'player'; character: string };

/** Anyone but the GM. */
export type Viewer = Exclude<Actor, { role: 'gm' }>;

export const GM: Actor = { role: 'gm' };
export const PARTY: Viewer = { role: 'party' };
