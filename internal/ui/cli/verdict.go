package cli

import (
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
)

// answer gathers what there is to tell a person of a solver's line.
func (s *solving) answer(line batch.Line) words.SolveAnswer {
	limits := s.limits.limits()
	answer := words.SolveAnswer{
		Verdict:     string(line.Verdict),
		Stopped:     string(line.Stopped),
		Why:         line.Why,
		Nodes:       *line.Nodes,
		Seconds:     line.Seconds,
		TimeLimit:   limits.Time,
		NodeLimit:   limits.Nodes,
		MemoryLimit: limits.Memory,
		Moves:       len(line.Moves),
		HasRedeals:  s.game.About().Redeals,
		RealCards:   line.Real,
		Shortest:    line.Shortest,
	}
	for _, move := range line.Moves {
		if move == game.Redeal {
			answer.Redeals++
		}
	}
	if line.Key != nil {
		answer.KeyLines = new(len(line.Key.Lines()))
	}
	return answer
}
