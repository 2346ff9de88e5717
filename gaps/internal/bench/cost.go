package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/patience/patience/search"
)

// Under one-deal, the first is won within a thousand nodes and the second needs more than the memory that it is given.
const (
	easyDeal = 5
	hardDeal = 1654
)

func (b *bench) startUp() error {
	times := make([]time.Duration, 101)
	for i := range times {
		r, err := b.solve("--rules one-deal --deal %d", easyDeal)
		if err != nil {
			return err
		}
		times[i] = r.took
	}
	slices.Sort(times)
	printRow("start-up and an easy deal, whole process, median", fmt.Sprintf("%.1f ms", 1000*times[len(times)/2].Seconds()))
	return nil
}

// threads takes the slowest proof of the one-deal rows. It also runs two separate
// processes, which shows what the machine's second core is worth.
func (b *bench) threads() error {
	if err := b.decide(); err != nil {
		return err
	}
	slowest := answer{Deal: easyDeal}
	for _, a := range b.decided.answers {
		if a.Verdict == search.Unwinnable && a.Seconds > slowest.Seconds {
			slowest = a
		}
	}
	const job = "--rules one-deal --deal %d --time 10m --threads %d"
	one, errOne := b.solve(job, slowest.Deal, 1)
	two, errTwo := b.solve(job, slowest.Deal, 2)
	began, other := time.Now(), make(chan error)
	go func() {
		_, err := b.solve(job, slowest.Deal, 1)
		other <- err
	}()
	_, errApart := b.solve(job, slowest.Deal, 1)
	if err := errors.Join(errOne, errTwo, errApart, <-other); err != nil {
		return err
	}
	printRow(fmt.Sprintf("two threads against one, on deal %d", slowest.Deal), fmt.Sprintf("%.2f times (%.1f s and %.1f s); two processes reach %.2f",
		one.took.Seconds()/two.took.Seconds(), two.took.Seconds(), one.took.Seconds(), 2*one.took.Seconds()/time.Since(began).Seconds()))
	return nil
}

func (b *bench) memory() error {
	r, err := b.solve("--rules one-deal --deal %d --time 10m --memory 32MiB", hardDeal)
	if err == nil && r.peak > 0 {
		printRow("peak resident memory with `--memory 32MiB`", fmt.Sprintf("%d MiB", r.peak>>20))
	}
	return err
}
