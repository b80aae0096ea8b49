/** A 64-bit hash, as 16 hexadecimal digits. It tells contents apart, and is no defence against forgery. */
export function digest(content: string | Uint16Array): string {
  const isText = typeof content === "string";
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < content.length; index++) {
    low = Math.imul(low ^ (isText ? content.charCodeAt(index) : (content[index] as number)), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** It hashes their bits, since writing thousands of numbers out is slow. */
export function digestOfNumbers(numbers: readonly number[]): string {
  return digest(new Uint16Array(new Float64Array(numbers).buffer));
}

const known = new WeakMap<Iterable<string>, string>();

/** The digest of some words, in order. It is worked out once for each collection, which must never change. */
export function digestOfWords(words: Iterable<string>): string {
  const found = known.get(words) ?? digest([...words].join(" "));
  known.set(words, found);
  return found;
}

/** Takes in a digest that was found a quicker way, as by the build. No other words may have the same. */
export function noteDigest(words: Iterable<string>, found: string): void {
  known.set(words, found);
}
