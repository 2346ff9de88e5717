package cli

import (
	"context"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// standing is what every answer says of a Gaps position's redeals.
type standing struct {
	RedealsLeft *int   `json:"redeals_left,omitempty"`
	Shuffle     string `json:"shuffle,omitempty"` // owns up to a numbered shuffle of a typed-in layout
	shuffle     finding.Shuffle
}

func standingOf(p game.Position) standing {
	left, hasRedeals := game.RedealsLeft(p)
	if !hasRedeals {
		return standing{}
	}
	shuffle := game.ShuffleOf(p)
	return standing{RedealsLeft: &left, Shuffle: words.Shuffle(shuffle), shuffle: shuffle}
}

// outlook is what solve adds to its verdict on a Gaps position.
type outlook struct {
	standing
	Tableau  search.Verdict `json:"tableau,omitempty"`
	ToRedeal []string       `json:"to_redeal,omitzero"`
	chanceKeys
	BestLine     []string `json:"best_line,omitzero"`
	InRuns       *int     `json:"in_runs,omitempty"`
	InRunsProved *bool    `json:"in_runs_proved,omitempty"`
	ending       *finding.Ending
}

// newOutlook finds the best way through a typed-in tableau that cannot be won.
func newOutlook(ctx context.Context, t *record.Table, line batch.Line, aim game.Aim, limits search.Limits) outlook {
	now := t.Position()
	ender, hasEndings := t.Game().(game.Ender)
	if !hasEndings {
		return outlook{}
	}
	o := outlook{standing: standingOf(now)}
	left := *o.RedealsLeft
	if line.Layout == nil || !line.Real && left > 0 {
		return o
	}
	o.Tableau = line.Verdict
	if line.Stopped == game.NeedsRedeal {
		o.Tableau = search.Unwinnable
	}
	if o.Tableau != search.Unwinnable {
		return o
	}
	o.ending = new(ender.BestEnding(ctx, now, aim, limits))
	o.chanceKeys = newChanceKeys(o.ending.Chances)
	o.InRuns = &o.ending.Placed
	if left > 0 {
		o.ToRedeal = o.ending.Moves
	} else {
		o.BestLine = o.ending.Moves
		o.InRunsProved = &o.ending.Proved
	}
	return o
}

func (s *solving) writeEnding(t *record.Table, o outlook) error {
	s.out.paragraph(words.Ending(*o.ending))
	if err := s.writeMoves(t, o.ending.Moves); err != nil || o.Chance == nil {
		return err
	}
	next := words.ThenSolveNewLayout(*o.RedealsLeft - 1)
	if t.MoveCount() > 0 {
		next = words.ThenAddRedealToRecord
	}
	s.out.linef("")
	s.out.paragraph(next)
	return nil
}
