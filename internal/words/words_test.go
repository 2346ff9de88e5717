package words_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

func TestTheSharedHelpers(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{words.Sentence(""), ""},
		{words.Sentence("é is a letter"), "É is a letter."},
		{words.Sentence("redeal anyway?"), "Redeal anyway?"},
		{words.Sentences("one; two"), "One. Two."},
		{words.Paragraph("", "One.", "", "Two."), "One. Two."},
		{words.And(nil), ""},
		{words.And([]string{"a"}), "a"},
		{words.Or([]string{"a", "b", "c"}), "a, b or c"},
		{words.Count(0, "move"), "0 moves"},
		{words.Count(1, "more move"), "1 more move"},
		{words.Count(1200, "loss"), "1,200 losses"},
		{words.Clock(187 * time.Second), "3:07"},
		{words.Clock(time.Hour + 187*time.Second), "1:03:07"},
		{words.Chance(0.004), "under 1%"},
		{words.Chance(0.404), "about 40%"},
		{words.Chance(0.996), "over 99%"},
		{words.Say(nil), ""},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestARefusalSurvivesBeingWrapped(t *testing.T) {
	err := fmt.Errorf("move 3: %w", words.Refuse(finding.PackUsedUp{}, finding.ThePack))
	refusal, ok := words.RefusalIn(err)
	if !ok || refusal.Why != (finding.PackUsedUp{}) || !slices.Equal(refusal.InTheWay, []finding.Place{finding.ThePack}) {
		t.Errorf("%v holds %+v", err, refusal)
	}
	if _, ok := words.RefusalIn(errors.New("the disk is full")); ok {
		t.Error("a plain error is taken for a refusal")
	}
}
