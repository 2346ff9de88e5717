package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
)

// change runs an edit of the game in hand, with the time spent on it counted first.
func (s *Sitting) change(edit func() error) error {
	s.Attend()
	aided := s.table.Aided()
	if err := edit(); err != nil {
		return err
	}
	if !aided && s.table.Aided() {
		s.notices = append(s.notices, "You have gone back past a card that was hidden, so this game counts as aided.")
	}
	s.touch()
	s.chargeForAids()
	return nil
}

// Play makes a move and says what it did. An illegal one gives a *table.Refusal.
func (s *Sitting) Play(move string) (string, error) {
	did := s.table.Position().Describe(move)
	return Sentence(did), s.change(func() error { return s.table.Play(move) })
}

// Offer returns a legal move as the view offers it, with any question that must come first.
func (s *Sitting) Offer(move string) (game.Move, error) {
	step, err := s.table.Position().Play(move)
	if err != nil {
		return game.Move{}, err
	}
	moves := s.View().Moves
	return moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.Move == step.Move })], nil
}

// Undo takes back the last move or a restart, and says which.
func (s *Sitting) Undo() (string, error) {
	last := s.table.LastMove()
	if !s.table.CanUndo() {
		return "", errors.New("there is nothing to undo")
	}
	err := s.change(func() error { s.table.Undo(); return nil })
	if last == "" {
		return fmt.Sprintf("The restart is undone: back at move %d.", s.table.MoveCount()), err
	}
	return "Undone: " + s.table.Position().Describe(last) + ".", err
}

// Redo plays the last undone move again, and says what it did.
func (s *Sitting) Redo() (string, error) {
	before := s.table.Position()
	if !s.table.CanRedo() {
		return "", errors.New("there is nothing to redo")
	}
	err := s.change(func() error { s.table.Redo(); return nil })
	return "Redone: " + before.Describe(s.table.LastMove()) + ".", err
}

// Restart goes back to the deal, in a way that Undo takes back.
func (s *Sitting) Restart() (string, error) {
	if s.table.MoveCount() == 0 {
		return "", errors.New("the game is already at its start")
	}
	return "Back at the start. Undo returns to where you were.", s.change(func() error { s.table.Restart(); return nil })
}
