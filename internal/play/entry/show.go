package entry

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// baseView is the table that the cards are being added to. For a layout, any deal gives its places.
func (e Entry) baseView(t *record.Table, aids game.Aids) game.View {
	if !e.IsLayout() {
		return t.Position().View(aids)
	}
	sample, _ := deal.Sample(e.Setup) // The rules were checked when the entry began.
	view := sample.Position().View(game.Aids{})
	if view.Shape == game.Grid {
		view.Counters = []game.Counter{} // They would count the sample's runs.
	}
	return view
}

// View shows the table as far as it has been entered. A card that is still to come lies face down.
func (e Entry) View(t *record.Table, aids game.Aids) game.View {
	f := e.form(t)
	view := e.baseView(t, aids)
	if e.Hinted {
		view.Moves = []game.Move{}
		return view
	}
	placeAt := func(id string) *game.Place {
		return &view.Places[slices.IndexFunc(view.Places, func(p game.Place) bool { return p.ID == id })]
	}
	if move := view.Offered(e.Move); move.From != "" {
		from := placeAt(move.From)
		putOnPile(placeAt(move.To), from.Card)
		if from.Kind == game.Pack {
			from.Count--
		}
	}
	for i, p := range view.Places {
		asked := e.IsLayout() || slices.ContainsFunc(f.question.Slots, func(slot game.Slot) bool { return slot.ID == p.ID })
		if asked && p.HoldsOneCard() {
			view.Places[i] = game.Place{ID: p.ID, Kind: p.Kind, Label: p.Label, Name: p.Name, Count: 1}
		}
		view.Places[i].Lower, view.Places[i].Higher = "", ""
	}
	for _, slot := range f.question.Slots {
		if slot.Gap {
			placeAt(slot.ID).Count = 0
		}
	}
	for _, placed := range f.placed {
		p := placeAt(placed.slot.ID)
		if p.HoldsOneCard() {
			p.Count = 0
		}
		if placed.card != card.None {
			putOnPile(p, placed.card)
		}
	}
	view.Moves = []game.Move{}
	view.Readout = []string{}
	view.Stuck = false
	view.Outcome = game.Playing
	return view
}

func putOnPile(p *game.Place, c card.Card) {
	p.Card = c
	p.Count++
	p.Wants = ""
}

// askedForm is the form as it stood when the card in question was first asked for.
func (e Entry) askedForm(t *record.Table) *form {
	if e.Correcting > 0 {
		e.Cards = e.Cards[:e.Correcting-1]
	}
	return e.form(t)
}

// Picker offers the cards that can answer the question.
func (e Entry) Picker(t *record.Table) *protocol.Picker {
	f := e.askedForm(t)
	picker := &protocol.Picker{Cards: withoutGaps(f.choices())}
	switch {
	case e.Correcting > 0:
	case e.IsLayout():
		picker.Paste = words.LabelPasteLayout
	case len(f.question.Slots) > 1:
		picker.Paste = words.LabelPasteRedeal
	}
	return picker
}

// Prompt asks for the next card, or for the one that is being corrected.
func (e Entry) Prompt(t *record.Table) protocol.Speech {
	f := e.askedForm(t)
	slot := f.slot()
	prompt := protocol.Speech{Text: words.EntryWhichAt(slot.Name), Marks: protocol.Marks{protocol.Choice: {slot.ID}}}
	place := e.baseView(t, game.Aids{}).Place(slot.ID)
	switch {
	case e.Inserting && e.Correcting > 0:
		prompt.Title = words.EntryCorrectionHeading
		prompt.Text = words.EntryWhichSkipped(e.Cards[e.Correcting-1], words.EntryAt(slot.Name))
	case e.Correcting > 0:
		prompt.Title = words.EntryCorrectionHeading
		prompt.Text = words.EntryWhichInstead(e.Cards[e.Correcting-1], slot.Name)
	case e.IsLayout():
		if !place.HoldsOneCard() {
			prompt.Text = words.EntryWhichOfPile(slot.Name)
		}
	case place.Kind == game.Heap:
		prompt.Text = words.EntryWhichTurned
	case place.Kind == game.Rim:
		prompt.Text = words.EntryWhichFromPack(slot.Name)
	default:
		prompt.Title = words.EntryRedealHeading
	}
	if e.Hinted {
		run := DescribeRun(t.Position(), append(slices.Clip(e.Before), e.Move))
		run.Text = words.Paragraph(run.Text, prompt.Text)
		run.Caption = words.Paragraph(run.Caption, prompt.Text)
		prompt = run
	}
	prompt.Actions = e.offers(t, f)
	return prompt
}

func (e Entry) offers(t *record.Table, f *form) (offers []protocol.Action) {
	if slices.Contains(f.choices(), card.None) {
		switch {
		case f.question.Pile:
			offers = append(offers, noCardOffer(words.LabelNoMore, "done"))
		case e.MidGame:
			offers = append(offers, noCardOffer(words.LabelEmpty, "empty"))
		default:
			offers = append(offers, noCardOffer(words.LabelGap, "gap"))
		}
	}
	switch {
	case e.Hinted:
		return []protocol.Action{protocol.Offer(words.LabelStopHints, protocol.Dismiss).Typed("stop")}
	case e.Inserting:
		return append(offers, cancelOffer())
	case e.Correcting > 0:
		return slices.Concat(offers, e.otherCopyOffer(t), []protocol.Action{insertOffer(words.LabelSkipped), cancelOffer()})
	}
	if e.canToggleMidGame(f) {
		toggle := protocol.Offer(words.LabelMidGame, protocol.MidGame).Typed("mid-game")
		if e.MidGame {
			toggle = protocol.Offer(words.LabelNewGame, protocol.MidGame).Typed("fresh")
		}
		offers = append(offers, toggle)
	}
	if len(e.Cards) > 0 {
		offers = append(offers, protocol.Offer(words.LabelErase, protocol.Erase))
	}
	if len(e.Cards) > 1 {
		offers = append(offers, protocol.Offer(words.LabelStartOver, protocol.StartOver))
	}
	if len(e.Cards) == 0 && e.baseView(t, game.Aids{}).Shape == game.Grid {
		offers = append(offers, protocol.Offer(words.LabelPicture, protocol.Picture))
	}
	return append(offers, cancelOffer())
}

// otherCopyOffer offers the twin of the card that is being corrected, if that has been entered too.
func (e Entry) otherCopyOffer(t *record.Table) []protocol.Action {
	wrong := e.Cards[e.Correcting-1]
	for i, index := range e.indexesOf(wrong) {
		if index != e.Correcting-1 && wrong != card.None {
			correct := protocol.Command{Do: protocol.Correct, Text: wrong.String(), At: i + 1}
			label := words.LabelOtherCopy(wrong, e.form(t).enteredSlots()[index].Name)
			return []protocol.Action{{Label: label, Word: "other", Command: correct}}
		}
	}
	return nil
}

func noCardOffer(label, word string) protocol.Action {
	return protocol.Action{Label: label, Word: word, Command: protocol.Command{Do: protocol.Enter, Text: card.None.String()}}
}

func cancelOffer() protocol.Action {
	return protocol.Offer(words.LabelCancel, protocol.Dismiss).Typed("cancel")
}
