// The stand-in keeps rules of its own, so that it does not share a mistake with the code that it tests.

export function evaluate(guess, answer) {
  const unmatched = [...answer].filter((letter, place) => guess[place] !== letter);
  return [...guess].map((letter, place) => {
    if (answer[place] === letter) return "correct";
    if (!unmatched.includes(letter)) return "absent";
    unmatched.splice(unmatched.indexOf(letter), 1);
    return "present";
  });
}

/** The game's complaint about a guess that leaves out a clue of the row before it. */
export function hardModeComplaint(guess, previous, answer) {
  const spare = [...guess];
  for (const [place, state] of evaluate(previous, answer).entries()) {
    const letter = previous[place];
    if (state === "absent") continue;
    if (state === "correct" && guess[place] !== letter) return `Letter ${place + 1} must be ${letter.toUpperCase()}`;
    if (!spare.includes(letter)) return `Guess must contain ${letter.toUpperCase()}`;
    spare.splice(spare.indexOf(letter), 1);
  }
  return null;
}
