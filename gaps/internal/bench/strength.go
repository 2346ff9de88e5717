package main

import (
	"bytes"
	"fmt"
	"log"
	"math"
	"os"
	"time"

	"github.com/patience/patience/internal/survey/chart"
	"github.com/patience/patience/search"
)

// stages says how many deals, counted from 1, are measured at each limit.
var stages = []struct {
	limit time.Duration
	deals int
}{{10 * time.Second, 300}, {time.Second, 500}, {100 * time.Millisecond, 1000}}

// decide runs each deal once, at the longest limit that counts it. A limit never changes a search's course.
func (b *bench) decide() error {
	for _, stage := range stages {
		if done := len(b.decided.answers); done < b.deals(stage.deals) {
			r, err := b.solve("--rules one-deal --deals %d-%d --time %v", done+1, b.deals(stage.deals), stage.limit)
			if err != nil {
				return err
			}
			b.decided.answers = append(b.decided.answers, r.answers...)
		}
	}
	return nil
}

func (b *bench) oneDeal() (err error) {
	if err := b.decide(); err != nil {
		return err
	}
	first := func(stage int) run { return run{answers: b.decided.answers[:b.deals(stages[stage].deals)]} }
	var peer run
	if b.peer != "" {
		// The peer takes its whole limit on most deals, so it gets fewer of them and less time.
		if peer, err = b.solveByPeer("gaps-one-deal", b.decided.answers[:b.deals(50)], time.Second); err != nil {
			return err
		}
	}
	printRow("`one-deal`, decided in 0.1 s", share(first(2), 0.1), share(peer, 0.1))
	printRow("`one-deal`, decided in 1 s", share(first(1), 1), share(peer, 1))
	printRow("`one-deal`, decided in 10 s", share(first(0), 10))
	return b.plot(first(0), peer)
}

// losses times the proofs of the lost deals among the first 300. One that takes over a minute is left out.
func (b *bench) losses() error {
	if err := b.decide(); err != nil {
		return err
	}
	count, seconds := 0, 0.0
	for _, a := range b.decided.answers[:b.deals(stages[0].deals)] {
		if a.Verdict == search.Unknown {
			r, err := b.solve("--rules one-deal --deals %d-%[1]d --time 1m --memory 4GiB", a.Deal)
			if err != nil {
				return err
			}
			a = r.answers[0]
			log.Printf("deal %d is %s after %.1f s", a.Deal, a.Verdict, a.Seconds)
		}
		if a.Verdict == search.Unwinnable {
			count++
			seconds += a.Seconds
		}
	}
	printRow(fmt.Sprintf("`one-deal`, proving %d losses", count), fmt.Sprintf("%.1f s", seconds))
	return nil
}

func share(r run, seconds float64) string {
	if len(r.answers) == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f%% of %d", 100*float64(r.decidedBy(seconds))/float64(len(r.answers)), len(r.answers))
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
		for tenths := -30; tenths <= 10-10*i; tenths++ {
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
	ours, err := b.solve("--rules basic --deals 1-%d --time 10m", b.deals(200))
	if err != nil {
		return err
	}
	theirCell := ""
	if b.peer != "" {
		peer, err := b.solveByPeer("gaps-basic-variant", ours.answers, 10*time.Minute)
		if err != nil {
			return err
		}
		theirCell = fmt.Sprintf("%s, or %.0f times as long", total(peer), peer.took.Seconds()/ours.took.Seconds())
	}
	printRow("`basic`, total time", total(ours), theirCell)
	return nil
}

func (b *bench) sevenRanks() error {
	r, err := b.solve("--rules one-deal --ranks 7 --deals 1-%d", b.deals(400))
	if err == nil {
		printRow("`one-deal` with 7 ranks, total time", total(r))
	}
	return err
}

func total(r run) string {
	return fmt.Sprintf("%d of %d decided in %.2f s", r.decided(), len(r.answers), r.took.Seconds())
}
