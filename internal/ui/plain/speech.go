package plain

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/words"
)

// sayReply says what a command did, and what can be done next.
func (g *console) sayReply(reply protocol.Reply) {
	g.say(reply.Said)
	g.filledIn = reply.FilledIn
	if reply.Listing != nil {
		g.sayListing(*reply.Listing)
	} else if reply.Method != nil {
		g.sayMethod(*reply.Method)
	} else if reply.Share != nil {
		g.say(reply.Share.Line(g.Table.Setup().Game))
	}
	if reply.Progress != nil {
		g.say(reply.Progress.Text)
	}
	if g.In(protocol.Explaining) {
		g.sayWhy()
		return
	}
	if g.In(protocol.Reviewing) {
		g.sayTimeline(reply)
		return
	}
	if g.In(protocol.Checking) && (reply.Opened || reply.Moved) {
		g.sayCheck(reply.Opened)
		return
	}
	var offers []protocol.Action
	if reply.Say != nil && reply.Say.Tone != protocol.Aside && reply.Say.Tone != protocol.Thinking && !g.saysNothingNew(reply) {
		g.speak(*reply.Say)
		offers = reply.Say.Actions
	}
	switch {
	case g.Asking() && (reply.Opened || reply.Moved):
		g.speak(g.Scene().Prompt)
		return
	case reply.Opened || reply.Jumped:
		_ = g.readBoard()
	case reply.Moved:
		g.say(strings.Join(reply.Effects, " "))
	default:
		return
	}
	g.prompt()
	g.offers = slices.Concat(offers, g.offers)
}

// saysNothingNew reports whether a reply's speech is only what was done, joined to what the prompt is about to say.
func (g *console) saysNothingNew(reply protocol.Reply) bool {
	return reply.Say.RepeatsPrompt && (reply.Moved || reply.Opened)
}

// sayWhy tells the point of each way at once, since there is nothing to watch. What was on offer before stays so.
func (g *console) sayWhy() {
	for scene := g.Scene(); scene.Next != nil; scene = g.Scene() {
		if scene.Prompt.Tone != protocol.Aside {
			g.say(scene.Prompt.String())
		}
		reply, _ := g.Do(scene.Next.Command) // The scene's own command is never refused.
		if reply.Say != nil && reply.Say.Tone == protocol.Question {
			g.speak(*reply.Say)
		}
	}
}

// sayTimeline closes the timeline again, so that whatever is typed next is of the game in hand.
func (g *console) sayTimeline(reply protocol.Reply) {
	speech, line := g.Scene().Prompt, *g.Timeline()
	if reply.Said == "" || reply.Opened {
		g.say(line.Paragraphs...)
		if line.Paragraphs == nil {
			g.say(line.Text)
		}
		g.speak(protocol.Speech{Actions: speech.Actions})
		g.sayMoves(line)
	}
	_, _ = g.Do(protocol.Command{Do: protocol.Close})
}

// sayMoves splits a solution at its decisions. A script gets the moves on one line.
func (g *console) sayMoves(line timeline.Timeline) {
	said := 0
	for _, decision := range line.Decisions {
		if !g.Scripted {
			g.say(strings.Join(line.Line[said:decision.At-line.At], " "), words.Sentences(decision.Text))
			said = decision.At - line.At
		}
	}
	g.say(strings.Join(line.Line[said:], " "))
}

func (g *console) stepBy(moves int) error {
	c := protocol.Command{Do: protocol.Step}
	if line := g.Timeline(); line != nil {
		c.At = line.Step + moves
	}
	return g.do(c)
}

func (g *console) speak(speech protocol.Speech) { g.say(strings.Split(g.withOffers(speech), "\n")...) }

// withOffers ends a speech with the words that take its actions, and listens for those.
func (g *console) withOffers(speech protocol.Speech) string {
	g.offers, g.asking = speech.Actions, speech.Tone == protocol.Question
	var typed []string
	for _, action := range speech.Actions {
		if action.Repeats != "" && action.Command.Do == protocol.Play {
			typed = append(typed, action.Word) // the speech has just described the move
		} else {
			typed = append(typed, words.PlainOffer(action.Word, action.Label))
		}
	}
	return strings.TrimSpace(words.Paragraph(speech.String(), words.PlainTypeOneOf(typed)))
}

func (g *console) prompt() {
	scene := g.Scene()
	g.offers = scene.Prompt.Actions
	if scene.Prompt.Tone != protocol.Aside || scene.View.Stuck {
		g.speak(scene.Prompt)
	}
	if scene.Picker != nil || scene.View.Stuck || scene.View.Outcome != game.Playing {
		return
	}
	var moves []string
	for _, m := range scene.View.Moves {
		if c := scene.View.Place(m.From).Card; c != card.None && !strings.HasPrefix(m.Move, c.String()) {
			m.Move += " (" + c.Name() + ")"
		}
		moves = append(moves, m.Move)
	}
	g.say(words.PlainLegalMoves(words.Commas(moves)))
}

func (g *console) readBoard() error {
	view := g.Scene().View
	if view.Shape == game.Wheel {
		for _, p := range view.Places {
			g.say(play.DescribePlace(p))
		}
		return nil
	}
	for row := range len(view.Places) / view.Columns {
		g.say(spellRow(view, row))
	}
	return nil
}

func spellRow(view game.View, row int) string {
	var names []string
	for _, p := range view.Places[row*view.Columns:][:view.Columns] {
		switch {
		case p.Card != card.None:
			names = append(names, p.Card.Name())
		case p.Count > 0:
			names = append(names, words.PlainPlaceToCome)
		default:
			names = append(names, words.PlainGap)
		}
	}
	return words.PlainRow(row+1, words.Commas(names))
}

func (g *console) readRow(typed []string) error {
	view := g.Scene().View
	if view.Shape == game.Wheel {
		return errors.New(words.PlainNoRows)
	}
	rows := len(view.Places) / view.Columns
	row, err := strconv.Atoi(strings.Join(typed, " "))
	if err != nil || row < 1 || row > rows {
		return errors.New(words.PlainWhichRow(rows))
	}
	g.say(spellRow(view, row-1))
	return nil
}

func (g *console) readMoves() error {
	g.say(g.Scene().View.Readout...)
	g.prompt()
	return nil
}

func (g *console) where(typed []string) error {
	view := g.Scene().View
	places, err := find(view, strings.Join(typed, ""))
	if len(places) == 0 {
		return cmp.Or(err, errors.New(words.PlainWhichCard))
	}
	for _, p := range places {
		for _, id := range slices.DeleteFunc([]string{p.ID, p.Lower, p.Higher}, func(id string) bool { return id == "" }) {
			g.say(play.DescribePlace(view.Place(id)))
		}
	}
	return nil
}

func (g *console) status() error {
	scene := g.Scene()
	parts := append([]string{words.Commas(scene.Title) + "."}, play.DescribeCounters(scene.View)...)
	parts = append(parts, words.PlainMoveCount(scene.Moves), words.PlainTime(words.Clock(g.Table.Played())))
	if scene.Aided {
		parts = append(parts, words.PlainAided)
	}
	if scene.Unsaved != "" {
		parts = append(parts, words.PlainNotSaved)
	}
	g.say(strings.Join(parts, " "))
	return nil
}
