package main

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/patience/patience/search"
)

// answer is one solver's word on one deal.
type answer struct {
	Deal    int
	Verdict search.Verdict
	Seconds float64
}

// run is a solver's answers, in the order of the deals.
type run struct {
	answers []answer
	took    time.Duration // by the clock, for the whole process
	peak    int64         // resident bytes, or 0 where the system does not say
}

func (r run) decided() (count int) {
	for _, a := range r.answers {
		if a.Verdict != search.Unknown {
			count++
		}
	}
	return count
}

// solve runs `patience solve gaps` on one thread, unless the flags say otherwise.
func (b *bench) solve(flags string, values ...any) (run, error) {
	command := exec.Command(b.patience, strings.Fields("solve gaps --json --threads 1 "+fmt.Sprintf(flags, values...))...)
	began := time.Now()
	out, err := command.Output()
	if err != nil {
		return run{}, fmt.Errorf("%v: %w", command, err)
	}
	r := run{took: time.Since(began), peak: peakResident(command.ProcessState)}
	for line := range bytes.Lines(out) {
		var a answer
		if err := json.Unmarshal(line, &a); err != nil {
			return run{}, err
		}
		r.answers = append(r.answers, a)
	}
	return r, nil
}

// solveByPeer runs Solvitaire on the first deals, and holds its verdicts against ours.
// Its time is the sum of those that it reports, which leaves out its start-up.
func (b *bench) solveByPeer(game string, ours []answer, limit time.Duration) (r run, err error) {
	for _, our := range ours {
		command := exec.Command(b.peer, "--type", game, "--random", strconv.Itoa(our.Deal),
			"--classify", "--timeout", strconv.FormatInt(limit.Milliseconds(), 10))
		out, err := command.Output()
		line := csv.NewReader(bytes.NewReader(out))
		line.TrimLeadingSpace = true
		fields, readErr := line.Read()
		if err != nil || len(fields) < 3 {
			return run{}, fmt.Errorf("%v printed %q: %v", command, out, cmp.Or(err, readErr))
		}
		milliseconds, err := strconv.Atoi(fields[2])
		if err != nil {
			return run{}, err
		}
		their := answer{our.Deal, search.Unknown, float64(milliseconds) / 1000}
		switch fields[1] {
		case "solved":
			their.Verdict = search.Winnable
		case "unsolvable":
			their.Verdict = search.Unwinnable
		}
		r.answers = append(r.answers, their)
		r.took += time.Duration(milliseconds) * time.Millisecond
	}
	return r, agree(ours, r.answers)
}

// agree holds two solvers' verdicts on the same deals against each other.
func agree(ours, theirs []answer) error {
	for i, their := range theirs {
		if verdicts := []search.Verdict{ours[i].Verdict, their.Verdict}; verdicts[0] != verdicts[1] && !slices.Contains(verdicts, search.Unknown) {
			return fmt.Errorf("deal %d has the verdicts %v", their.Deal, verdicts)
		}
	}
	return nil
}
