import { InputError } from "../../game/errors.ts";
import type { Day } from "../../words/days.ts";
import { findPastAnswers } from "../../words/find-past.ts";
import { knownBefore, type PastEntry } from "../../words/past.ts";
import type { ListSource } from "../../words/read.ts";
import { readPastAnswers } from "../../words/read-past.ts";

/** Past answers that wait to be saved. Those of today and later are already left out. */
export interface FoundAnswers {
  readonly answers: PastEntry[];
  /** What the player should know of how the text was read. */
  readonly notes: string[];
}

const UNDATED =
  "Some have no date. If today’s answer is among those, Lifeline will take it for a past one, and less likely.";

function withWarning({ answers, notes }: FoundAnswers): FoundAnswers {
  return { answers, notes: answers.some(({ date }) => date === null) ? [...notes, UNDATED] : notes };
}

export function foundInFile(source: ListSource, today: Day): FoundAnswers {
  const notes: string[] = [];
  const answers = knownBefore(
    readPastAnswers(source, (note) => notes.push(note)),
    today,
  );
  if (answers.length === 0) throw new Error("It has no answer from before today");
  return withWarning({ answers, notes });
}

/** A paste may be a clean list, or all the text of a page that holds one. */
export function foundInPaste(text: string, today: Day): FoundAnswers {
  try {
    return foundInFile(text, today);
  } catch (error) {
    const answers = error instanceof InputError ? findPastAnswers(text, today) : [];
    if (answers.length === 0) throw error;
    return withWarning({ answers, notes: ["Some of the text is not part of a list of answers, and was left out."] });
  }
}
