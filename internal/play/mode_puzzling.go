package play

import (
	"cmp"
	"time"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// puzzling is a puzzle, in which every move is judged.
type puzzling struct{ puzzle.Attempt }

func (puzzling) name() protocol.Mode { return protocol.Puzzling }

func (m puzzling) prompt(s *Session) protocol.Speech { return m.Prompt(s.Table) }

func (m puzzling) draw(s *Session, scene *protocol.Scene) {
	scene.Puzzle = true
	if m.Shared {
		scene.Title[1] = words.TitleSharedMistake
	}
	// A numbered puzzle's rules and ranks are not the player's choice, so a new deal does not keep them.
	if s.Table.Puzzle().Number > 0 {
		scene.Setup.Rules = s.Table.Game().About().RuleSets[0].Name
		scene.Setup.Ranks = s.Table.Game().About().MaxRanks
	}
}

func (m puzzling) handler(verb protocol.Verb) handler {
	switch verb {
	case protocol.Hint, protocol.Choices, protocol.Key, protocol.PlayOn, protocol.Solve:
		return m.help
	case protocol.Again:
		return m.next
	case protocol.ToRedeal:
		return refusing(words.PuzzleNoRedeal)
	}
	return nil
}

// help does not search once the win has gone, since it could only say so again.
func (m puzzling) help(s *Session, c protocol.Command) (protocol.Reply, error) {
	if !m.Missed(s.Table) {
		return s.askForSearch(c)
	}
	s.dropTimeline()
	return protocol.Reply{Say: new(m.prompt(s))}, nil
}

func (m puzzling) next(s *Session, _ protocol.Command) (protocol.Reply, error) {
	return s.beginPuzzle(protocol.Command{At: m.Level})
}

// causeOf says how a command has led to the position in hand.
func causeOf(c protocol.Command, reply protocol.Reply) puzzle.Cause {
	if reply.Move != nil && c.Do != protocol.Redo {
		return puzzle.Played
	}
	return puzzle.Shown
}

// judgeAfterSearch judges a puzzle's position once the search that it needed has been accepted.
func (s *Session) judgeAfterSearch() protocol.Reply {
	var reply protocol.Reply
	if m, found := modeOf[puzzling](s); found {
		m.judge(s, &reply, puzzle.Searched)
	}
	return reply
}

// judge follows every command.
func (m puzzling) judge(s *Session, reply *protocol.Reply, cause puzzle.Cause) {
	slipsBefore := s.Table.Puzzle().Misses
	attempt, judgement := m.Judge(s.Table, cause)
	s.setMode(puzzling{attempt})
	if judgement == puzzle.TrapPassed || s.Table.Puzzle().Misses != slipsBefore {
		s.noteChange()
	}
	reply.Won = reply.Won || judgement == puzzle.TrapPassed
	switch {
	case judgement == puzzle.NoNews:
	case judgement == puzzle.NeedsSearch:
		reply.Think = cmp.Or(reply.Think, &protocol.Command{Do: protocol.Judge})
	case cause == puzzle.Searched:
		reply.Say = new(attempt.Prompt(s.Table)) // Nothing has moved, so a face would not look at the prompt.
	case reply.Move != nil:
		reply.Say = nil
	}
}

func (s *Session) beginPuzzle(c protocol.Command) (protocol.Reply, error) {
	g, err := s.gameNamed(c.Setup.Game)
	if err != nil {
		return protocol.Reply{}, err
	}
	past := puzzle.ReadPast(s.savedHistory(), g)
	t, err := past.Choose(s.Table, c)
	if err != nil {
		return protocol.Reply{}, err
	}
	var attempt puzzle.Attempt
	if c.Name == protocol.OwnMistake {
		visited, _ := modeOf[puzzling](s)
		attempt.Shared = c.At > 0 && (s.In(protocol.Visiting) || s.In(protocol.Learning) || visited.Shared)
	} else {
		attempt.Level = c.At
	}
	return s.takePuzzle(past, t, attempt), nil
}

// takePuzzle goes on with any unfinished try at the same puzzle.
func (s *Session) takePuzzle(past puzzle.Past, t *record.Table, attempt puzzle.Attempt) protocol.Reply {
	if isFresh(t) {
		t = past.Resume(t)
	}
	recorded, _ := past.Recorded(t)
	attempt.TriedBefore = recorded.Tried && recorded.First.ID != t.Metadata().ID
	return s.replaceGame(t, puzzling{attempt})
}

// takePuzzleFromOutside leaves out any moves of the sender's, which would give it away.
// A mistake is the player's own only if one of their reviews has found it.
func (s *Session) takePuzzleFromOutside(sent *record.Table) protocol.Reply {
	p := sent.Puzzle()
	t := sent.AsPuzzle(record.Puzzle{Number: p.Number, Level: p.Level, Mistake: p.Mistake, After: p.After})
	t.Remember(sent.Proofs())
	past := puzzle.ReadPast(s.savedHistory(), t.Game())
	var attempt puzzle.Attempt
	if p.Mistake != "" {
		_, own := past.Recorded(t)
		attempt.Shared = !own
	}
	return s.takePuzzle(past, t, attempt)
}

// keepMistakes keeps a review's losing moves as puzzles for later, and offers the last of them.
func (s *Session) keepMistakes(review []protocol.Stretch) []protocol.Action {
	if s.In(protocol.Puzzling) {
		return nil
	}
	var offers []protocol.Action
	for _, stretch := range review {
		if stretch.Losing == nil || stretch.Back == nil || *stretch.Back < 0 || *stretch.Back >= s.Table.MoveCount() {
			continue
		}
		move := *stretch.Back + 1
		if !s.In(protocol.Visiting) {
			_ = s.History.Keep(s.Table.Mistake(move).Record().Unplayed(time.Now())) // The game's own save reports a failure.
		}
		try := protocol.Command{Do: protocol.Puzzle, Name: protocol.OwnMistake, At: move}
		offers = []protocol.Action{{Label: words.LabelAsPuzzle, Word: "try", Command: try}}
	}
	return offers
}
