// Short games of Gaps with six ranks, played at random and checked with patience replay and review.

const short = (deal: number, line: string) => {
  const moves = line.split(" ");
  return {
    link: `1.gaps.book.${deal}.r6`,
    moves,
    record: (played = moves.length) =>
      `patience 1\ngame gaps\nrules book\nranks 6\ndeal ${deal}\nmoves ${moves.slice(0, played).join(" ")}\n`,
  };
};

export const won = short(
  7,
  "2H@1 2H@2 2S@1 2D@4 3C 3D 4D 3S 6C 4S 5S 6S 3H 5C 5H 2H@3 2D@2 2C@4 4C 4H 5D 6C 6H 5C 6D 3H 3D 3C 5H 4H 4D 4C 6H 5H 5D 5C 6H 6D 6C",
);

/** Its 21st move is the redeal, and its 25th throws the game away. */
export const lost = short(
  4,
  "4S 2H@4 4C 3D 2C@3 5C 6S 6D 2S@1 5S 5D 3S 3H 6C 2H@2 2S@4 2D@1 3H 3S 3D redeal 6S 4D 5H 5C 3C 6D 4H 5H 6H",
);

/** In deal 1, 7♥ goes from r4c11 to r1c2, and 4♣ from r2c8 to r1c10. */
export const gaps = "1.gaps.book.1";
/** In deal 1, the K♠ at rim2 fits the Hub, and the 2♣ at rim5 its Spoke. */
export const cartwheel = "1.cartwheel.book.1";

/** It could be won after 8 moves and is lost after 23; a review settles nothing between. Its 21st move is a turn. */
export const inDoubt = `patience 1
game cartwheel
rules pack-only
deal 2
moves 15@spoke turn 6@hub 5@spoke 1@hub turn 4@hub 4@hub 10@hub turn turn 17@hub
moves turn 15@hub turn turn turn turn 2@hub 12@hub turn 14@hub 14@hub 3@hub
`;

const toTwoWays = "2@hub 1@hub 4@hub 5@spoke 12@hub 4@hub 5@hub 10@hub 1@hub 1@hub 11@hub";
/** A Cartwheel in which the card at rim16 fits both the Hub and its Spoke. */
export const twoWays = { moves: toTwoWays, record: `patience 1\ngame cartwheel\nrules book\ndeal 1\nmoves ${toTwoWays}\n` };
