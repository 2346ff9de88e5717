package patience

import (
	"errors"
	"fmt"
	"io"

	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Game is a game so far, in the types of its own package. It comes from a reader or from a [Kind].
// Its fields are for reading: Play gives the game after a move. Goroutines may share one.
type Game[Seen, Position, Move any] struct {
	Seen  []Seen // what a player saw at the start, and after each move
	Moves []Move
	// Position is the last of Seen with its hidden cards. It is nil when nobody knows them:
	// for real cards, and for a Gaps layout that has a redeal left and no deal number.
	Position *Position

	kind  Kind[Seen, Position, Move]
	table *record.Table
}

var errNoGame = errors.New(words.LibraryNoGame)

// gameAt gives a table in the game's own types, or passes on the error of opening it.
func (k Kind[Seen, Position, Move]) gameAt(table *record.Table, err error) (Game[Seen, Position, Move], error) {
	if err != nil {
		return Game[Seen, Position, Move]{}, err
	}
	g := Game[Seen, Position, Move]{Moves: k.moves(table.Moves()), kind: k, table: table}
	for _, p := range table.Positions() {
		g.Seen = append(g.Seen, k.see(p))
	}
	if now, restKnown := k.position(table.Position()); restKnown {
		g.Position = &now
	}
	return g, nil
}

// copyOfTable is what every method works on, since a search notes its proofs in the table that it is given.
func (g Game[Seen, Position, Move]) copyOfTable() (*record.Table, error) {
	if g.table == nil {
		return nil, errNoGame
	}
	return g.table.Clone(), nil
}

// Play returns the game after some moves, or the reason why one of them is not legal.
func (g Game[Seen, Position, Move]) Play(moves ...Move) (Game[Seen, Position, Move], error) {
	table, err := g.copyOfTable()
	for i := 0; i < len(moves) && err == nil; i++ {
		err = table.Play(fmt.Sprint(moves[i]))
	}
	return g.kind.gameAt(table, err)
}

// WriteRecord writes the game as a record, which the readers and every command take.
func (g Game[Seen, Position, Move]) WriteRecord(w io.Writer) error {
	if g.table == nil {
		return errNoGame
	}
	_, err := io.WriteString(w, g.table.Record().ForExport().String())
	return err
}

// Link gives the game with its moves as one word. The readers and every command
// take it, and the page opens it after a #. It is empty for the zero Game.
func (g Game[Seen, Position, Move]) Link() string {
	if g.table == nil {
		return ""
	}
	return g.table.GameLink()
}
