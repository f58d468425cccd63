// What the games have in common beyond the engine: infection, meals, skills, and the moments that modules hear of.

import type { Game, RuleContext } from '#engine/context.ts';
import type { Words } from '#engine/say.ts';
import type { Command } from '#shared/commands/command.ts';
import type { Cell } from '#shared/grid/cell.ts';
import type { Blocks, Place } from '#shared/model/kinds/fields.ts';
import type { Character, Effect, GameMap, Item, Site } from '#shared/model/records.ts';
import type { Mark } from '#shared/views/scene.ts';
import type { Blast } from './blasts.ts';
import type { Wording } from './wordings.ts';

/** One rule set's way of being infected. */
export interface Infection {
  /** When it will have made them undead, if they have it. */
  end(game: Game, character: Character): number | undefined;
  isKnown(character: Character): boolean;
  /** Whether they know of it themselves, though the others may not. */
  isFelt?(character: Character): boolean;
  begin(context: RuleContext, character: Character): void;
  delay(character: Character, seconds: number): void;
  reveal(character: Character): void;
  cure(character: Character): void;
  /** Whether someone who tends them now would see it, for the first time. */
  showsTo(healer: Character, patient: Character): boolean;
}

/** One rule set's part of the sheet's single list of skills. */
export interface Skills {
  of(character: Character): string[];
  /** Takes the names that are its own, and answers the rest. */
  claim(character: Character, names: string[]): string[];
}

export interface Meal {
  verb: 'eat' | 'drink';
  /** The id of the item. */
  ration: string;
  counter: 'hunger' | 'thirst';
}

/** What a player needs to write their first orders. */
export interface Guide {
  /** How much they can do in one. */
  turn: string;
  actions: [action: string, cost: string, example: string][];
}

/** What a Medkit does under one rule set. */
export interface Care {
  isNeeded(patient: Character): boolean;
  give(context: RuleContext, healer: Character, patient: Character, medkits: number): void;
  /** The rule set lists it among its own actions. */
  isListed?: boolean;
}

/** How one rule set counts harm. `hurt` and `mend` answer what follows the name in the sentence. */
export interface HarmCount {
  /** It marks a few boxes, and has no score of Health. */
  isInBoxes: boolean;
  hurt(context: RuleContext, character: Character, amount: number): Words;
  mend(context: RuleContext, character: Character, amount: number): Words;
  /** What follows once the hurt has been told, such as death. */
  settle?(context: RuleContext, character: Character, by?: Character): void;
  isBad(character: Character): boolean;
}

/** Something that has happened to a character, which their effects may answer. */
export interface Moment {
  when: Effect['when'][number];
  self: Character;
  others?: readonly Character[];
  /** What was used, or what hit. Null is bare hands. */
  item?: Item | null;
  /** The way that was gone, from its start, or the cells of a blast. An arrival from another map has only its end. */
  places?: Place[];
}

/** How one figure finds its way to its foes. */
export interface Trail {
  /** It falls toward them. */
  scent(cell: Cell): number;
  /** Spends an action on whatever is in the way, if anything is. */
  breakIn?(): boolean;
}

/** Time that is about to pass. */
export interface Passing {
  seconds: number;
  /** The id of the rule set whose turn it is. A wait has none. */
  turnOf?: string;
}

declare module '#engine/module.ts' {
  interface Module {
    care?: Care;
    /** For those whose senses it decides, in one side's turn. The others know where their foes are. */
    trails?(
      context: RuleContext,
      map: GameMap,
      prey: () => readonly Character[],
    ): (who: Character) => Trail | undefined;
    /** Foes who have yet to come onto a map. */
    reserves?(map: GameMap): number;
    isLoud?(weapon: Item): boolean;
    /** How many cells they light by what they are, as someone on fire does. */
    glowOf?(character: Readonly<Character>): number;
    fuelToDrive?(game: Game): number;
    /** Whether they have had that today. Only a module that counts rations has it. */
    hasEaten?(game: Game, character: Character, meal: Meal): boolean;
    onSleep?(context: RuleContext, watch: readonly Character[], map: GameMap | undefined): void;
    onMoment?(context: RuleContext, moment: Moment): void;
    /** Under the plain tactics, before they fight. Answers whether they did anything. */
    tendSelf?(context: RuleContext, character: Character): boolean;
    /** Sets someone on fire, and answers whether they were not so already. */
    ignite?(character: Character): boolean;
    /** `loudness` is how many squares of a town it would carry. */
    onNoise?(context: RuleContext, place: Place, loudness: number): void;
    /** What is owed, and would be dodged if that time passed. */
    objectsToTime?(game: Game, passing: Passing): string | undefined;
    /** What is owed, and would be dodged if they left their map. */
    objectsToLeaving?(game: Game, character: Character): string | undefined;
    /** The Ammo that one attack with a weapon takes, where this module counts it. */
    ammo?(game: Game, character: Character, weapon: Item): number | undefined;
    /** Changes a copy of a character, so that its open numbers give no secret away. */
    conceal?(game: Game, copy: Character): void;
    /** What players know of its block on a cell that they can see, given the marks that they are shown there. */
    knownOfSite?(site: Site, marked: Mark['kind'][]): Blocks;
    /** They have gone from a map by the rules, and not by the GM's hand. */
    onLeft?(context: RuleContext, character: Character, map: GameMap): void;
    infection?: Infection;
    skills?: Skills;
    wordings?: readonly Wording[];
    onGained?(context: RuleContext, character: Character): void;
    /** The counter has just gone to 0, from `was`. It may answer a remark for the sentence. */
    onMeal?(context: RuleContext, character: Character, meal: Meal, was: number): string | undefined;
    /** A rule has counted today's rations as missed already. */
    onDayMissed?(context: RuleContext, character: Character): void;
    /** An attack on a fight map has been resolved. `damage` is in Health, where the game has that. */
    onAttacked?(context: RuleContext, attacker: Character, target: Character, damage: number): void;
    onInfected?(context: RuleContext, character: Character): void;
    /** The character has died or is being removed: nothing should go on pointing at them. */
    onGone?(context: RuleContext, character: Character): void;
    onRestored?(context: RuleContext, character: Character): void;
    onRisen?(context: RuleContext, character: Character): void;
    /** A new survivor is taking the place of one who was lost. */
    onReplaced?(successor: Character, lost: Character): void;
    onCeasefire?(context: RuleContext, map: GameMap): void;
  }

  interface RuleSet {
    /** Checks and pays for so many tasks, such as a search or a recipe. Trading is none. Without it, one is paid as `handle`. */
    work?: {
      pay(context: RuleContext, character: Character, tasks: number): void;
      cost(game: Game, character: Character, tasks: number): string;
    };
    harm?: HarmCount;
    guide?(game: Game): Guide;
    /** On an attack at someone unlit. Without it, its maps are never dark. */
    darkPenalty?: number;
    /** Pays for, rolls and deals a blast, and answers whether it landed. */
    blast?(context: RuleContext, who: Character, weapon: Item, blast: Blast): boolean;
    /** For trying an effect out, where pointing at a foe is no attack. The last command is the roll. */
    sampleFight?: readonly Command[];
    /** Its cells are so large that nothing beside one is within reach. */
    hasWideCells?: boolean;
    /** What missing a post does. Answers whether it told anything. */
    missTurn?(context: RuleContext, character: Character): boolean;
    /** What eating or drinking would do for them now, beyond feeding them. */
    mealGives?(game: Game, character: Character): string | undefined;
    /** Pays for eating or drinking, where that is not free. */
    pauseToEat?(context: RuleContext, character: Character): void;
  }
}
