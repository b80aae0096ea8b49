/** An option for the bundler's output. V8 holds a program in half the memory, and reads it sooner, if it has no other signs. */
export const ASCII_ONLY = { charset: "ascii" } as const;
