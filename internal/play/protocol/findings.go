package protocol

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Note is a finding as a face takes it: in words, and with the IDs of its places. Package explain makes them.
type Note struct {
	Text     string  `json:"text"`
	Caption  string  `json:"caption,omitempty"`
	Footnote string  `json:"footnote,omitempty"`
	Arrows   []Arrow `json:"arrows,omitempty"`
	// Waits is what must be left alone, or is stuck, and Awaited is what that waits for.
	Waits   []string `json:"waits,omitempty"`
	Awaited []string `json:"awaited,omitempty"`
	// Order is as in Speech.
	Order []string `json:"order,omitempty"`
	// Wrong and Right answer "Why?".
	Wrong Way `json:"wrong,omitzero"`
	Right Way `json:"right,omitzero"`
}

// Way is a short line of moves, and the point that it makes.
type Way struct {
	Moves []string `json:"moves"`
	Point string   `json:"point"`
	// Waits and Awaited are marked while it is played. They are places of the position at which it begins.
	Waits   []string `json:"waits,omitempty"`
	Awaited []string `json:"awaited,omitempty"`
}

// LampView is the lamp as a face shows it.
type LampView struct {
	Light finding.Light `json:"light"`
	// Label is the few words on the lamp itself.
	Label string `json:"label"`
	// Text is a whole sentence, which says so if it rests on hidden cards.
	Text string `json:"text"`
}

// LampViewOf puts a lamp into words.
func LampViewOf(lamp finding.Lamp) LampView {
	return LampView{Light: lamp.Light, Label: words.LampLabel(lamp), Text: words.Lamp(lamp)}
}
