// Package deal lays out the deal that a command asks for.
package deal

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

// NeedsSearch reports whether a kind of deal is found by trying deals until one will do.
func NeedsSearch(kind string) bool {
	_, err := game.ParseDifficulty(kind)
	return err == nil || kind == protocol.WinnableDeal
}

// Find lays out a Deal command's kind of deal. It takes only the game, the rules and the ranks of its setup.
func Find(ctx context.Context, c protocol.Command) (*record.Table, error) {
	g, err := games.Find(c.Setup.Game)
	if err != nil {
		return nil, err
	}
	setup := game.Setup{Game: g.About().Name, Rules: c.Setup.Rules, Ranks: c.Setup.Ranks}
	switch c.Name {
	case protocol.RandomDeal, "":
		return analysis.FindDeal(ctx, g, setup, analysis.DealRequest{})
	case protocol.WinnableDeal:
		return analysis.FindDeal(ctx, g, setup, analysis.DealRequest{Winnable: true})
	case protocol.DailyDeal:
		return analysis.FindDeal(ctx, g, setup, analysis.DealRequest{Daily: cmp.Or(c.Date, time.Now().Format(time.DateOnly))})
	case protocol.PySolDeal:
		return pySolDeal(g, setup, c.Text)
	}
	if grade, err := game.ParseDifficulty(c.Name); err == nil {
		return analysis.FindDeal(ctx, g, setup, analysis.DealRequest{Difficulty: grade})
	}
	setup.Deal, err = analysis.ParseDeal(BareNumber(c.Name))
	if err != nil {
		return nil, err
	}
	return record.New(g, setup)
}

func pySolDeal(g game.Game, setup game.Setup, number string) (*record.Table, error) {
	setup.PySol = cmp.Or(number, " ") // A blank is refused as a number, where "" would mean that none was wanted.
	setup.Ranks = 0
	// PySolFC has not the book's game, so rules that were left at that mean its Montana.
	if setup.Rules == g.About().RuleSets[0].Name {
		setup.Rules = ""
	}
	return record.New(g, setup)
}

// BareNumber takes off the sign and the thousands' marks that people copy with a number.
func BareNumber(text string) string {
	text = strings.TrimPrefix(strings.TrimSpace(text), "#")
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,.'_\u00a0\u202f", r) })
	for i, group := range groups {
		if i > 0 && len(group) != 3 {
			return text
		}
	}
	return strings.Join(groups, "")
}

// Sample lays out some deal with a setup's game, rules and ranks, to learn what every such deal has.
func Sample(setup game.Setup) (*record.Table, error) {
	return games.Open(record.Record{Setup: game.Setup{Game: setup.Game, Rules: setup.Rules, Ranks: setup.Ranks, Deal: 1}})
}

// Redeals returns how many redeals a setup's rules allow, for a form that asks how many are left.
func Redeals(setup game.Setup) int {
	sample, err := Sample(setup)
	if err != nil {
		return 0
	}
	redeals, _ := game.RedealsLeft(sample.Position())
	return redeals
}
