package pictured

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/title"
	"github.com/patience/patience/internal/words"
)

// maxSuggestions is the most doubtful cards that are named, or offered in place of another.
const maxSuggestions = 4

// View shows the cards as they were read. None of them can be moved.
func (c Check) View() game.View {
	view := c.position().View(game.Aids{})
	for i := range view.Places {
		view.Places[i].Wants = ""
		view.Places[i].Lower = ""
		view.Places[i].Higher = ""
	}
	view.Moves = []game.Move{}
	view.Counters = []game.Counter{}
	view.Stuck = false
	view.Outcome = game.Playing
	return view
}

// Picker offers every card of the layout while a place is being corrected, and is otherwise nil.
func (c Check) Picker() *protocol.Picker {
	if c.Correcting == nil {
		return nil
	}
	cards := slices.DeleteFunc(c.cards(), func(each card.Card) bool { return each == card.None })
	slices.Sort(cards)
	return &protocol.Picker{Cards: cards}
}

// Prompt asks the player to check the cards, or puts the question that is open.
func (c Check) Prompt(t *record.Table) protocol.Speech {
	switch {
	case c.Correcting != nil:
		return c.correctionPrompt()
	case c.ChoosingRules:
		return c.rulesPrompt()
	}
	doubtful := c.doubtfulPlaces()
	prompt := protocol.Speech{Title: words.CheckHeading, Marks: protocol.Marks{}}
	var named []string
	for _, p := range doubtful {
		prompt.Marks[protocol.Choice] = append(prompt.Marks[protocol.Choice], p.ID)
		named = append(named, words.CheckCardAt(p.Card, p.Name))
	}
	prompt.Text = words.Paragraph(words.CheckDoubts(named, maxSuggestions), c.askIfUpright(), c.describeCatchUp(t))
	if c.CatchUp == nil {
		prompt.Text = words.Paragraph(prompt.Text, words.CheckTheRules)
	}

	if c.Continues() {
		prompt.Actions = append(prompt.Actions, offer(words.LabelCatchUp, "confirm", protocol.ConfirmCheck).AsPrimary())
	} else if c.CatchUp != nil {
		prompt.Actions = append(prompt.Actions, offer(words.LabelAsNewGame, "confirm", protocol.ConfirmCheck).AsPrimary())
	} else {
		prompt.Actions = append(prompt.Actions, offer(words.LabelConfirm, "confirm", protocol.ConfirmCheck).AsPrimary())
	}
	if len(doubtful) == 2 && doubtful[0].Card != doubtful[1].Card {
		swap := protocol.Command{Do: protocol.Tap, From: doubtful[0].ID, To: doubtful[1].ID}
		prompt.Actions = append(prompt.Actions, protocol.Action{Label: words.LabelSwap, Word: "swap", Command: swap})
	}
	if c.Continues() {
		prompt.Actions = append(prompt.Actions, offer(words.LabelAsNewGame, "fresh", protocol.CheckAsNew))
	} else {
		prompt.Actions = append(prompt.Actions, offer(words.LabelRules, "change", protocol.CheckRules))
	}
	prompt.Actions = append(prompt.Actions, cancelOffer())
	return prompt
}

func (c Check) doubtfulPlaces() (doubtful []game.Place) {
	places := c.View().Places
	for _, place := range c.Doubtful {
		doubtful = append(doubtful, places[place])
	}
	return doubtful
}

// askIfUpright is silent where the picture must be upright: if it follows from the game, or has a Moon game's aces on the left.
func (c Check) askIfUpright() string {
	first := c.cards()[0]
	if c.Continues() || first.Rank() == card.Ace {
		return ""
	}
	return words.CheckUpright(first)
}

func (c Check) describeCatchUp(t *record.Table) string {
	switch u := c.CatchUp; {
	case u == nil:
		return ""
	case u.GaveUp:
		return words.CheckNoRouteFound
	case !u.Found:
		return words.CheckNoRoute
	case u.redeals():
		return words.CheckFollows(t.MoveCount()-u.Kept, len(u.Moves)-1, true)
	default:
		return words.CheckFollows(t.MoveCount()-u.Kept, len(u.Moves), false)
	}
}

// correctionPrompt offers the cards of the doubtful places, since the right one is nearly always among them.
func (c Check) correctionPrompt() protocol.Speech {
	asked := c.View().Places[*c.Correcting]
	prompt := protocol.Speech{
		Title: words.EntryCorrectionHeading,
		Text:  words.CheckWhichReally(asked.Card, asked.Name),
		Marks: protocol.Marks{protocol.Choice: {asked.ID}},
	}
	doubtful := c.doubtfulPlaces()
	for i, p := range doubtful {
		if len(doubtful) > maxSuggestions {
			break
		}
		tap := protocol.Command{Do: protocol.Tap, From: p.ID, At: i + 1} // A terminal chooses its key by At.
		prompt.Actions = append(prompt.Actions, protocol.Action{Label: words.LabelCardOrGap(p.Card), Word: p.ID, Command: tap})
	}
	prompt.Actions = append(prompt.Actions, cancelOffer())
	return prompt
}

func (c Check) rulesPrompt() protocol.Speech {
	about := gaps.Game{}.About()
	prompt := protocol.Speech{Title: title.Rules(about, c.Setup.Rules, c.position().Setup().Ranks)}
	for _, set := range about.RuleSets {
		if set.Name == c.Setup.Rules {
			prompt.Text = words.Sentence(set.Summary)
		}
	}
	prompt.Actions = []protocol.Action{offer(words.LabelOtherRules, "other", protocol.NextRules)}
	if deal.Redeals(c.Setup) > 0 {
		prompt.Text = words.Paragraph(prompt.Text, words.CheckRedealsLeft(c.redealsLeft()))
		prompt.Actions = append(prompt.Actions, offer(words.LabelFewerRedeals, "fewer", protocol.FewerRedeals))
	}
	prompt.Actions = append(prompt.Actions, offer(words.LabelRulesDone, "done", protocol.CheckRules).AsPrimary())
	return prompt
}

func offer(label, word, name string) protocol.Action {
	return protocol.Action{Label: label, Word: word, Command: protocol.Command{Do: protocol.Check, Name: name}}
}

func cancelOffer() protocol.Action {
	return protocol.Offer(words.LabelCancel, protocol.Dismiss).Typed("cancel")
}
