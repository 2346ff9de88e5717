// Bench measures the Gaps solver through the patience command, beside
// Solvitaire if it is given that.
//
//	go run ./gaps/internal/bench -peer PATH -svg docs/img/decided.svg
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bench is one run of the benchmark.
type bench struct {
	patience  string  // the program under test
	peer      string  // Solvitaire, or empty
	folder    string  // for scratch files
	decided   run     // the one-deal games, once they have been run
	svg       string  // where to draw share decided against time, or empty
	dealShare float64 // of each measure's usual number of deals
}

var measures = []struct {
	name string
	run  func(*bench) error
}{
	{"start", (*bench).startUp},
	{"ranks7", (*bench).sevenRanks},
	{"memory", (*bench).memory},
	{"basic", (*bench).basic},
	{"one-deal", (*bench).oneDeal},
	{"threads", (*bench).threads},
	{"losses", (*bench).losses},
	{"coach", (*bench).coach},
}

func main() {
	var b bench
	flag.StringVar(&b.peer, "peer", "", "the path of a Solvitaire binary")
	flag.StringVar(&b.svg, "svg", "", "a file for the plot of share decided against time")
	flag.Float64Var(&b.dealShare, "share", 1, "use this share of the deals, for a quick look")
	only := flag.String("only", "", "a list from start,ranks7,memory,basic,one-deal,threads,losses,coach")
	flag.Parse()
	if err := b.run(*only); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(only string) error {
	folder, err := os.MkdirTemp("", "patience-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b.folder = folder
	b.patience = filepath.Join(folder, "patience.exe")
	if out, err := exec.Command("go", "build", "-o", b.patience, "./cmd/patience").CombinedOutput(); err != nil {
		return fmt.Errorf("building patience: %w\n%s", err, out)
	}
	fmt.Println("| measure | patience | Solvitaire |\n|---|---|---|")
	for _, m := range measures {
		if only != "" && !slices.Contains(strings.Split(only, ","), m.name) {
			continue
		}
		if err := m.run(b); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

func (b *bench) deals(usual int) int { return max(1, int(float64(usual)*b.dealShare)) }

// printRow takes the cells for patience and Solvitaire, or only the first.
func printRow(measure string, cells ...string) {
	cells = append(cells, "")[:2]
	fmt.Printf("| %s | %s |\n", measure, strings.Join(cells, " | "))
}
