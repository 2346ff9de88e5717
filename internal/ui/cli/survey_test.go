package cli

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/patience/patience/internal/survey"
)

// A real bot would take too long here, since each of its 10,000 questions holds all the moves before it.
func TestOnlyTheFirstGameThatCirclesIsWarnedOf(t *testing.T) {
	var printed strings.Builder
	cmd := new(cobra.Command)
	cmd.SetErr(&printed)
	s := new(survey.Survey)
	afterGame := warnOfCircles(cmd, s, func() {})
	for _, circled := range [][]uint32{nil, {7}, {7, 9}} {
		s.Circled = circled
		afterGame()
	}
	if got := printed.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "deal 7 reached 10,000 moves") {
		t.Errorf("the warnings are %q", got)
	}
}
