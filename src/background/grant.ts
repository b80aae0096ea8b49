/** What a port may do: see one source's panel and, if it `feeds`, supply that source's board. */
export interface Grant {
  readonly source: string;
  readonly feeds: boolean;
  /** Whether the port comes from a private window. A popup's does not tell. */
  readonly isPrivate?: boolean;
}

export function tabOf(source: string): number | null {
  const number = /^tab:(\d+)$/.exec(source)?.[1];
  return number ? Number(number) : null;
}
