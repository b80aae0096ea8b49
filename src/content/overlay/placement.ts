export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The room that the tab takes at the right edge, and the gap around the panel. Both are in overlay.css too. */
const TAB = 46;
const GAP = 8;
/** Hand entry needs the least width for its targets. */
const PANEL = { least: 320, most: 360 };
/** A game is shrunk this far to keep the whole panel beside it. Beyond that, the strip serves better. */
const LEAST_SCALE = 0.85;
/** A phone held sideways has no height to spare for the strip, and the whole panel would cover its keys. */
const LOW_WINDOW = { height: 450, leastScale: 0.5 };
/** The game's column, for a screen that has no board yet. */
const COLUMN = 500;

/** The width of a panel beside the game, or null where there is no room for one. */
export function panelWidth(window: Size, game: Rect | null): number | null {
  const gameWidth = game?.width ?? Math.min(COLUMN, window.width);
  const shared = window.width - TAB - 2 * GAP;
  const leastScale = window.height < LOW_WINDOW.height ? LOW_WINDOW.leastScale : LEAST_SCALE;
  if (shared - PANEL.least < leastScale * gameWidth) return null;
  // A narrower panel is better than a game that has to move.
  const margin = window.width - TAB - GAP - (game ? game.left + game.width : (window.width + gameWidth) / 2);
  return Math.floor(Math.min(PANEL.most, Math.max(PANEL.least, margin >= PANEL.least ? margin : shared - gameWidth)));
}

/** What is left of the window beside a panel of that width. */
export function roomBeside(window: Size, width: number): Rect {
  return { left: GAP, top: 0, width: window.width - TAB - width - 2 * GAP, height: window.height };
}

/** What is left of the window below a strip of that height. */
export function roomBelow(window: Size, height: number): Rect {
  return { left: 0, top: height + GAP / 2, width: window.width, height: window.height - height - GAP / 2 };
}

/** Where the game goes: inside the room, moved as little as can be, and shrunk only if it does not fit. */
export function fitInto(game: Rect, room: Rect): Rect {
  const scale = Math.min(1, room.width / game.width, room.height / game.height);
  const [width, height] = [game.width * scale, game.height * scale];
  const within = (wanted: number, least: number, most: number): number => Math.max(least, Math.min(most, wanted));
  return {
    left: within(game.left + (game.width - width) / 2, room.left, room.left + room.width - width),
    top: within(game.top + (game.height - height) / 2, room.top, room.top + room.height - height),
    width,
    height,
  };
}
