package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"time"

	"github.com/patience/patience/internal/survey/chart"
	"github.com/patience/patience/search"
)

func (b *bench) oneDeal() error {
	stages := []struct {
		limit time.Duration
		deals int
	}{{10 * time.Second, 200}, {time.Second, 500}, {100 * time.Millisecond, 1000}}
	var longest, peer run
	for i, stage := range stages {
		r, err := b.solve(fmt.Sprintf("--rules one-deal --deals 1-%d --time %v", b.deals(stage.deals), stage.limit))
		if err != nil {
			return err
		}
		if i == 0 {
			longest = r
		}
		if i == 0 && b.peer != "" {
			// The peer takes its whole limit on most deals, so it gets a quarter of them.
			if peer, err = b.solveByPeer("gaps-one-deal", r.answers[:b.deals(50)], stage.limit); err != nil {
				return err
			}
		}
		printRow(fmt.Sprintf("`one-deal`, decided in %v", stage.limit), share(r, r.decided()), share(peer, peer.decidedBy(stage.limit.Seconds())))
	}
	return b.plot(longest, peer)
}

func share(r run, decided int) string {
	if len(r.answers) == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f%% of %d", 100*float64(decided)/float64(len(r.answers)), len(r.answers))
}

func (r run) decidedBy(seconds float64) (count int) {
	for _, a := range r.answers {
		if a.Verdict != search.Unknown && a.Seconds <= seconds {
			count++
		}
	}
	return count
}

func (b *bench) plot(ours, peer run) error {
	if b.svg == "" {
		return nil
	}
	curves := chart.Curves{Title: "Gaps, one-deal: share of deals decided", Note: "One core", XLabel: "time for each deal"}
	for i, r := range []run{ours, peer} {
		if len(r.answers) == 0 {
			continue
		}
		curve := chart.Curve{Label: fmt.Sprintf("%s, deals 1 to %d", [...]string{"patience", "Solvitaire"}[i], len(r.answers))}
		for tenths := -30; tenths <= 10; tenths++ {
			seconds := math.Pow(10, float64(tenths)/10)
			curve.Points = append(curve.Points, chart.Point{Seconds: seconds, Percent: 100 * float64(r.decidedBy(seconds)) / float64(len(r.answers))})
		}
		curves.Curves = append(curves.Curves, curve)
	}
	var svg bytes.Buffer
	if err := chart.Write(&svg, curves); err != nil {
		return err
	}
	return os.WriteFile(b.svg, svg.Bytes(), 0o644)
}

func (b *bench) basic() error {
	ours, err := b.solve(fmt.Sprintf("--rules basic --deals 1-%d --time 10m", b.deals(200)))
	if err != nil {
		return err
	}
	ourCell, theirCell := total(ours), ""
	if b.peer != "" {
		peer, err := b.solveByPeer("gaps-basic-variant", ours.answers, 10*time.Minute)
		if err != nil {
			return err
		}
		ourCell, theirCell = fmt.Sprintf("%s: %.0f times faster", ourCell, peer.took.Seconds()/ours.took.Seconds()), total(peer)
	}
	printRow("`basic`, total time", ourCell, theirCell)
	return nil
}

func (b *bench) sevenRanks() error {
	r, err := b.solve(fmt.Sprintf("--rules one-deal --ranks 7 --deals 1-%d", b.deals(400)))
	if err == nil {
		printRow("`one-deal` with 7 ranks, total time", total(r), "")
	}
	return err
}

func total(r run) string {
	return fmt.Sprintf("%d of %d decided in %.2f s", r.decided(), len(r.answers), r.took.Seconds())
}
