package think

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// verdict says whether the cards in view can be won, and gives no move away if they can. Otherwise it answers as solve does.
func (r Request) verdict(ctx context.Context) (Result, error) {
	lamp := analysis.LightLamp(ctx, r.coach(), r.Table)
	if lamp.Light != finding.CanBeWon {
		return r.solve(ctx)
	}
	hint := protocol.Offer(words.LabelHint, protocol.Hint).AsPrimary()
	return saying(words.HeadingCanBeWon, words.Lamp(lamp), hint, protocol.Offer(words.LabelShowKey, protocol.Key), protocol.WatchOffer()), nil
}
