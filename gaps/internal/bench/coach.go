package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// coach has the coach play the book's Gaps. The earlier build is only timed, on the first fifth of the deals.
func (b *bench) coach() error {
	few, all := b.deals(200), b.deals(1000)
	_, first, err := b.play(b.patience, "ours", few)
	if err != nil {
		return err
	}
	wins, rest, err := b.play(b.patience, "ours", all) // the survey resumes
	if err != nil {
		return err
	}
	perGame := func(took time.Duration, games int) string {
		return fmt.Sprintf("%.3f s", took.Seconds()/float64(games))
	}
	printRow("the coach wins the book's Gaps", fmt.Sprintf("%d of %d, in %s a game", wins, all, perGame(first+rest, all)))
	if b.earlier == "" {
		return nil
	}
	_, earlier, err := b.play(b.earlier, "earlier", few)
	if err == nil {
		printRow(fmt.Sprintf("its time for a game, deals 1 to %d", few), perGame(first, few), perGame(earlier, few))
	}
	return err
}

// play extends a survey of the coach to that many deals, and counts its wins.
func (b *bench) play(program, name string, deals int) (wins int, took time.Duration, err error) {
	file := filepath.Join(b.folder, name+".jsonl")
	command := exec.Command(program, "survey", "gaps", "--player", "fair", "--threads", "1", "--deals", fmt.Sprint("1-", deals), "--out", file)
	began := time.Now()
	if out, err := command.CombinedOutput(); err != nil {
		return 0, 0, fmt.Errorf("%v: %w\n%s", command, err, out)
	}
	took = time.Since(began)
	lines, err := os.ReadFile(file)
	return bytes.Count(lines, []byte(`"outcome":"won"`)), took, err
}
