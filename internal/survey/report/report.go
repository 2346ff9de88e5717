// Package report merges survey files into win rates, and prints and draws them.
package report

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// The most series that one report may hold.
const maxSeries = 1000

// Request says what to merge.
type Request struct {
	Paths   []string // "-" stands for Stdin
	Stdin   io.Reader
	Verify  bool // replay every win, and fail at the first that does not hold
	PerDeal bool // keep each deal's result, for WritePerDeal
}

// Report is the merged results.
type Report struct {
	Rates    []Rate
	Replayed int64    // wins verified
	Warnings []string // about input that was passed over, or is in doubt
}

// Rate is the results of one series.
type Rate struct {
	survey.Series
	survey.Counts
	times             *times
	tally, unwinnable *survey.Tally
	results           []dealResult
}

// Unwinnable returns how many of the lost deals a solver claims to have proved so.
func (r Rate) Unwinnable() int64 { return r.unwinnable.Counts().Lost }

type merger struct {
	Request
	report Report
	series map[survey.Series]*merged
}

type merged struct {
	tally, unwinnable survey.Tally
	times             times
	results           []dealResult
	// The first engine that played, and whether another has too.
	engine string
	mixed  bool
}

// Merge counts each deal of each series once. A verdict overrides an unknown,
// and two results that contradict each other are an error.
func Merge(ctx context.Context, request Request) (Report, error) {
	m := merger{Request: request, series: map[survey.Series]*merged{}}
	for _, path := range m.Paths {
		results := 0
		torn, err := m.read(ctx, path, func(_ int, r *survey.Result) error {
			results++
			return m.add(ctx, r)
		})
		switch {
		case err != nil:
			return Report{}, err
		case torn > 0:
			m.warn(words.ReportTornLine(nameOf(path), torn))
		case results == 0:
			m.warn(words.ReportEmptyFile(nameOf(path)))
		}
	}
	if len(m.series) == 0 {
		return Report{}, errors.New(words.ReportNoResults(strings.Join(m.report.Warnings, "; ")))
	}
	for series, found := range m.series {
		m.report.Rates = append(m.report.Rates, Rate{series, found.tally.Counts(), &found.times, &found.tally, &found.unwinnable, lastOfEach(found.results)})
	}
	slices.SortFunc(m.report.Rates, inOrder)
	m.checkPlayersAgainstProofs()
	return m.report, nil
}

func nameOf(path string) string {
	if path == "-" {
		return words.StandardInput
	}
	return path
}

func (m *merger) warn(warning string) {
	m.report.Warnings = append(m.report.Warnings, warning)
}

func (m *merger) read(ctx context.Context, path string, use func(int, *survey.Result) error) (torn int, err error) {
	if path == "-" {
		return survey.Read(ctx, nameOf(path), m.Stdin, use)
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return survey.Read(ctx, path, file, use)
}

func (m *merger) add(ctx context.Context, r *survey.Result) error {
	into := m.series[r.Series]
	if into == nil {
		if len(m.series) == maxSeries {
			return errors.New(words.ReportTooManySeries(maxSeries))
		}
		into = new(merged)
		m.series[r.Series] = into
	}
	m.checkEngine(into, r)
	before := into.tally.Add(r.Deal, r.State)
	if before.Contradicts(r.State) {
		return errors.New(words.ReportContradiction(r.Deal, r.Series, r.Claim, m.findOpposite(ctx, r)))
	}
	if !before.Decided() {
		into.times.add(r.Seconds, r.State.Decided())
		if m.PerDeal {
			into.results = append(into.results, resultOf(r))
		}
	}
	if r.State == survey.Lost && r.IsVerdict() {
		into.unwinnable.Add(r.Deal, survey.Lost)
	}
	if m.Verify && r.State == survey.Won {
		m.report.Replayed++
		return verify(r)
	}
	return nil
}

// checkEngine warns once of a rate that pools two versions of a player. A verdict is true whatever found it.
func (m *merger) checkEngine(into *merged, r *survey.Result) {
	switch engine := r.Engine(); {
	case r.Player == batch.Solver || engine == "" || engine == into.engine || into.mixed:
	case into.engine == "":
		into.engine = strings.Clone(engine)
	default:
		into.mixed = true
		m.warn(words.ReportMixedEngines(r.Series, into.engine, engine))
	}
}

// findOpposite reads the files again, which spares remembering where every deal was.
func (m *merger) findOpposite(ctx context.Context, r *survey.Result) string {
	errFound := errors.New("found")
	place := words.ReportEarlierLine
	for _, path := range m.Paths {
		if info, err := os.Stat(path); path == "-" || err != nil || !info.Mode().IsRegular() {
			continue
		}
		_, err := m.read(ctx, path, func(line int, other *survey.Result) error {
			if other.Deal != r.Deal || other.Series != r.Series || !other.State.Contradicts(r.State) {
				return nil
			}
			place = words.ReportOppositeAt(path, line, other.Claim)
			return errFound
		})
		if err != nil {
			break
		}
	}
	return place
}

func (m *merger) checkPlayersAgainstProofs() {
	for _, rate := range m.report.Rates {
		solver := rate.Series
		solver.Player = batch.Solver
		if proofs := m.series[solver]; proofs != nil {
			if deal, found := m.series[rate.Series].tally.WonDespite(&proofs.tally); found {
				m.warn(words.ReportWonDespiteProof(deal, rate.Series))
			}
		}
	}
}

// inOrder keeps a rule set's players together, from the strongest down and any others after.
func inOrder(a, b Rate) int {
	players := survey.Players()
	rank := func(r Rate) int { return slices.Index(append(players, r.Player), r.Player) } // any other ranks last
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Rules, b.Rules), cmp.Compare(a.Ranks, b.Ranks),
		cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Player, b.Player))
}
