package plain

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// command is a word that is not a move. One with a usage takes the rest of its line.
type command struct {
	name, short, usage, help string
	run                      func(g *console, typed []string) error
}

func commands() []command {
	bare := func(run func(*console) error) func(*console, []string) error {
		return func(g *console, _ []string) error { return run(g) }
	}
	sends := func(c protocol.Command) func(*console, []string) error {
		return func(g *console, _ []string) error { return g.do(c) }
	}
	does := func(verb protocol.Verb) func(*console, []string) error { return sends(protocol.Command{Do: verb}) }
	return slices.Concat([]command{
		{"moves", "m", "", "read out the gaps, or the cards that can be played", bare((*console).readMoves)},
		{"board", "b", "", "read out the whole table", bare((*console).readBoard)},
		{"row", "", "NUMBER", "read out one row of Gaps", (*console).readRow},
		{"where", "w", "CARD", "find a card, and its neighbours in rank", (*console).where},
		{"status", "s", "", "the deal, the counters and the clock", bare((*console).status)},
		{"undo", "u", "", "take back a move or a restart", does(protocol.Undo)},
		{"redo", "", "", "play an undone move again", does(protocol.Redo)},
		{"correct", "", "WRONG RIGHT", "change a real card that was entered wrongly", func(g *console, typed []string) error {
			return g.do(protocol.Command{Do: protocol.Correct, Text: strings.Join(typed, " ")})
		}},
		{pictureWord, "", "FILE", words.CheckFileHelp, func(g *console, typed []string) error { return g.readPicture(strings.Join(typed, " ")) }},
		{"restart", "", "", "go back to the deal", does(protocol.Restart)},
		{"finish", "", "", "play the game out, once nothing is left to decide", does(protocol.Finish)},
		{"new", "", "GAME RULES DEAL", "deal again; any of the three may be left out, and DEAL is a number or one of " +
			strings.Join(protocol.DealKinds(), ", ") + "; or real, for real cards; or pysol and its number", (*console).deal},
		{"resume", "", "GAME", "take up the other game where you left it", (*console).resume},
		{"hint", "h", "", "a move, and the reason for it; at a decision, again for more", does(protocol.Hint)},
		{"show", "", "", "the hint's move at once", sends(protocol.ShowMoveOffer().Command)},
		{"why", "", "", "after a hint or a review, the wrong way and the right way", does(protocol.Why)},
		{"all", "", "", "whether each move wins or loses", does(protocol.Choices)},
		{"key", "", "", "the next line of the key to a Gaps tableau", does(protocol.Key)},
		{"whole", "", "", "the whole key", sends(protocol.Command{Do: protocol.Key, Name: protocol.WholeKey})},
		{"on", "", "", "play on to the next decision", does(protocol.PlayOn)},
		{"lamp", "", "", "whether the game can be won", does(protocol.Lamp)},
		{"review", "", "", "where the game was lost", does(protocol.Review)},
		{"back", "", "", "go back to the last position that could be won", does(protocol.TakeBack)},
		{"solution", "", "", "the moves that win from that position", does(protocol.Watch)},
		{"solve", "", "", "a win from here or, with real cards, the best way to a redeal", does(protocol.Solve)},
		{"next", "", "", "step on through the last review or solution", bare(func(g *console) error { return g.stepBy(1) })},
		{"previous", "", "", "step back through it", bare(func(g *console) error { return g.stepBy(-1) })},
		{"decision", "", "", "step on to a solution's next decision", does(protocol.Decision)},
		{"join", "", "", "play on from that step of a solution", does(protocol.Join)},
		{"ledger", "", "", "the hearts, clubs and diamonds that the Cartwheel's Hub has taken", does(protocol.Ledger)},
		{"warning", "", "", "turn on or off a question before the Hub takes a second copy", sends(protocol.Command{Do: protocol.Toggle, Name: "warning"})},
		{"lesson", "", "", "learn on a small game, which leaves yours as it is", does(protocol.Lesson)},
		{"method", "", "", "a way to play well that fits on a page", does(protocol.Method)},
		{"rules", "", "", "how to play", bare(func(g *console) error { g.say(g.Table.Position().HowToPlay()...); return nil })},
	}, historyCommands(), []command{
		{"stats", "", "", "your statistics", bare((*console).statistics)},
		{"afresh", "", "DATE", "count the statistics from now, or from a date such as 2026-01-31, or with all from the start", (*console).countFrom},
		{"record", "", "", "print this game as a record", bare(func(g *console) error { g.held.WriteString(g.Shared().String()); return nil })},
		{"help", "?", "", "this list", bare((*console).help)},
		{"quit", "q", "", "stop; the game is saved", bare(func(g *console) error { g.quit = true; return nil })},
	})
}

// obey carries out a line of moves and commands, up to the first that fails.
func (g *console) obey(line string) {
	g.UpdateClock(time.Now(), true)
	if name, isPicture := cutPictureWord(line); isPicture {
		if err := g.readPicture(name); err != nil {
			g.say(words.Sentence(err.Error()))
		}
		return
	}
	if strings.Contains(strings.ToLower(line), " of ") {
		line = layout.Abbreviate(line)
	}
	typed := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	for len(typed) > 0 && !g.quit && g.ctx.Err() == nil {
		rest, err := g.obeyFirst(typed)
		if err != nil {
			g.say(words.Sentence(err.Error()))
		}
		typed = rest
		if len(rest) > 0 && (err != nil || g.asking) {
			g.say("The rest of that line was left out.")
			return
		}
	}
}

func (g *console) obeyFirst(typed []string) (rest []string, err error) {
	if g.takesFilledIn(typed[0]) {
		return typed[1:], nil
	}
	word := strings.ToLower(typed[0])
	offers := g.offers
	asked := g.asking
	g.asking = false
	if asked {
		g.offers = nil
	} else {
		offers = slices.Concat(offers, g.standingOffers(word))
	}
	for _, action := range offers {
		// A move is asked about as usual, and new and picture may be followed by their choices.
		if action.Command.Do == protocol.Again || action.Command.Do == protocol.Picture || !asked && action.Command.Do == protocol.Play {
			continue
		}
		if strings.EqualFold(word, action.Word) || asked && word == shortAnswer(action, offers) {
			if action.Command.Do == protocol.Dismiss {
				g.say("Nothing is changed.")
			}
			return typed[1:], g.do(action.Command)
		}
	}
	switch {
	case word == "exit":
		word = "quit"
	case word == "t" && g.View().Shape == game.Wheel:
		return typed[1:], g.move("turn")
	}
	for _, c := range commands() {
		switch {
		case word != c.name && word != c.short:
		case c.usage != "":
			return nil, c.run(g, typed[1:])
		default:
			return typed[1:], c.run(g, nil)
		}
	}
	if g.Asking() && !strings.Contains(word, "=") {
		return g.answer(typed)
	}
	move, rest := g.takeMove(typed)
	return rest, g.move(move)
}

// takesFilledIn takes the card that has just been filled in, which would otherwise be played as a move.
func (g *console) takesFilledIn(word string) bool {
	filledIn := g.filledIn
	g.filledIn = card.None
	typed, _ := card.Parse(word)
	if filledIn == card.None || typed != filledIn {
		return false
	}
	g.say(words.InputFilledIn(filledIn))
	return true
}

// standingOffers are the table's own, which outlast a hint or a list. A move needs none, and next is a timeline's while there is one.
func (g *console) standingOffers(word string) []protocol.Action {
	if _, noMove := g.Table.Position().Play(word); noMove == nil || word == "next" && g.Timeline() != nil {
		return nil
	}
	return g.Scene().Prompt.Actions
}

// shortAnswer is the y of yes, or the hub of 7@hub where no other answer goes there.
func shortAnswer(action protocol.Action, offers []protocol.Action) string {
	if action.Place == "" {
		return action.Word[:1]
	}
	_, target, _ := strings.Cut(action.Word, "@")
	if slices.ContainsFunc(offers, func(other protocol.Action) bool {
		return other.Word != action.Word && strings.HasSuffix(other.Word, "@"+target)
	}) {
		return ""
	}
	return target
}

// answer tells the real card that is asked for or, where many are, all that the line has.
func (g *console) answer(typed []string) ([]string, error) {
	scene, told := g.Scene(), 1
	for ; told < len(typed) && (scene.Picker.Paste != "" || g.In(protocol.Correcting)); told++ {
		_, noCard := layout.Cards(typed[told])
		if noCard != nil && slices.ContainsFunc(scene.Prompt.Actions, func(a protocol.Action) bool { return strings.EqualFold(a.Word, typed[told]) }) {
			break
		}
	}
	return typed[told:], g.do(protocol.Command{Do: protocol.Enter, Text: strings.Join(typed[:told], " ")})
}

func (g *console) help() error {
	g.say(g.Table.Game().About().Notation, "A card alone is enough if it has only one move. A line may hold several moves. The other words are:")
	for _, c := range commands() {
		name := strings.TrimSpace(c.name + " " + c.usage)
		if c.short != "" {
			name += ", or " + c.short
		}
		g.say(name + ": " + c.help + ".")
	}
	g.say("Each word from hint to warning marks the game as aided.")
	return nil
}

// deal keeps the rules and ranks of the game in hand, unless another game is named.
func (g *console) deal(typed []string) error {
	setup, kind := g.Scene().Setup, protocol.RandomDeal
	rules, number := "", ""
	setup.RedealsLeft = nil
	for _, word := range typed {
		word = strings.ToLower(word)
		switch _, err := games.Find(word); {
		case word == protocol.RealDeal || word == protocol.PySolDeal:
			kind = word
		case kind == protocol.PySolDeal && strings.Trim(word, "#ms-0123456789") == "":
			number += word
		case err == nil && word != setup.Game:
			setup = game.Setup{Game: word}
		case err == nil || word == "deal":
		case isNumber(word) && isNumber(kind): // the line was split at the commas of 1,234
			kind += "," + word
		case slices.Contains(protocol.DealKinds(), word) || isNumber(word):
			kind = word
		default:
			rules = word
		}
	}
	if rules != "" {
		setup.Rules = rules
	}
	return g.do(protocol.Command{Do: protocol.Deal, Setup: setup, Name: kind, Text: number})
}

func isNumber(word string) bool { return strings.Trim(word, "-,0123456789") == "" }

func (g *console) resume(typed []string) error {
	if len(typed) != 1 {
		return fmt.Errorf("say which game: resume %s", strings.Join(games.Names(), ", or resume "))
	}
	return g.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: typed[0]}})
}

func (g *console) statistics() error {
	g.flush()
	all, err := g.History.Statistics()
	since := browse.Since(g.History.StatisticsStart(), all)
	if err == nil && len(all) == 0 && since == "" {
		return errors.New("no game has been played yet")
	}
	g.say(since)
	for _, stats := range all {
		heading, figures := browse.Figures(stats)
		g.say(heading + ".")
		for _, f := range figures {
			g.say(fmt.Sprintf("%s: %s; unaided %s, aided %s.", f.Label, f.All, f.Unaided, f.Aided))
		}
	}
	return err
}
