// The numbers that the kernels and their TypeScript callers must agree on. Both compilers read this file.

/** The value of a state that cannot be won with the guesses left. Every other value is smaller. */
export const NEVER = 1 << 24;

/** A number of guesses left that never runs out. */
export const ENDLESS = 63;

/** The most words that a dictionary can have, since a word's number has 16 bits. */
export const MAX_WORDS = 1 << 16;
export const WORD_BYTES = 8;

// The rules.
export const NORMAL = 0;
export const HARD = 1;
export const STRICT = 2;

// Where a word may be guessed, if not everywhere: where it is a candidate, or only where it is the likeliest one.
export const ANSWER_ONLY = 1;
export const LIKELIEST_ONLY = 2;
/** It may be guessed anywhere, but where it cannot be the answer a plan takes another word if that is as good. */
export const AVOIDED = 4;

// The objectives. Each is a module in objectives/, which says what it minimises.
export const TOTAL = 0;
export const LOSSES = 1;
export const PAIRS = 2;
export const LARGEST = 3;

/** The room that is set aside for the transposition table's entries. */
export const MOST_MEMO_BYTES = 16 << 20;
