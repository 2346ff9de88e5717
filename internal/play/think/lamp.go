package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// LongLook is the Name of a Light command that keeps looking at a position which the first look has left open.
const LongLook = "long"

// LitLamp is a search's answer for one position. The record keeps proofs; this keeps "not known" too.
type LitLamp struct {
	Position string            `json:"of"`
	Lamp     protocol.LampView `json:"lamp"`
	// LookedLong says that the lamp has spent its larger budget, and so will look no further.
	LookedLong bool `json:"long,omitempty"`
}

func (r Request) lightLamp(ctx context.Context) (Result, error) {
	look, isLong := analysis.LightLamp, r.Command.Name == LongLook
	if isLong {
		look = analysis.KeepLooking
	}
	lamp := look(ctx, r.coach(), r.Shown)
	if r.Shown != r.Table {
		r.Table.Learn(r.Shown.Record())
	}
	return Result{Lamp: &LitLamp{r.Shown.Fingerprint(), protocol.LampViewOf(lamp), isLong}}, nil
}

func (r Request) explainLamp(ctx context.Context) (result Result, err error) {
	lamp := r.Lamp
	if lamp == nil || lamp.Light == finding.Looking {
		result, err = r.lightLamp(ctx)
		lamp = &result.Lamp.Lamp
	}
	result.Say = &protocol.Speech{Text: lamp.Text, Actions: TakeBackOffers(r.Table, *lamp)}
	if lamp.Light == finding.CanBeWon && r.Table.Position().Outcome() == game.Playing {
		result.Say.Actions = []protocol.Action{protocol.WatchOffer()}
	}
	return result, err
}

// TakeBackOffers offers the way back if the lamp says that a win has been lost.
func TakeBackOffers(t *record.Table, lamp protocol.LampView) []protocol.Action {
	if lamp.Light != finding.NoLonger || t.MoveCount() == 0 {
		return nil
	}
	return []protocol.Action{protocol.TakeBackOffer()}
}
