package title

import (
	"slices"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Heading names a game at the top of what a command prints, and says how far it has gone.
func Heading(t *record.Table) string {
	r := t.Record()
	heading := words.GameHeading{
		Rules:          Rules(t.Game().About(), r.Rules, r.Ranks),
		PySol:          r.PySol,
		Real:           r.Real,
		TypedIn:        r.Layout != nil,
		Deal:           r.Deal,
		Daily:          r.Daily,
		Difficulty:     string(r.Difficulty),
		Moves:          len(r.Moves),
		LooksLikePySol: mayBeMistakenForPySol(t.Game(), r),
	}
	if left, _ := game.RedealsLeft(t.Position()); r.RedealsLeft != nil || r.Real && left > 0 {
		heading.RedealsLeft = &left
	}
	return heading.String()
}

func mayBeMistakenForPySol(g game.Game, r record.Record) bool {
	dealer, ok := g.(game.PySolDealer)
	byNumber := r.Layout == nil && r.Daily == "" && r.Difficulty == ""
	return ok && byNumber && r.Ranks == g.About().MaxRanks && slices.Contains(dealer.PySolRuleSets(), r.Rules)
}
