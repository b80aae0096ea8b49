/** Why a source has nothing that supplies its board. */
export type Absence = "elsewhere" | "needs-reload";

/** One end of a connection to the hub, as its host describes it. */
export interface Peer {
  /** Names the source of boards that the peer is about, or is `LAB_PORT`. */
  readonly source: string;
  /** Whether the peer supplies that source's board. */
  readonly feeds: boolean;
  /** Whether it may come back under the same name, as a reloaded tab does. Its state is then kept when it leaves. */
  readonly returns?: boolean;
  /** Whether it is in a private window. Its requests wait until that is known. */
  readonly isPrivate?: boolean | Promise<boolean>;
  send(message: unknown): void;
  /** For a peer that looks at another's board: asks that other to connect and supply it. */
  requestBoard?(): Promise<Absence | null>;
  /** Given the number of candidates if the player always wants to see it, and otherwise null. */
  showCount?(count: number | null): void;
}

/** What the host calls when a peer sends a message, and when its connection closes. */
export interface PeerHandlers {
  receive(message: unknown): void;
  leave(): void;
}
