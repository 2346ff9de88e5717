// Package patience is the library's front door. It reads whatever the patience program
// reads or writes about a game, and measures a player of your own.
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

// Game is a game so far, in the types of its own package.
type Game[Seen, Position, Move any] struct {
	Seen  []Seen // what a player saw at the start, and after each move
	Moves []Move
	// Position is the last of Seen with its hidden cards. It is nil when nobody knows them:
	// for real cards, and for a Gaps layout that has a redeal left and no deal number.
	Position *Position
}

// ReadGaps reads a layout, a record or a link. The rules, spelled as for gaps.ParseRules, apply to
// a layout, and the others must agree with them. If empty, they are those of the input, or else the book's.
// It also reads a picture in which nothing is doubtful; ReadPicture reads any.
func ReadGaps(r io.Reader, rules string) (Game[gaps.Tableau, gaps.Position, gaps.Move], error) {
	text, _, err := imagefile.AsText(r)
	if err != nil {
		return Game[gaps.Tableau, gaps.Position, gaps.Move]{}, err
	}
	return gapsTypes.read(text, rules)
}

// ReadCartwheel is ReadGaps for the Cartwheel.
func ReadCartwheel(r io.Reader, rules string) (Game[cartwheel.Wheel, cartwheel.Position, cartwheel.Move], error) {
	return wheelTypes.read(r, rules)
}

// types leads from a game as the program knows it to its own package.
type types[Seen, Position any, Move interface{ String() string }] struct {
	game     game.Game
	position func(game.Position) (now Position, restKnown bool)
	seen     func(Position) Seen
	move     func(string) (Move, error)
}

var (
	gapsTypes = types[gaps.Tableau, gaps.Position, gaps.Move]{
		gapsgame.Game{}, gapsgame.Typed, func(p gaps.Position) gaps.Tableau { return p.Tableau }, gaps.ParseMove,
	}
	wheelTypes = types[cartwheel.Wheel, cartwheel.Position, cartwheel.Move]{
		wheelgame.Game{}, wheelgame.Typed, func(p cartwheel.Position) cartwheel.Wheel { return p.Wheel }, cartwheel.ParseMove,
	}
)

func (t types[Seen, Position, Move]) see(p game.Position) Seen {
	now, _ := t.position(p)
	return t.seen(now)
}

func (t types[Seen, Position, Move]) read(r io.Reader, rules string) (read Game[Seen, Position, Move], err error) {
	table, err := games.ReadToSolve(t.game, r, game.Setup{Rules: rules})
	if err != nil {
		return read, err
	}
	for _, p := range table.Positions() {
		read.Seen = append(read.Seen, t.see(p))
	}
	for _, text := range table.Moves() {
		move, _ := t.move(game.Bare(text)) // it has been played
		read.Moves = append(read.Moves, move)
	}
	if now, restKnown := t.position(table.Position()); restKnown {
		read.Position = &now
	}
	return read, nil
}
