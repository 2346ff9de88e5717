import type { About, Scene, Speech } from "../engine/protocol";

/** All that the page knows of the game. The engine decides it; the page draws it and hands it back. */
export const state = {
  games: [] as About[],
  /** The engine's last answer. Nothing reads it before the first. */
  scene: undefined as unknown as Scene,
  /** Stands in front of the scene's own speech until the player next acts. */
  said: undefined as Speech | undefined,
  /** Counts the positions that have been on show, and those that another window brought. */
  positions: 0,
  reloads: 0,
  search: undefined as { controller: AbortController; asked: boolean } | undefined,
  away: false,
  outboxKey: "",
};

export const speech = () => state.said ?? state.scene.rest;
export const isReplaying = () => state.scene.track !== undefined;
export const about = (game = state.scene.setup.game) => state.games.find(({ name }) => name === game) as About;
