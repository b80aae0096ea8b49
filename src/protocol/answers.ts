// The answers to the panel's questions, as parts of the view. Each holds only what the player has asked for.

import type { Colours, ListName, Word } from "../game/types.ts";
import type { Odds, Rating } from "../solver/types.ts";
import type { Phase } from "./phase.ts";

/** Null while it is hidden. An answer that may give the word away is `confirm` until it is asked for twice. */
export type Guarded<T> = T | "confirm" | null;

export type Figures = Pick<Rating, "worstCase" | "total" | "winnable" | "proof">;

/** The words that a claim is about. */
export interface Scope {
  count: number;
  list: ListName;
  /** True when no word of the chosen list fits, so that the whole dictionary is in use. */
  widened: boolean;
}

export interface CountView {
  scope: Scope;
  /** How many words outside the list fit too. */
  rarer: number;
}

/** A word and the chance that it is the answer. */
export type WordChance = [Word, number];

/** Both lists are likeliest first. */
export interface WordsView extends CountView {
  words: WordChance[];
  rarerWords: WordChance[];
}

/** The words that would give a guess the same colours. */
export interface GroupView {
  colours: Colours;
  size: number;
  /** Only for the group that the player has opened. */
  words?: Word[];
}

/** Another word worth knowing of, beside the best guess. */
export interface OtherPick {
  /** The best word of all, the other strategy's advice, the best possible answer, or the advice in normal mode. */
  role: "optimum" | "odds" | "minimax" | "candidate" | "normal";
  guess: Word;
  reason: string;
}

export interface PickView extends Figures, Odds {
  guess: Word;
  /** Whether it could be the answer. */
  candidate: boolean;
  /** One sentence on what it does. */
  why: string;
  bestOfSome: boolean;
  /** The size of the smaller dictionary in which it is proved the best, if it is proved in no other. */
  provedAmong: number | null;
  /** Whether it was chosen by the words' chances. */
  byOdds: boolean;
  /** Whether everyday words are on, and it is none. */
  unfamiliar: boolean;
  /** Whether a less familiar word is as good or better. */
  secondBest: boolean;
  /** The word that was on show before this one. */
  replaces: Word | null;
  others: OtherPick[];
  /** Null until they are opened. The groups are largest first, and `ranking` is the search for the runners-up. */
  figures: { groups: GroupView[]; runnersUp: Rating[]; ranking: Phase } | null;
}

export interface GuessView extends CountView {
  phase: Phase;
  progress: number;
  pick: PickView | null;
}

/** The unfamiliar words on show that have a meaning. Each is null until the player asks for it. */
export type Meanings = Record<Word, string | null>;

/** The `id` of an `unfold` action, for each thing that opens. */
export const FOLDS = {
  figures: "figures",
  group: (colours: Colours): string => `group:${colours}`,
  meaning: (word: Word): string => `meaning:${word}`,
} as const;
