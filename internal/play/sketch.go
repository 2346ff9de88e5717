package play

import (
	"fmt"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

// showQuestion turns a scene into that of the question about real cards that stands, if one does.
func (s *Session) showQuestion(scene *Scene) {
	if s.Correction != nil {
		scene.View.Moves, scene.Picker = []game.Move{}, s.correctionPicker()
		return
	}
	if !s.entering() {
		return
	}
	f := s.form()
	scene.View, scene.Lamp, scene.Think, scene.CanUndo, scene.CanRedo = s.sketch(f), nil, nil, true, false
	if s.mending() {
		f = s.formBeforeMending()
	}
	scene.Picker = &Picker{Cards: slices.DeleteFunc(f.choices(), func(c card.Card) bool { return c == card.None })}
	if len(f.question.Slots) > 1 {
		scene.Picker.Paste = "The cards of the redeal, with or without the runs"
	}
	if e := s.Entry; e.Move == "" {
		g, _ := games.Find(e.Setup.Game)
		scene.Picker.Paste = "The next cards, or the whole layout"
		scene.Setup, scene.Title, scene.Moves, scene.Aided = e.Setup, Title(g.About(), record.Record{Setup: e.Setup}), 0, false
		scene.Seconds, scene.Idle = 0, 0
	}
	if s.mending() {
		scene.Picker.Paste = ""
	}
}

// sketch shows the table as far as it has been told. A card that is still to be told lies face down.
func (s *Session) sketch(f *form) game.View {
	e, view := s.Entry, s.View()
	if e.Move == "" {
		dealt, _ := dealUnder(e.Setup)
		view = dealt.Position().View(game.Aids{})
		if view.Shape == game.Grid {
			view.Counters = []game.Counter{} // they would count another deal's runs
		}
	}
	at := func(id string) *game.Place {
		return &view.Places[slices.IndexFunc(view.Places, func(p game.Place) bool { return p.ID == id })]
	}
	if move := offered(view, e.Move); move.From != "" {
		from, to := at(move.From), at(move.To)
		to.Card, to.Count, to.Wants = from.Card, to.Count+1, ""
		if from.Kind == game.Pack {
			from.Count--
		}
	}
	for i, p := range view.Places {
		asked := e.Move == "" || slices.ContainsFunc(f.question.Slots, func(slot game.Slot) bool { return slot.ID == p.ID })
		if asked && (p.Kind == game.Cell || p.Kind == game.Rim) {
			view.Places[i] = game.Place{ID: p.ID, Kind: p.Kind, Label: p.Label, Name: p.Name, Count: 1}
		}
		view.Places[i].Lower, view.Places[i].Higher = "", ""
	}
	for _, slot := range f.question.Slots {
		if slot.Gap {
			at(slot.ID).Count = 0
		}
	}
	for _, told := range f.placed {
		switch p := at(told.slot.ID); {
		case p.Kind == game.Cell || p.Kind == game.Rim:
			p.Card, p.Count = told.card, min(int(told.card), 1)
		case told.card != card.None:
			p.Card, p.Count, p.Wants = told.card, p.Count+1, ""
		}
	}
	view.Moves, view.Stuck, view.Outcome, view.Readout = []game.Move{}, false, game.Playing, []string{}
	return view
}

func (s *Session) entrySpeech() Speech {
	e, f := s.Entry, s.form()
	if s.mending() {
		f = s.formBeforeMending()
	}
	slot := f.slot()
	speech := Speech{Text: "Which card is at " + slot.Name + "?", Marks: map[Mark][]string{Choice: {slot.ID}}}
	switch place := s.sketch(f).Place(slot.ID); {
	case s.mending():
		speech.Title, speech.Text = "Correction", fmt.Sprintf("You entered %s at %s. Which card is it really?", nameOf(e.Told[e.Mend-1]), slot.Name)
	case e.Move != "" && place.Kind == game.Heap:
		speech.Text = "Which card did you turn?"
	case e.Move != "" && place.Kind == game.Rim:
		speech.Text = "Which card came from the pack to " + slot.Name + "?"
	case e.Move != "":
		speech.Title = "Redeal"
	case place.Kind != game.Cell && place.Kind != game.Rim:
		speech.Text = "Which is " + slot.Name + "?"
	}
	if slices.Contains(f.choices(), card.None) {
		none := Action{Label: "Gap", Word: "gap", Command: Command{Do: Tell, Text: card.None.String()}}
		if f.question.Pile {
			none.Label, none.Word = "No more", "done"
		} else if e.Begun {
			none.Label, none.Word = "Empty", "empty"
		}
		speech.Actions = append(speech.Actions, none)
	}
	if s.mending() {
		speech.Actions = slices.Concat(speech.Actions, s.otherCopy(), []Action{cancelOffer()})
		return speech
	}
	if s.mayBeBegun(f) && e.Begun {
		speech.Actions = append(speech.Actions, offer("A new game", Begun).typed("fresh"))
	} else if s.mayBeBegun(f) {
		speech.Actions = append(speech.Actions, offer("In mid-game", Begun).typed("mid-game"))
	}
	if len(e.Told) > 0 {
		speech.Actions = append(speech.Actions, offer("Erase", Erase))
	}
	speech.Actions = append(speech.Actions, cancelOffer())
	return speech
}

func cancelOffer() Action { return offer("Cancel", Dismiss).typed("cancel") }
