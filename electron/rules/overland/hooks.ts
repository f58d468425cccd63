// Where an add-on can take a hand in the town.
import type { Game, RuleContext } from '#engine/context.ts';
import type {} from '#engine/module.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import type { Character, GameMap } from '#shared/model/records.ts';

declare module '#engine/module.ts' {
  interface Module {
    /** With it, a find is the lower of two rolls on its chart, and a square can run out. */
    scarcity?: { isBare(game: Game, place: Place): boolean; noteFind(context: RuleContext, place: Place): void };
    /** The kills of a round go to all its defenders alike. */
    sharesKills?(game: Game): boolean;
    /** A horde of so many has had its round against them. */
    onRound?(context: RuleContext, place: Place, defenders: readonly Character[], horde: number): void;
    /** Which of the squares round a loud weapon are checked for zombies. */
    stirredBy?(game: Game, around: Place[]): Place[];
    /** How many of a zoomed horde are on the map at once. */
    waveSize?(game: Game, map: GameMap, defenders: number): number | undefined;
    /** The map that a square is always fought on. */
    fightMapAt?(game: Game, square: Place): GameMap | undefined;
    /** Zombies have come onto a fight map, after whoever is at `prey`. */
    onWave?(context: RuleContext, zombies: readonly Character[], prey: Place): void;
  }
}
