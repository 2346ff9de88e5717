// Package patience is the library's front door. It deals, reads, writes and reviews
// games as the patience program does, and measures a player of your own.
//
// The rules are in the packages gaps and cartwheel, each with a solver and a coach below it.
package patience

import (
	"io"

	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	wheelgame "github.com/patience/patience/internal/games/cartwheel"
	gapsgame "github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/picture/imagefile"
)

// ReadGaps reads a layout, a record or a link. The rules, spelled as for gaps.ParseRules, apply to
// a layout, and the others must agree with them. If empty, they are those of the input, or else the book's.
// It also reads a picture in which nothing is doubtful; ReadPicture reads any.
func ReadGaps(r io.Reader, rules string) (Game[gaps.Tableau, gaps.Position, gaps.Move], error) {
	text, _, err := imagefile.AsText(r)
	if err != nil {
		return Game[gaps.Tableau, gaps.Position, gaps.Move]{}, err
	}
	return Gaps.read(text, rules)
}

// ReadCartwheel is ReadGaps for the Cartwheel.
func ReadCartwheel(r io.Reader, rules string) (Game[cartwheel.Wheel, cartwheel.Position, cartwheel.Move], error) {
	return Cartwheel.read(r, rules)
}

// Kind is one of the two games. Its only values are [Gaps] and [Cartwheel].
type Kind[Seen, Position, Move any] struct {
	game      game.Game
	position  func(game.Position) (now Position, restKnown bool)
	seen      func(Position) Seen
	parseMove func(string) (Move, error)
}

// Gaps begins games of Gaps.
var Gaps = Kind[gaps.Tableau, gaps.Position, gaps.Move]{
	game:      gapsgame.Game{},
	position:  gapsgame.Typed,
	seen:      func(p gaps.Position) gaps.Tableau { return p.Tableau },
	parseMove: gaps.ParseMove,
}

// Cartwheel begins games of the Cartwheel.
var Cartwheel = Kind[cartwheel.Wheel, cartwheel.Position, cartwheel.Move]{
	game:      wheelgame.Game{},
	position:  wheelgame.Typed,
	seen:      func(p cartwheel.Position) cartwheel.Wheel { return p.Wheel },
	parseMove: cartwheel.ParseMove,
}

func (k Kind[Seen, Position, Move]) see(p game.Position) Seen {
	now, _ := k.position(p)
	return k.seen(now)
}

// move reads one that the program itself has spelled, and leaves out any real cards that it showed.
func (k Kind[Seen, Position, Move]) move(spelled string) Move {
	move, _ := k.parseMove(game.Bare(spelled))
	return move
}

func (k Kind[Seen, Position, Move]) moves(spelled []string) (moves []Move) {
	for _, each := range spelled {
		moves = append(moves, k.move(each))
	}
	return moves
}

func (k Kind[Seen, Position, Move]) read(r io.Reader, rules string) (Game[Seen, Position, Move], error) {
	return k.gameAt(games.ReadToSolve(k.game, r, game.Setup{Rules: rules}))
}
