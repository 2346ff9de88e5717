package gaps

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

var (
	_ game.Teacher       = Game{}
	_ game.RedealTeacher = Game{}
)

// The worked example of a redeal is the end of the method's first tableau in one deal.
const (
	exampleRules     = "addiction"
	exampleDeal      = 1_000_000_481
	exampleMovesLeft = 5
)

func (Game) MethodPage() words.Page {
	points := method.Printed()
	start, before, after := redealExample()
	early, _ := start.Replay(before) // The method makes only legal moves.
	late, _ := early.Replay(after)
	return words.GapsMethodPage(words.GapsMethod{
		Run:         points[method.InRun],
		NextPlace:   points[method.NextPlace],
		SecondPlace: points[method.SecondPlace],
		LiveGap:     points[method.LiveGap],
		DyingGap:    points[method.DyingGap],
		ParkedKing:  points[method.KingAtEnd],
		Move:        points[method.MoveMade],
		LongestLine: method.LongestLine,
		PutOff:      method.PutOffPoints,
		Example:     words.RedealExample{Deal: exampleDeal, MovesLeft: len(after), Early: worthOfRedeal(early.Tableau), Late: worthOfRedeal(late.Tableau)},
	})
}

func (Game) RedealExample() (game.Setup, []string, []string) {
	_, before, after := redealExample()
	return game.Setup{Game: Name, Rules: exampleRules, Deal: exampleDeal}, adapt.Spell(before), adapt.Spell(after)
}

func redealExample() (start gaps.Position, before, after []gaps.Move) {
	rules, _ := gaps.ParseRules(exampleRules)
	start, _ = gaps.Deal(exampleDeal, rules, gaps.MaxRanks)
	moves, _ := method.Printed().PlayTableau(start.Tableau)
	early := len(moves) - exampleMovesLeft
	return start, moves[:early], moves[early:]
}

func worthOfRedeal(t gaps.Tableau) words.RedealWorth {
	return words.RedealWorth{InRuns: method.Count(t)[method.InRun], Chance: coach.ChanceSolo(t)}
}
