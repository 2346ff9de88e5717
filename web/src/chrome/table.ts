import { Board } from "../board/board";
import { byId } from "../dom";

export const board = new Board(byId("board"));

export function focusTable(): void {
  board.element.querySelector<HTMLElement>('.slot[tabindex="0"]')?.focus({ preventScroll: true });
}
