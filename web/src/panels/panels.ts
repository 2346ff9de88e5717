import type { Page } from "../page";
import { CardBoxes } from "./card-boxes";
import { ListingPanel } from "./listing";
import { NewGamePanel } from "./new-game";
import { pasteCards } from "./paste-cards";
import { PicturePanel } from "./picture";
import { showPreferences } from "./preferences";
import { showRules } from "./rules";
import { share } from "./share";
import { showStatistics } from "./statistics";

export type PanelName = "newGame" | "browse" | "pasteCards" | "picture" | "rules" | "statistics" | "share" | "settings";

/** The panels that open over the table, with what they remember between openings. */
export class Panels {
  readonly listing: ListingPanel;
  readonly picture: PicturePanel;
  private readonly openers: Record<PanelName, () => void | Promise<void>>;

  constructor(private readonly page: Page) {
    const cardBoxes = new CardBoxes();
    this.picture = new PicturePanel(page);
    const newGame = new NewGamePanel(page, cardBoxes, this.picture);
    this.listing = new ListingPanel(page);
    this.openers = {
      newGame: () => newGame.open(),
      browse: () => this.listing.open(),
      pasteCards: () => pasteCards(page, cardBoxes),
      picture: () => this.picture.open(),
      rules: () => showRules(page),
      statistics: () => showStatistics(page),
      // It tells of the game, so it waits for the moves that are on their way.
      share: () => page.session.queue.add(() => share(page)),
      settings: () => showPreferences(page),
    };
  }

  open(name: PanelName): void {
    this.openers[name]()?.catch((error) => this.page.session.complain(error));
  }
}
