package main

import (
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
)

func gapsStudy(ruleSet string, undo bool) (study, error) {
	rules, err := gaps.ParseRules(ruleSet)
	playTableau := method.Points.PlayTableau
	if undo {
		playTableau = method.Points.PlayWithUndo
	}
	printed := method.Printed()
	s := study{printed: printed[:]}
	for term := range method.Term(method.Terms) {
		s.terms = append(s.terms, term.String())
	}
	s.play = func(points []int, deal uint32) (r result) {
		p := must(gaps.Deal(deal, rules, gaps.MaxRanks))
		for {
			moves, looked := playTableau(method.Points(points), p.Tableau)
			p = must(p.Replay(moves))
			r.moves += len(moves)
			r.effort += looked
			if p.Won() || p.RedealsLeft() == 0 {
				break
			}
			p = must(p.Play(gaps.Redeal))
		}
		r.won = p.Won()
		r.progress = float64(method.Count(p.Tableau)[method.InRun]) / (gaps.Rows * (gaps.MaxRanks - 1))
		return r
	}
	return s, err
}

// must is for deals and moves that cannot be refused.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
