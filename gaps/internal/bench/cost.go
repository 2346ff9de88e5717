package main

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// Under one-deal, the first is won within a thousand nodes and the second needs more than the memory that it is given.
const (
	easyDeal = 5
	hardDeal = 2680
)

func (b *bench) startUp() error {
	times := make([]time.Duration, 101)
	for i := range times {
		r, err := b.solve(fmt.Sprintf("--rules one-deal --deal %d", easyDeal))
		if err != nil {
			return err
		}
		times[i] = r.took
	}
	slices.Sort(times)
	printRow("start-up and an easy deal, whole process, median", fmt.Sprintf("%.1f ms", 1000*times[len(times)/2].Seconds()), "")
	return nil
}

// threads also runs two separate processes, which shows what the machine's second core is worth.
func (b *bench) threads() error {
	job := fmt.Sprintf("--rules one-deal --nodes 50000 --deals 1-%d", b.deals(300))
	one, errOne := b.solve(job)
	two, errTwo := b.solve(job + " --threads 2")
	began, other := time.Now(), make(chan error)
	go func() {
		_, err := b.solve(job)
		other <- err
	}()
	_, errApart := b.solve(job)
	if err := errors.Join(errOne, errTwo, errApart, <-other); err != nil {
		return err
	}
	printRow("two threads against one", fmt.Sprintf("%.2f times; two processes reach %.2f",
		one.took.Seconds()/two.took.Seconds(), 2*one.took.Seconds()/time.Since(began).Seconds()), "")
	return nil
}

func (b *bench) memory() error {
	r, err := b.solve(fmt.Sprintf("--rules one-deal --deal %d --time 10m --memory 32MiB", hardDeal))
	if err != nil {
		return err
	}
	if r.peak > 0 {
		printRow("peak resident memory with `--memory 32MiB`", fmt.Sprintf("%d MiB", r.peak>>20), "")
	}
	return nil
}
