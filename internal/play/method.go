package play

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// showMethod gives the page of the method for the game on the table. It tells of no card, so it is not help.
func (s *Session) showMethod(protocol.Command) (protocol.Reply, error) {
	g := s.Table.Game()
	page := protocol.MethodPage{Page: g.(game.Teacher).MethodPage()}
	if teacher, hasRedeals := g.(game.RedealTeacher); hasRedeals {
		setup, moves, _ := teacher.RedealExample()
		example, err := record.Open(g, record.Record{Setup: setup, Moves: moves})
		if err != nil {
			return protocol.Reply{}, err
		}
		visit := protocol.Command{Do: protocol.Link, Text: example.GameLink()}
		page.Actions = append(page.Actions, protocol.Action{Label: words.LabelRedealExample, Word: "example", Command: visit})
	}
	course := protocol.Command{Do: protocol.Puzzle, Name: protocol.MethodPuzzle}
	page.Actions = append(page.Actions, protocol.Action{Label: words.LabelMethodCourse, Word: "course", Command: course})
	return protocol.Reply{Method: &page}, nil
}
