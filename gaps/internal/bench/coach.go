package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// coach has the coach play the book's Gaps.
func (b *bench) coach() error {
	deals := b.deals(1000)
	file := filepath.Join(b.folder, "coach.jsonl")
	command := exec.Command(b.patience, "survey", "gaps", "--player", "fair", "--threads", "1", "--deals", fmt.Sprint("1-", deals), "--out", file)
	began := time.Now()
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%v: %w\n%s", command, err, out)
	}
	perGame := time.Since(began).Seconds() / float64(deals)
	lines, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	wins := bytes.Count(lines, []byte(`"outcome":"won"`))
	printRow("the coach wins the book's Gaps", fmt.Sprintf("%d of %d, in %.3f s a game", wins, deals, perGame))
	return nil
}
