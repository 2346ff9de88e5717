package cli

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

const (
	defaultTime = 10 * time.Second
	mostThreads = 4096
)

// limitFlags are --time, --nodes, --memory and --threads.
type limitFlags struct {
	cmd     *cobra.Command
	given   search.Limits
	threads int // zero means one for each core
}

func addLimitFlags(cmd *cobra.Command) *limitFlags {
	f := &limitFlags{cmd: cmd, given: search.Limits{Time: defaultTime, Memory: search.DefaultMemory}}
	flags := cmd.Flags()
	flags.Var(parsed[time.Duration]{&f.given.Time, parseTime, defaultTime.String()},
		"time", words.FlagTime)
	flags.Var(parsed[int64]{value: &f.given.Nodes, parse: parseNodes},
		"nodes", words.FlagNodes)
	flags.Var(parsed[int64]{&f.given.Memory, parseMemory, "1GiB"}, "memory", words.FlagMemory)
	flags.Var(parsed[int]{value: &f.threads, parse: parseThreads},
		"threads", words.FlagThreads)
	return f
}

// limits has no clock when only nodes were given, so that the answer is the same on every machine.
func (f *limitFlags) limits() search.Limits {
	limits := f.given
	if limits.Nodes > 0 && !f.cmd.Flags().Changed("time") {
		limits.Time = 0
	}
	return limits
}

func parseTime(text string) (time.Duration, error) {
	limit, err := time.ParseDuration(text)
	if err != nil || limit < 0 {
		return 0, errors.New(words.GiveTime)
	}
	return limit, nil
}

// parseNodes also reads a number as solve prints one, and as 1e6.
func parseNodes(text string) (int64, error) {
	plain := strings.NewReplacer(",", "", "_", "").Replace(text)
	nodes, err := strconv.ParseInt(plain, 10, 64)
	if f, notFloat := strconv.ParseFloat(text, 64); err != nil && notFloat == nil && strings.ContainsAny(text, "eE") && f == math.Trunc(f) && f < 1<<62 {
		nodes, err = int64(f), nil
	}
	if err != nil || nodes < 1 || strings.Contains(text, ",") && text != humanize.Comma(nodes) {
		return 0, errors.New(words.GiveNodes)
	}
	return nodes, nil
}

func parseThreads(text string) (int, error) {
	threads, err := strconv.Atoi(text)
	if err != nil || threads < 1 || threads > mostThreads {
		return 0, errors.New(words.GiveThreads(mostThreads))
	}
	return threads, nil
}

func parseMemory(text string) (int64, error) {
	size, err := humanize.ParseBytes(text)
	if err != nil || size < 1<<10 || size > math.MaxInt64 {
		return 0, errors.New(words.GiveSize)
	}
	return int64(size), nil
}
