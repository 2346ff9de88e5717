package protocol

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/words"
)

// Note is a finding as a face takes it: in words, and with the IDs of its places.
type Note struct {
	Text string `json:"text"`
	// Arrow is the move in question.
	Arrow *Arrow `json:"arrow,omitempty"`
	// Waits is what must be left alone, or is stuck, and Awaited is what that waits for.
	Waits   []string `json:"waits,omitempty"`
	Awaited []string `json:"awaited,omitempty"`
	// Wrong and Right are the two short lines of moves that show why.
	Wrong []string `json:"wrong,omitempty"`
	Right []string `json:"right,omitempty"`
}

// Arrow joins two places, by their IDs.
type Arrow struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// NoteOf puts a finding into whole sentences.
func NoteOf(found finding.Finding) Note {
	note := Note{
		Text:    words.Say(found.Fact),
		Waits:   finding.IDs(found.Waits),
		Awaited: finding.IDs(found.Awaited),
		Wrong:   found.Wrong,
		Right:   found.Right,
	}
	if found.Move.From != (finding.Place{}) {
		note.Arrow = &Arrow{From: found.Move.From.ID(), To: found.Move.To.ID()}
	}
	return note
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
