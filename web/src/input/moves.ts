// The gestures of the table. Each is made from what is on show at the press, and checked against the game at its turn.

import { type Card, type Move, noCard, type Offer, type Reply } from "../engine/protocol";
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
    return attempt(page, isEmpty ? arriving : leaving, seen.id);
  });
}

export function drop(page: Page, seen: Seen, to: string): Gesture {
  return gestureOn(page, seen, () => {
    const moves = page.session.scene.view.moves.filter((move) => move.from === seen.id && move.to === to);
    return attempt(page, moves, seen.id, to);
  });
}

/** A move that the engine has offered is sent as that, so that its card sets off at once. */
function attempt({ session }: Page, [only, ...others]: Move[], from: string, to?: string): Promise<Reply> {
  return session.send(only && others.length === 0 ? { do: "play", move: only.move } : { do: "tap", from, to });
}

function gestureOn({ session, board }: Page, seen: Seen, play: () => Promise<Reply>): Gesture {
  const { tableChanges, isPicking } = session;
  // A press on a pile that is built upon calls a card to it, whatever lies on top.
  const isFoundation = board.layout.foundations.includes(seen.id);
  const namesCard = seen.card !== noCard && !isFoundation;
  const name = namesCard ? symbolOf(seen.card) : (board.place(seen.id)?.name ?? seen.id);
  const obstacle = () => {
    if (session.tableChanges !== tableChanges || session.isReplaying) return "the table has changed";
    if (session.isPicking && !isPicking) return "a card must be entered first";
    if (isFoundation || board.place(seen.id)?.card === seen.card) return undefined;
    return namesCard ? "it has moved" : "a card lies there now";
  };
  return {
    name,
    place: seen.id,
    play() {
      const reason = obstacle();
      if (reason) throw new Refusal(`${name} was not played, as ${reason}`);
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
    const command = { do: name === "readLamp" ? "lamp" : name };
    const offer = session.speech.actions?.find(({ repeats }) => repeats === command.do);
    return session.send(offer?.command ?? command);
  };
  return { name: commandNames[name], play };
}
