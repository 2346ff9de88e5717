package cli

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// verdict words a solver's answer in one line.
func (s *solving) verdict(line batch.Line) string {
	effort := fmt.Sprintf("(%s, %.3f s)", words.Count(*line.Nodes, "position"), line.Seconds)
	because := ""
	if line.Reason != "" {
		because = ", because " + line.Reason
	}
	switch {
	case line.Stopped == game.NeedsRedeal:
		return "unknown: this tableau cannot be won" + because + ", and nobody knows what a redeal will bring " + effort
	case line.Stopped == game.NeedsPack:
		return "unknown: a search needs the order of the pack; 'patience hint' advises without it"
	case line.Verdict == search.Unknown:
		return "unknown: " + stoppedBy(line.Stopped, s.limits.limits()) + " " + effort
	case line.Verdict == search.Unwinnable:
		return "unwinnable: no moves win" + because + " " + effort
	case len(line.Moves) == 0:
		return "winnable: it is already won"
	}
	return "winnable in " + words.Count(len(line.Moves), "move") + s.redealsUsed(line) + " " + effort
}

func stoppedBy(limit search.Limit, limits search.Limits) string {
	switch limit {
	case search.TimeLimit:
		return fmt.Sprintf("stopped by the time limit, --time %v", limits.Time)
	case search.NodeLimit:
		return fmt.Sprintf("stopped by the node limit, --nodes %d", limits.Nodes)
	case search.MemoryLimit:
		return "stopped by the memory limit, --memory " + strings.ReplaceAll(humanize.IBytes(uint64(limits.Memory)), " ", "")
	}
	return "interrupted"
}

// redealsUsed says how many redeals a win takes, in a game that has them.
func (s *solving) redealsUsed(line batch.Line) string {
	if !s.game.About().Redeals {
		return ""
	}
	used := 0
	for _, move := range line.Moves {
		if move == game.Redeal {
			used++
		}
	}
	if used == 0 {
		return ", without a redeal"
	}
	return ", with " + words.Count(used, "redeal")
}
