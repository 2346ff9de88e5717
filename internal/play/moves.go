package play

import (
	"errors"
	"fmt"
	"slices"

	"github.com/patience/patience/internal/game"
)

// tap plays the one move that a tap or a drop can mean, and never guesses among several.
func (s *Session) tap(c Command) (Reply, error) {
	if s.shown != nil || s.Table.Position().Outcome() != game.Playing {
		return Reply{}, nil
	}
	moves, err := s.Table.Position().Attempt(c.From, c.To)
	switch {
	case err != nil:
		return Reply{}, err
	case len(moves) == 1:
		return s.play(Command{Move: moves[0].Move})
	}
	return Reply{Say: which(s.View(), c.From, moves)}, nil
}

// which names each move by its other end.
func which(view game.View, tapped string, moves []game.Move) *Speech {
	place := view.Place(tapped)
	question := Speech{Text: "Which card goes to " + place.Name + "?", Tone: Question, Marks: map[Mark][]string{Chosen: {tapped}}}
	for _, move := range moves {
		other := view.Place(move.From)
		label := other.Card.Symbol()
		if move.From == tapped {
			other, question.Text = view.Place(move.To), "Where should "+place.Card.Symbol()+" go?"
			label = "To " + other.Name
		} else if slices.ContainsFunc(moves, func(m game.Move) bool { return m != move && view.Place(m.From).Card == other.Card }) {
			label += ", " + other.Name
		}
		question.Marks[Choice] = append(question.Marks[Choice], other.ID)
		question.Actions = append(question.Actions, Action{Label: label, Word: move.Move, Command: Command{Do: Play, Move: move.Move}, Place: other.ID})
	}
	return &question
}

// confirm asks before a command that the player may regret. The safe answer is the primary one.
func confirm(text string, c Command) Reply {
	c.Sure = true
	return Reply{Say: &Speech{Text: text, Tone: Question, Actions: []Action{
		offer("No", Dismiss).typed("no").primary(), {Label: "Yes", Word: "yes", Command: c},
	}}}
}

// offered returns a legal move as a view offers it.
func offered(view game.View, move string) game.Move {
	if i := slices.IndexFunc(view.Moves, func(m game.Move) bool { return m.Move == game.Bare(move) }); i >= 0 {
		return view.Moves[i]
	}
	return game.Move{}
}

func (s *Session) play(c Command) (Reply, error) {
	before := s.Table.Position()
	step, err := before.Play(c.Move)
	waits := waitsForCards(before, c.Move)
	if waits {
		step.Move = legalSpelling(before, c.Move)
	} else if err != nil {
		return Reply{}, err
	}
	if err := s.checkPuzzleMove(step); err != nil {
		return Reply{}, err
	}
	move := offered(before.View(s.Aids.Aids), step.Move)
	// A script cannot answer, so it is asked only what it has asked to be warned of.
	if move.Confirm != "" && !c.Sure && (!s.Scripted || s.Aids.Warning) {
		return confirm(move.Confirm, Command{Do: Play, Move: step.Move}), nil
	}
	if waits {
		return s.begin(Entry{Move: step.Move, Of: fingerprint(s.Table)}), nil
	}
	adopted, err := s.adopt()
	if err == nil {
		err = s.Table.Play(step.Move)
	}
	if err != nil {
		return Reply{}, err
	}
	reply := s.advanced(move, Sentence(describeLast(s.Table)))
	if reply.Won { // the news of the win says whose game it was
		return reply, nil
	}
	if reply.Said = sentences(reply.Said, adopted); adopted != "" && !s.Aids.Lamp {
		reply.Say = s.besideRest(Speech{Text: adopted, Tone: Aside})
	}
	return reply, nil
}

// advanced follows a move that has been played or redone.
func (s *Session) advanced(move game.Move, said string) Reply {
	s.edited()
	t := s.Table
	reply := Reply{Said: said, Move: &move, Won: t.Position().Outcome() == game.Won && !s.Visiting}
	if t.Position().Outcome() == game.Lost && t.Notes().Verdict == "" && !s.inPuzzle() {
		reply.Think = &Command{Do: Settle}
	}
	return reply
}

// edited notes that another position is in hand.
func (s *Session) edited() {
	s.Timeline, s.shown = nil, nil
	s.touch()
}

// stepped says what was done, unless the table has something more pressing to say.
func (s *Session) stepped(reply Reply) (Reply, error) {
	if s.rest(s.View(), nil).Actions == nil && !s.Aids.Lamp && !s.inPuzzle() {
		reply.Say = &Speech{Text: reply.Said, Tone: Aside}
	}
	return reply, nil
}

func (s *Session) undo(c Command) (Reply, error) {
	t := s.Table
	if !t.CanUndo() {
		return Reply{}, errors.New("there is nothing to undo")
	}
	if t.UndoIsHelp() && s.helpWouldCount() && !c.Sure && !s.Scripted {
		return confirm("That move showed you hidden cards, so undoing it makes this game count as aided. Undo it?", Command{Do: Undo}), nil
	}
	said := fmt.Sprintf("The restart is undone: back at move %d.", t.MoveNumber(t.Notes().Restarted))
	if t.MoveCount() > t.Puzzle().After {
		said = "Undone: " + describeLast(t) + "."
	}
	t.Undo()
	s.edited()
	return s.stepped(Reply{Said: said})
}

// helpWouldCount reports whether the game could still be won unaided.
func (s *Session) helpWouldCount() bool {
	return !s.Visiting && !s.Table.Aided() && s.Table.Notes().Result.Outcome != game.Won
}

func (s *Session) redo(Command) (Reply, error) {
	t := s.Table
	before := t.Position().View(game.Aids{})
	if !t.Redo() {
		return Reply{}, errors.New("there is nothing to redo")
	}
	return s.stepped(s.advanced(offered(before, t.LastMove()), "Redone: "+describeLast(t)+"."))
}

func (s *Session) restart(Command) (Reply, error) {
	if s.Table.MoveCount() == s.Table.Puzzle().After {
		return Reply{}, nil
	}
	s.Table.Restart()
	s.edited()
	said := "Back at the start. Undo returns to where you were."
	if s.Table.RestartIsHelp() && s.helpWouldCount() {
		said += " You have seen hidden cards, so playing on from here counts as aided."
	}
	return Reply{Said: said, Say: s.besideRest(Speech{Text: said, Tone: Aside})}, nil
}

func (s *Session) back(c Command) (Reply, error) {
	if !s.Table.GoTo(c.At) {
		return Reply{}, fmt.Errorf("this game has no move %d", c.At)
	}
	s.edited()
	return s.stepped(Reply{Said: fmt.Sprintf("Back before move %d.", s.Table.MoveNumber(c.At+1))})
}
