package play

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// The kinds of deal that are not grades.
const (
	RandomDeal   = "random"
	WinnableDeal = "winnable"
	DailyDeal    = "daily"
)

// The kinds of deal whose cards come from elsewhere.
const (
	RealDeal     = "real"     // entered card by card
	PySolDeal    = "pysol"    // by PySolFC's number
	ShuffledDeal = "shuffled" // a pasted layout that takes numbered redeals, where by default they are real
)

// DealKinds lists the deals that can be asked for by name. Any other is asked for by its number.
func DealKinds() []string {
	return []string{RandomDeal, WinnableDeal, string(game.Easy), string(game.Medium), string(game.Hard), DailyDeal}
}

func (s *Session) deal(c Command) (Reply, error) {
	if c.Do = Deal; c.Name == RealDeal && s.Table != nil {
		return s.enterLayout(c)
	}
	if _, ungraded := game.ParseDifficulty(c.Name); s.Table != nil && (ungraded == nil || c.Name == WinnableDeal) {
		return s.ask(c)
	}
	t, err := findDeal(context.Background(), c)
	if err != nil {
		return Reply{}, err
	}
	s.Kind = ""
	return s.take(t, false), nil
}

func (s *Session) dealAgain(Command) (Reply, error) {
	if s.inPuzzle() {
		return s.puzzle(Command{})
	}
	if setup := s.Table.Setup(); setup.Real {
		setup.RedealsLeft = nil
		return s.enterLayout(Command{Setup: setup})
	}
	return s.deal(Command{Setup: s.Table.Setup(), Name: cmp.Or(string(s.Table.Notes().Difficulty), s.Kind)})
}

// findDeal takes only the game, the rules and the ranks of the command's setup.
func findDeal(ctx context.Context, c Command) (*record.Table, error) {
	g, err := games.Find(c.Setup.Game)
	if err != nil {
		return nil, err
	}
	setup := game.Setup{Game: g.About().Name, Rules: c.Setup.Rules, Ranks: c.Setup.Ranks}
	var wish analysis.Wish
	switch grade, ungraded := game.ParseDifficulty(c.Name); {
	case c.Name == RandomDeal || c.Name == "":
	case c.Name == PySolDeal:
		// PySolFC has not the book's game, so a form that was left at that means its Montana.
		if setup.PySol, setup.Ranks = cmp.Or(c.Text, " "), 0; setup.Rules == g.About().RuleSets[0].Name {
			setup.Rules = ""
		}
		return record.New(g, setup)
	case c.Name == WinnableDeal:
		wish.Winnable = true
	case c.Name == DailyDeal:
		wish.Daily = cmp.Or(c.Date, time.Now().Format(time.DateOnly))
	case ungraded == nil:
		wish.Difficulty = grade
	default:
		if setup.Deal, err = analysis.ParseDeal(bareNumber(c.Name)); err != nil {
			return nil, err
		}
		return record.New(g, setup)
	}
	return analysis.FindDeal(ctx, g, setup, wish)
}

// bareNumber takes off the sign and the thousands' marks that people copy with a number.
func bareNumber(text string) string {
	text = strings.TrimPrefix(strings.TrimSpace(text), "#")
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,.'_\u00a0\u202f", r) })
	for i, group := range groups {
		if i > 0 && len(group) != 3 {
			return text
		}
	}
	return strings.Join(groups, "")
}

func huntDeal(ctx context.Context, _ *Session, c Command) (Finding, error) {
	t, err := findDeal(ctx, c)
	if err != nil {
		return Finding{}, err
	}
	return Finding{Deal: t.Record().String(), Kind: c.Name}, nil
}
