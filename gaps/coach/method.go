package coach

import (
	"slices"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/finding"
)

var termRules = [method.Terms]finding.MethodRule{
	method.InRun:       finding.RuleRun,
	method.NextPlace:   finding.RuleNextPlace,
	method.SecondPlace: finding.RuleSecondPlace,
	method.LiveGap:     finding.RuleLiveGap,
	method.DyingGap:    finding.RuleDyingGap,
	method.KingAtEnd:   finding.RuleParkedKing,
	method.MoveMade:    finding.RuleFollowGaps,
}

// MethodFinding returns the method's move, and why it prefers that to another legal move or, given the zero Move,
// to the next best. The finding is empty if no rule or score settles it, as in a tie. It is in the form that
// this module's own tables draw, which may change in any release; package method has the lasting one.
func MethodFinding(t gaps.Tableau, other gaps.Move) (gaps.Move, finding.Finding) {
	choice, ok := method.Printed().ChooseOver(t, other)
	var by finding.ByMethod
	switch {
	case !ok || choice.Move == other:
		return choice.Move, finding.Finding{}
	case other == gaps.Redeal:
		by.Rule = finding.RuleRedealLast
	case other != 0 && !slices.Contains(method.Moves(t), other):
		by.Rule = finding.RuleKeepTwos
	case choice.Rule == method.BestScore:
		by = finding.ByMethod{Rule: termRules[choice.Edge.Term], Why: followsGap(choice)}
	case choice.Rule == method.Wins && other != 0:
		by.Rule = finding.RuleFollowGaps
	default:
		return choice.Move, finding.Finding{}
	}
	found := finding.About(by)
	for _, m := range choice.Line.Moves {
		found.Right = append(found.Right, m.String())
	}
	return choice.Move, found
}

func followsGap(choice method.Choice) finding.FollowsGap {
	edge := choice.Edge
	follows := finding.FollowsGap{Rule: termRules[edge.Term], Cards: slices.Sorted(slices.Values(edge.Cards)), Count: choice.Line.Counts[edge.Term]}
	for _, m := range choice.Line.Moves {
		follows.Line = append(follows.Line, m.Card())
	}
	for _, place := range edge.Places {
		follows.Rows = append(follows.Rows, place.Row+1)
	}
	return follows
}
