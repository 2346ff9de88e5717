package picture

import (
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Text is the layout as the layout reader takes it, followed by its Comment.
func (r Reading) Text() string {
	var text strings.Builder
	for _, row := range r.Rows {
		var cards []string
		for _, c := range row {
			cards = append(cards, c.String())
		}
		text.WriteString(strings.Join(cards, " ") + "\n")
	}
	return text.String() + r.Comment()
}

// Comment is a line for a layout's text that names the doubtful places, or else nothing.
func (r Reading) Comment() string {
	if len(r.Doubtful) == 0 {
		return ""
	}
	var cards []card.Card
	for _, place := range r.Doubtful {
		cards = append(cards, r.Rows[place.Row][place.Column])
	}
	return "# " + words.PictureDoubts(r.DoubtfulIDs(), cards) + "\n"
}

// DoubtfulIDs spells the doubtful places as r3c8. It is never nil, so that JSON has a list.
func (r Reading) DoubtfulIDs() []string {
	ids := []string{}
	for _, place := range r.Doubtful {
		ids = append(ids, finding.CellOf(place).ID())
	}
	return ids
}

// A DoubtError refuses a reading that has doubtful places, where nobody is at hand to check them.
type DoubtError struct{ Reading Reading }

func (e *DoubtError) Error() string {
	return words.PictureInDoubt(len(e.Reading.Doubtful)) + "\n" + strings.TrimSuffix(e.Reading.Text(), "\n")
}
