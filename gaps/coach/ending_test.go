package coach_test

import (
	"strings"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
)

func TestTheBestEndingOfALostTableauHasTheLongestRuns(t *testing.T) {
	var rows [][]card.Card
	for line := range strings.SplitSeq("4D 4H 5S 3H 4C/3D 5D 3C 2D --/2C 5C 5H 3S 2H/4S -- 2S -- --", "/") {
		var row []card.Card
		for word := range strings.FieldsSeq(line) {
			c, _ := card.Parse(word)
			row = append(row, c)
		}
		rows = append(rows, row)
	}
	p, err := gaps.New(rows, gaps.Rules{}, 1)
	if err != nil {
		t.Fatal(err)
	}
	moves, end := new(coach.Coach).BestEnding(t.Context(), p.Tableau)
	runs := end.Runs()
	if played, err := p.Replay(moves); err != nil || played.Tableau != end || runs[0]+runs[1]+runs[2]+runs[3] != 14 {
		t.Errorf("%v leave runs of %v: %v", moves, runs, err)
	}
}
