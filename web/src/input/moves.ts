// The gestures of the table. Each is made from what is on show at the press, and checked against the game at its turn.

import { noCard } from "../engine/card";
import type { Card, Command, Move, Offer, Reply } from "../engine/protocol";
import { Refusal } from "../engine/transport";
import type { Page } from "../page";
import { symbolOf } from "../words";
import type { Gesture } from "./gestures";

/** A place, and the card that the player saw there. */
export interface Seen {
  id: string;
  card: Card;
}

export function tap(page: Page, seen: Seen): Gesture {
  const { session, board } = page;
  return gestureOn(page, seen, () => {
    const { marks, actions } = session.speech;
    if (marks?.chosen?.includes(seen.id)) return session.send({ do: "dismiss" });
    const answer = actions?.find(({ place }) => place === seen.id);
    if (answer) return session.send(answer.command);

    const { moves } = session.scene.view;
    const leaving = moves.filter(({ from }) => from === seen.id);
    const arriving = moves.filter(({ to }) => to === seen.id);
    const isEmpty = board.place(seen.id)?.count === 0;
    return attempt(page, isEmpty ? arriving : leaving, seen);
  });
}

export function drop(page: Page, seen: Seen, to: string): Gesture {
  return gestureOn(page, seen, () => {
    const moves = page.session.scene.view.moves.filter((move) => move.from === seen.id && move.to === to);
    return attempt(page, moves, seen, to);
  });
}

/**
 * The one move that the engine offers for the card is sent as that, so that the card sets off at once.
 * Otherwise the engine finds the card that was seen, and plays it, asks where it should go, or says why it cannot.
 */
function attempt({ session, board }: Page, [only, ...others]: Move[], seen: Seen, to?: string): Promise<Reply> {
  // A press on a pile that is built upon calls a card to it, whatever lies on top.
  const card = board.layout.foundations.includes(seen.id) ? undefined : seen.card;
  const isStillThere = board.place(seen.id)?.card === seen.card;
  if (isStillThere && only && others.length === 0) return session.send({ do: "play", move: only.move });
  return session.send({ do: "tap", from: seen.id, to, card });
}

/** The gesture is refused if, by its turn, the table is no longer the one that it was made on. */
function gestureOn({ session, board }: Page, seen: Seen, play: () => Promise<Reply>): Gesture {
  const { tableChanges, isPicking } = session;
  const namesCard = seen.card !== noCard && !board.layout.foundations.includes(seen.id);
  const name = namesCard ? symbolOf(seen.card) : (board.place(seen.id)?.name ?? seen.id);
  return {
    name,
    place: seen.id,
    play() {
      const isOtherTable = session.tableChanges !== tableChanges || session.isReplaying;
      if (isOtherTable) throw new Refusal(`${name} was not played, as the table has changed`);
      if (session.isPicking && !isPicking) throw new Refusal(`${name} was not played, as a card must be entered first`);
      return play();
    },
  };
}

/** Takes one of the coach's offers, if it is still on offer at its turn. A second "Next" takes the step after the first's. */
export function takeOffer({ session }: Page, { label, command }: Offer): Gesture {
  const isSame = (offer: Offer) =>
    offer.label === label && offer.command.do === command.do && offer.command.move === command.move;
  return {
    name: `“${label}”`,
    play() {
      const offer = session.speech.actions?.find(isSame);
      if (!offer) throw new Refusal(`“${label}” is no longer on offer`);
      return session.send(offer.command);
    },
  };
}

const commandNames = {
  undo: "Undo",
  redo: "Redo",
  dealOn: "Deal",
  hint: "Hint",
  key: "Key",
  review: "Review",
  toggleLamp: "Lamp",
  readLamp: "Lamp",
  readout: "Read out",
  correct: "Correct",
};

export type TableCommand = keyof typeof commandNames;

/** The gesture of a tool or its key. A command that is given again may stand for an offer, as a second Hint plays the move. */
export function tableCommand({ session }: Page, name: TableCommand): Gesture {
  const play = () => {
    if (name === "dealOn") return session.send({ do: "play", move: session.scene.view.dealMove });
    if (name === "toggleLamp") return session.apply({ do: "toggle", name: "lamp" });
    const command: Command = { do: name === "readLamp" ? "lamp" : name };
    const offer = session.speech.actions?.find(({ repeats }) => repeats === command.do);
    return session.send(offer?.command ?? command);
  };
  return { name: commandNames[name], play };
}
