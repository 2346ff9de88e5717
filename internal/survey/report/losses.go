package report

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Proof says how losses are proved again.
type Proof struct {
	Limits  search.Limits
	Threads int
	Without []string // pruning rules to turn off, of any game; "all" stands for every one
}

// PruningRules names the rules of every game's solver.
func PruningRules() (names []string) {
	for _, g := range games.All() {
		names = append(names, g.NewSolver().PruningRules()...)
	}
	return names
}

// VerifyLosses searches every deal that is called unwinnable, and returns how many it proved so.
// It stops at one that it can win, and fails at the end if the limits left any unproved.
func VerifyLosses(ctx context.Context, rates []Rate, proof Proof) (proved int64, err error) {
	jobs, err := proof.jobs(rates)
	if err != nil {
		return 0, err
	}
	var unproved []error
	for i, job := range jobs {
		var open batch.Deals
		var limit search.Limit
		err := batch.Run(ctx, job, func(line batch.Line) error {
			switch line.Verdict {
			case search.Winnable:
				return errors.New(words.ReportLossRefuted(line.Deal, rates[i].Series, strings.Join(line.Moves, " ")))
			case search.Unwinnable:
				proved++
			default:
				open.Append(line.Deal)
				limit = line.Stopped
			}
			return nil
		})
		if err != nil {
			return proved, err
		}
		if open != nil {
			unproved = append(unproved, errors.New(words.ReportLossesUnproved(rates[i].Series, string(limit), open.Brief())))
		}
	}
	return proved, errors.Join(unproved...)
}

// jobs gives one for each rate. It refuses to turn off a rule that none of them has, which would check nothing.
func (p Proof) jobs(rates []Rate) (jobs []batch.Job, err error) {
	var known []string
	for _, rate := range rates {
		g, err := games.Find(rate.Game)
		if err != nil {
			return nil, err
		}
		rules := g.NewSolver().PruningRules()
		var off []string
		for _, rule := range rules {
			if !slices.Contains(known, rule) {
				known = append(known, rule)
			}
			if slices.Contains(p.Without, rule) || slices.Contains(p.Without, "all") {
				off = append(off, rule)
			}
		}
		jobs = append(jobs, batch.Job{
			Game: g, Setup: game.Setup{Rules: rate.Rules, Ranks: rate.Ranks}, Without: off,
			Deals: rate.unwinnable.Where(survey.Lost), Count: rate.Unwinnable(),
			Limits: p.Limits, Threads: p.Threads, Ordered: true,
		})
	}
	for _, rule := range p.Without {
		if rule != "all" && !slices.Contains(known, rule) {
			return nil, errors.New(words.ReportUnknownPruningRule(rule, strings.Join(known, ", ")))
		}
	}
	return jobs, nil
}
