import { once } from "node:events";

export const BAD_INPUT = 2;

/** Writes one result, and waits if the reader is behind, so that results do not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}

export function printResult<T>(json: boolean, result: T, describe: (result: T) => string): Promise<void> {
  return print(json ? JSON.stringify(result) : describe(result));
}

/** Reports bad input in one line, and makes it the exit status. */
export function complain(message: string): void {
  process.stderr.write(`lifeline: ${message.trim().replace(/\s*[\n\r]\s*/g, " ")}\n`);
  process.exitCode = BAD_INPUT;
}

export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? one : many}`;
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
