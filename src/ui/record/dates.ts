const FORMAT = new Intl.DateTimeFormat("en-US", { dateStyle: "medium", timeZone: "UTC" });

/** "Oct 25, 2026" */
export function formatDay(day: string): string {
  return FORMAT.format(Date.parse(day));
}
