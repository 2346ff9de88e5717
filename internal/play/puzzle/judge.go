package puzzle

import (
	"context"
	"slices"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/explain"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Attempt is what is known of the puzzle on the table, beyond its record. To be told it is part of the puzzle, and is not help.
type Attempt struct {
	Level       int  `json:"level,omitempty"`       // the one that the player chose, which the next puzzle keeps
	Shared      bool `json:"shared,omitempty"`      // it is somebody else's mistake, so it is not saved
	TriedBefore bool `json:"triedBefore,omitempty"` // this is not the player's first try

	Judged string   `json:"judged,omitempty"` // the fingerprint of the position that was last judged
	Unsure bool     `json:"unsure,omitempty"` // no search could settle that position
	Miss   *Miss    `json:"miss,omitempty"`
	Slips  []string `json:"slips,omitempty"` // the lost positions that have been counted, so that none counts twice
}

// Miss is the move that let a puzzle's win go.
type Miss struct {
	At   int    `json:"at"` // moves played before it
	Text string `json:"text"`
	// Slip is drawn on the position before the move. It is there only while that move is the last.
	Slip *protocol.Note `json:"slip,omitempty"`
}

// Cause is how a position came to be judged.
type Cause int

// The causes.
const (
	Shown    Cause = iota // the puzzle was opened, or a move was undone or redone
	Played                // the player made a move
	Searched              // Prove has had its turn
)

// Judgement is what judging a position found.
type Judgement int

// The judgements.
const (
	NoNews      Judgement = iota
	NeedsSearch           // only Prove can say
	Unsure                // not even Prove could
	WinLost
	TrapPassed // which solves a puzzle made of a mistake
)

// Missed reports whether the win has been let go.
func (a Attempt) Missed(t *record.Table) bool { return a.Miss != nil && t.MoveCount() > a.Miss.At }

// Judge brings the attempt up to date with the position, and notes a slip or a solution in the record.
func (a Attempt) Judge(t *record.Table, cause Cause) (Attempt, Judgement) {
	position := t.Fingerprint()
	if a.Judged == position {
		return a, NoNews
	}
	if a.Missed(t) && cause == Played { // The player is playing on, to see how it fails.
		a.Judged = position
		a.Miss = &Miss{At: a.Miss.At, Text: a.Miss.Text}
		return a, NoNews
	}
	a.Judged = ""
	a.Unsure = false
	a.Miss = nil
	solved := t.Metadata().Result.Outcome == game.Won
	if t.MoveCount() == t.Puzzle().After {
		a.TriedBefore = a.TriedBefore || solved
		return a, NoNews
	}
	light, trap := quickLamp(t, t), finding.CanBeWon
	if repeated := withMistakeRepeated(t); repeated != nil && light == finding.CanBeWon {
		trap = quickLamp(t, repeated)
	}
	if (light == finding.Looking || trap == finding.Looking) && cause != Searched {
		return a, NeedsSearch
	}
	a.Judged = position
	switch {
	case isLost(light):
		a.Miss = findMiss(t)
		if !solved && cause != Shown && !slices.Contains(a.Slips, position) {
			a.Slips = append(slices.Clip(a.Slips), position)
			t.NoteMiss()
		}
		return a, WinLost
	case light != finding.CanBeWon:
		a.Unsure = true
		return a, Unsure
	case t.Puzzle().Mistake != "" && !solved && !isLost(trap):
		t.NoteSolved()
		return a, TrapPassed
	}
	return a, NoNews
}

// Prove spends a whole budget on the positions that Judge could not settle, and notes the proofs in the record.
func Prove(ctx context.Context, t *record.Table) {
	coach := t.Game().NewCoach()
	if analysis.LightLamp(ctx, coach, t).Light != finding.CanBeWon {
		return
	}
	if repeated := withMistakeRepeated(t); repeated != nil {
		analysis.LightLamp(ctx, coach, repeated)
		t.Remember(repeated.Proofs())
	}
}

func isLost(light finding.Light) bool { return light == finding.NoLonger || light == finding.Never }

// withMistakeRepeated returns a copy on which the player's old mistake has been made again, or nil if that cannot be done.
func withMistakeRepeated(t *record.Table) *record.Table {
	mistake := t.Puzzle().Mistake
	if mistake == "" || CheckMove(t, mistake) != nil {
		return nil
	}
	repeated := t.Clone()
	if repeated.Play(mistake) != nil {
		return nil
	}
	return repeated
}

// quickCoach answers within a move's own reply. That settles nearly every position of a numbered puzzle.
type quickCoach struct{ game.Coach }

func (c quickCoach) Budget() int64 { return c.Coach.Budget() / 50 }

// quickLamp speaks of a position, and gives Looking where only a longer search could say. The game in hand keeps what it proves.
func quickLamp(inHand, position *record.Table) finding.Light {
	copied := position.Clone()
	if lamp, known := analysis.Recall(copied); known {
		inHand.Remember(copied.Proofs())
		return lamp.Light
	}
	lamp := analysis.LightLamp(context.Background(), quickCoach{copied.Game().NewCoach()}, copied)
	if lamp.Light == finding.NotKnown {
		return finding.Looking
	}
	proved := copied.Proofs()
	proved.Open = nil // A whole budget might still settle those.
	inHand.Remember(proved)
	return lamp.Light
}

func findMiss(t *record.Table) *Miss {
	ctx, coach := context.Background(), t.Game().NewCoach()
	back, err := analysis.WayBack(ctx, quickCoach{coach}, t.Clone())
	if err != nil || back.At < t.Puzzle().After || back.At >= t.MoveCount() {
		return &Miss{At: t.Puzzle().After, Text: words.PuzzleNoWayOn}
	}
	before, move := t.PositionAt(back.At), t.Moves()[back.At]
	if back.At < t.MoveCount()-1 {
		return &Miss{At: back.At, Text: words.PuzzleLastKnownBefore(before.Describe(move))}
	}
	slip := explain.Slip(before, coach.Blame(ctx, before, move, back.Solution), finding.Move{})
	return &Miss{At: back.At, Text: words.Paragraph(words.PuzzleMoveLoses(before.Describe(move)), slip.Text), Slip: &slip}
}
