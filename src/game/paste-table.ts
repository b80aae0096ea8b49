const DELIMITER = /[,;\t|]/;
/** A phone's keyboard pastes a space for each line end. */
const LOST_LINE_END = /(?<![,;\t| ]) +(?![,;\t| ])|(?<=\|) (?=\|)/;
const GUESS_COLUMN = /^\W*(?:guess|word)\W*$/i;
const COLOURS_COLUMN = /^\W*(?:colou?rs?|pattern|feedback|result|score|clues?|squares)\W*$/i;

/** Of a table whose header names a column of guesses and one of colours, keeps just those two. */
export function withoutOtherColumns(text: string): string {
  const lines = text.split(text.includes("\n") ? "\n" : LOST_LINE_END);
  for (const [at, header] of lines.entries()) {
    const delimiter = DELIMITER.exec(header)?.[0];
    if (!delimiter) continue;
    const names = header.split(delimiter);
    const columns = [GUESS_COLUMN, COLOURS_COLUMN].map((name) => names.findIndex((each) => name.test(each)));
    if (columns.includes(-1)) continue;
    const rows = lines.slice(at + 1).map((line) => {
      const cells = line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, " ")).split(delimiter);
      return cells.length < names.length ? line : columns.map((column) => cells[column]).join(" ");
    });
    return rows.join("\n");
  }
  return text;
}
