import { once } from "node:events";

/** The exit statuses. */
export const FAILED = 1;
export const BAD_INPUT = 2;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Why a call failed, in plain words where it is a common failure of the file system. */
export function causeOf({ code = "", message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

/** Writes one result, and waits if the reader is behind, so that results do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printResult<T>(json: boolean, result: T, describe: (result: T) => string): Promise<void> {
  return print(json ? JSON.stringify(result) : describe(result));
}

/** Says something on standard error, in one line. */
export function warn(message: string): void {
  process.stderr.write(`lifeline: ${message.trim().replace(/\s*[\n\r]\s*/g, " ")}\n`);
}

/** Says what went wrong, and sets the exit status. */
export function complain(message: string, status: number = BAD_INPUT): void {
  warn(message);
  process.exitCode = status;
}

/** The first few words, and how many more there are. */
export function someOf(words: readonly string[], most: number, count: number = words.length): string {
  return `${words.slice(0, most).join(" ")}${count > most ? ` and ${count - most} more` : ""}`;
}

/** A chance, which is never rounded to nothing or to a certainty. */
export function finePercent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance > 0.999 && chance < 1) return "over 99.9%";
  return `${Number((100 * chance).toFixed(chance < 0.1 || chance > 0.9 ? 1 : 0))}%`;
}

/** Lines up the cells in columns. A missing value shows as a dash. */
export function table(rows: readonly (readonly (string | number | null | undefined)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => `${cell ?? "-"}`));
  const widths = (cells[0] ?? []).map((_, column) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
