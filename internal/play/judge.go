package play

import (
	"context"
	"errors"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Judgement is what is known of the puzzle on the table. To be told it is part of the puzzle, and is not help.
type Judgement struct {
	Judged string `json:"judged,omitempty"` // the position that was last judged
	Unsure bool   `json:"unsure,omitempty"` // no search could settle it
	Miss   *Miss  `json:"miss,omitempty"`
}

// Miss is the move that let a puzzle's win go.
type Miss struct {
	At    int               `json:"at"` // moves played before it
	Text  string            `json:"text"`
	Marks map[Mark][]string `json:"marks,omitempty"`
}

// hasty is a coach that answers within a move's own reply. That settles nearly every position of a numbered puzzle.
type hasty struct{ game.Coach }

func (c hasty) Budget() int64 { return c.Coach.Budget() / 50 }

func (s *Session) missed() bool { return s.Miss != nil && s.Table.MoveCount() > s.Miss.At }

// checkPuzzleMove keeps a puzzle within its own tableau.
func (s *Session) checkPuzzleMove(step game.Step) error {
	if s.inPuzzle() && s.coach().Scope(step.After).Stage != s.coach().Scope(s.Table.Position()).Stage {
		return errors.New("a puzzle is won without a redeal")
	}
	return nil
}

// judgePuzzle follows every command. Searched means that Judge has just had its turn.
func (s *Session) judgePuzzle(reply *Reply, searched bool) {
	t := s.Table
	if !s.inPuzzle() || s.Judged == fingerprint(t) {
		return
	}
	if s.missed() && !reply.Opened && reply.Move != nil { // they are playing on, to see how it fails
		s.Judged, s.Miss.Marks = fingerprint(t), nil
		return
	}
	s.Judgement = Judgement{}
	if t.MoveCount() == t.Puzzle().After {
		return
	}
	light, trap := s.glance(t), analysis.CanBeWon
	if sprung := springTrap(t); sprung != nil && light == analysis.CanBeWon {
		trap = s.glance(sprung)
	}
	if (light == Looking || trap == Looking) && !searched {
		reply.Think = firstOf(reply.Think, &Command{Do: Judge})
		return
	}
	s.Judged = fingerprint(t)
	solved := t.Notes().Result.Outcome == game.Won
	switch {
	case isLost(light):
		if s.Miss = s.findMiss(); !solved && (reply.Move != nil || searched) {
			t.NoteMiss()
			s.touch()
		}
	case light != analysis.CanBeWon:
		s.Unsure = true
	case t.Puzzle().Mistake != "" && !solved && !isLost(trap):
		t.NoteSolved()
		s.touch()
		reply.Won = true
	default:
		return
	}
	if reply.Move == nil && !searched {
		return
	}
	if reply.Say = nil; searched { // nothing has moved, so a face would not look at the scene's own speech
		reply.Say = new(s.puzzleSpeech())
	}
}

func isLost(light analysis.Light) bool { return light == analysis.NoLonger || light == analysis.Never }

// springTrap returns a copy on which the player's old mistake has been made again, or nil if that cannot be done.
func springTrap(t *record.Table) *record.Table {
	sprung, coach := t.Clone(), t.Game().NewCoach()
	if move := t.Puzzle().Mistake; move == "" || sprung.Play(move) != nil || coach.Scope(sprung.Position()).Stage != coach.Scope(t.Position()).Stage {
		return nil
	}
	return sprung
}

// glance gives Looking where only a longer search could say. The game in hand keeps what it proves.
func (s *Session) glance(t *record.Table) analysis.Light {
	copied := t.Clone()
	if lamp, known := analysis.Recall(copied); known {
		s.Table.Remember(copied.Proofs())
		return lamp.Light
	}
	lamp := analysis.LightLamp(context.Background(), hasty{s.coach()}, copied)
	if lamp.Light == analysis.NotKnown {
		return Looking
	}
	proved := copied.Proofs()
	proved.Open = nil // a whole budget might still settle those
	s.Table.Remember(proved)
	return lamp.Light
}

func judge(ctx context.Context, s *Session, _ Command) (Finding, error) {
	if analysis.LightLamp(ctx, s.coach(), s.Table).Light == analysis.CanBeWon {
		if sprung := springTrap(s.Table); sprung != nil {
			analysis.LightLamp(ctx, s.coach(), sprung)
			s.Table.Remember(sprung.Proofs())
		}
	}
	return Finding{}, nil
}

func (s *Session) findMiss() *Miss {
	t, ctx := s.Table, context.Background()
	back, err := analysis.WayBack(ctx, hasty{s.coach()}, t.Clone())
	if err != nil || back.At < t.Puzzle().After || back.At >= t.MoveCount() {
		return &Miss{At: t.Puzzle().After, Text: "No way of playing on from here wins."}
	}
	before, move := t.PositionAt(back.At), t.Moves()[back.At]
	miss := &Miss{At: back.At, Text: Sentence(before.Describe(move) + " loses")}
	if back.At < t.MoveCount()-1 {
		miss.Text = Sentence("it was last known to be there before " + before.Describe(move))
		return miss
	}
	// The place that the card left is marked too, unless another card has filled it.
	made := offered(before.View(game.Aids{}), move)
	if miss.Marks = map[Mark][]string{Blunder: {made.To}}; s.View().Place(made.From).Card == card.None {
		miss.Marks[Blunder] = append(miss.Marks[Blunder], made.From)
	}
	why := s.coach().Blame(ctx, before, move, back.Solution)
	for _, id := range why.Awaited {
		if before.View(game.Aids{}).Place(id).Card == s.View().Place(id).Card { // the slip has not moved it
			miss.Marks[Awaited] = append(miss.Marks[Awaited], id)
		}
	}
	miss.Text = sentences(miss.Text, why.Text)
	return miss
}
