package main

import (
	"bytes"
	"errors"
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
			r, err := solve(b.patience, "--rules one-deal --deals %d-%d --time %v", done+1, b.deals(stage.deals), stage.limit)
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
	var earlier, peer run
	if b.earlier != "" {
		earlier, err = solve(b.earlier, "--rules one-deal --deals 1-%d --time 100ms", len(b.decided.answers))
		if err := errors.Join(err, agree(b.decided.answers, earlier.answers)); err != nil {
			return err
		}
	}
	if b.peer != "" {
		// The peer takes its whole limit on most deals, so it gets fewer of them and less time.
		if peer, err = b.solveByPeer("gaps-one-deal", b.decided.answers[:b.deals(50)], time.Second); err != nil {
			return err
		}
	}
	printRow("`one-deal`, decided in 0.1 s", share(first(2), 0.1), share(earlier, 0.1), share(peer, 0.1))
	printRow("`one-deal`, decided in 1 s", share(first(1), 1), "", share(peer, 1))
	printRow("`one-deal`, decided in 10 s", share(first(0), 10))
	return b.plot(first(0), peer)
}

// losses times the proofs of the lost deals among the first 300. One that takes over a minute is left out.
func (b *bench) losses() error {
	if err := b.decide(); err != nil {
		return err
	}
	var ours, theirs float64
	count, cut := 0, 0
	for _, a := range b.decided.answers[:b.deals(stages[0].deals)] {
		if a.Verdict == search.Unknown {
			r, err := solve(b.patience, "--rules one-deal --deals %d-%[1]d --time 1m --memory 4GiB", a.Deal)
			if err != nil {
				return err
			}
			a = r.answers[0]
			log.Printf("deal %d is %s after %.1f s", a.Deal, a.Verdict, a.Seconds)
		}
		if a.Verdict != search.Unwinnable {
			continue
		}
		count, ours = count+1, ours+a.Seconds
		if b.earlier == "" {
			continue
		}
		r, err := solve(b.earlier, "--rules one-deal --deal %d --time %v --memory 4GiB", a.Deal, b.earlierLimit)
		if err := errors.Join(err, agree([]answer{a}, r.answers)); err != nil {
			return err
		}
		log.Printf("deal %d is proved lost in %.2f s; the earlier build says %s after %.2f s", a.Deal, a.Seconds, r.answers[0].Verdict, r.answers[0].Seconds)
		theirs, cut = theirs+r.answers[0].Seconds, cut+1-r.decided()
	}
	earlier := ""
	if b.earlier != "" {
		earlier = fmt.Sprintf("%.0f s, or %.1f times as long, with %d cut off at %v", theirs, theirs/ours, cut, b.earlierLimit)
	}
	printRow(fmt.Sprintf("`one-deal`, proving %d losses", count), fmt.Sprintf("%.1f s", ours), earlier)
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
	ours, err := solve(b.patience, "--rules basic --deals 1-%d --time 10m", b.deals(200))
	if err != nil {
		return err
	}
	ourCell := total(ours)
	earlierCell := ""
	theirCell := ""
	if b.earlier != "" {
		earlier, err := solve(b.earlier, "--rules basic --deals 1-%d --time 10m", len(ours.answers))
		if err := errors.Join(err, agree(ours.answers, earlier.answers)); err != nil {
			return err
		}
		earlierCell = total(earlier)
	}
	if b.peer != "" {
		peer, err := b.solveByPeer("gaps-basic-variant", ours.answers, 10*time.Minute)
		if err != nil {
			return err
		}
		theirCell = fmt.Sprintf("%s, or %.0f times as long", total(peer), peer.took.Seconds()/ours.took.Seconds())
	}
	printRow("`basic`, total time", ourCell, earlierCell, theirCell)
	return nil
}

func (b *bench) sevenRanks() error {
	r, err := solve(b.patience, "--rules one-deal --ranks 7 --deals 1-%d", b.deals(400))
	if err == nil {
		printRow("`one-deal` with 7 ranks, total time", total(r))
	}
	return err
}

func total(r run) string {
	return fmt.Sprintf("%d of %d decided in %.2f s", r.decided(), len(r.answers), r.took.Seconds())
}
