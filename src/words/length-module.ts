// The words of four, six and seven letters from a copy inside the program. See also length-file.ts.
import { LENGTHS } from "./generated/lengths.ts";

/** The text that `packLength` wrote, if it is at hand. */
export function lengthText(length: number): string | undefined {
  return (LENGTHS as Record<number, string>)[length];
}

export async function loadLengthText(_length: number): Promise<void> {}
