package plain

import (
	"errors"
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
		{"moves", "m", "", words.PlainHelpMoves, bare((*console).readMoves)},
		{"board", "b", "", words.PlainHelpBoard, bare((*console).readBoard)},
		{"row", "", "NUMBER", words.PlainHelpRow, (*console).readRow},
		{"where", "w", "CARD", words.PlainHelpWhere, (*console).where},
		{"status", "s", "", words.PlainHelpStatus, bare((*console).status)},
		{"undo", "u", "", words.PlainHelpUndo, does(protocol.Undo)},
		{"redo", "", "", words.PlainHelpRedo, does(protocol.Redo)},
		{"correct", "", "WRONG RIGHT", words.PlainHelpCorrect, func(g *console, typed []string) error {
			return g.do(protocol.Command{Do: protocol.Correct, Text: strings.Join(typed, " ")})
		}},
		{pictureWord, "", "FILE", words.CheckFileHelp, func(g *console, typed []string) error { return g.readPicture(strings.Join(typed, " ")) }},
		{"restart", "", "", words.PlainHelpRestart, does(protocol.Restart)},
		{"finish", "", "", words.PlainHelpFinish, does(protocol.Finish)},
		{"new", "", "GAME RULES DEAL", words.PlainHelpNew(words.Commas(protocol.DealKinds())), (*console).deal},
		{"resume", "", "GAME", words.PlainHelpResume, (*console).resume},
		{"hint", "h", "", words.PlainHelpHint, does(protocol.Hint)},
		{"show", "", "", words.PlainHelpShow, sends(protocol.ShowMoveOffer().Command)},
		{"why", "", "", words.PlainHelpWhy, does(protocol.Why)},
		{"all", "", "", words.PlainHelpAll, does(protocol.Choices)},
		{"key", "", "", words.PlainHelpKey, does(protocol.Key)},
		{"whole", "", "", words.PlainHelpWhole, sends(protocol.Command{Do: protocol.Key, Name: protocol.WholeKey})},
		{"on", "", "", words.PlainHelpOn, does(protocol.PlayOn)},
		{"lamp", "", "", words.PlainHelpLamp, does(protocol.Lamp)},
		{"review", "", "", words.PlainHelpReview, does(protocol.Review)},
		{"back", "", "", words.PlainHelpBack, does(protocol.TakeBack)},
		{"solution", "", "", words.PlainHelpSolution, does(protocol.Watch)},
		{"solve", "", "", words.PlainHelpSolve, does(protocol.Solve)},
		{"next", "", "", words.PlainHelpNext, bare(func(g *console) error { return g.stepBy(1) })},
		{"previous", "", "", words.PlainHelpPrevious, bare(func(g *console) error { return g.stepBy(-1) })},
		{"decision", "", "", words.PlainHelpDecision, does(protocol.Decision)},
		{"join", "", "", words.PlainHelpJoin, does(protocol.Join)},
		{"ledger", "", "", words.PlainHelpLedger, does(protocol.Ledger)},
		{"warning", "", "", words.PlainHelpWarning, sends(protocol.Command{Do: protocol.Toggle, Name: "warning"})},
		{"lesson", "", "", words.PlainHelpLesson, does(protocol.Lesson)},
		{"method", "", "", words.PlainHelpMethod, does(protocol.Method)},
		{"rules", "", "", words.PlainHelpRules, bare(func(g *console) error { g.say(g.Table.Position().HowToPlay()...); return nil })},
	}, historyCommands(), []command{
		{"stats", "", "", words.PlainHelpStats, bare((*console).statistics)},
		{"afresh", "", "DATE", words.PlainHelpAfresh, (*console).countFrom},
		{"record", "", "", words.PlainHelpRecord, bare(func(g *console) error { g.held.WriteString(g.Shared().String()); return nil })},
		{"help", "?", "", words.PlainHelpHelp, bare((*console).help)},
		{"quit", "q", "", words.PlainHelpQuit, bare(func(g *console) error { g.quit = true; return nil })},
	})
}

// runLine carries out a line of moves and commands, up to the first that fails.
func (g *console) runLine(line string) {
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
		rest, err := g.runFirst(typed)
		if err != nil {
			g.say(words.Sentence(err.Error()))
		}
		typed = rest
		if len(rest) > 0 && (err != nil || g.asking) {
			g.say(words.PlainRestLeftOut)
			return
		}
	}
}

func (g *console) runFirst(typed []string) (rest []string, err error) {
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
				g.say(words.PlainNothingChanged)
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

// answer enters the real card that is asked for or, where many are, all that the line has.
func (g *console) answer(typed []string) ([]string, error) {
	scene, taken := g.Scene(), 1
	for ; taken < len(typed) && (scene.Picker.Paste != "" || g.In(protocol.Correcting)); taken++ {
		_, noCard := layout.Cards(typed[taken])
		if noCard != nil && slices.ContainsFunc(scene.Prompt.Actions, func(a protocol.Action) bool { return strings.EqualFold(a.Word, typed[taken]) }) {
			break
		}
	}
	return typed[taken:], g.do(protocol.Command{Do: protocol.Enter, Text: strings.Join(typed[:taken], " ")})
}

func (g *console) help() error {
	g.say(g.Table.Game().About().Notation, words.PlainHelpOpening)
	for _, c := range commands() {
		g.say(words.PlainHelpLine(strings.TrimSpace(c.name+" "+c.usage), c.short, c.help))
	}
	g.say(words.PlainHelpClosing)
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
		return errors.New(words.PlainWhichGame(games.Names()))
	}
	return g.do(protocol.Command{Do: protocol.Resume, Setup: game.Setup{Game: typed[0]}})
}

func (g *console) statistics() error {
	g.flush()
	all, err := g.History.Statistics()
	since := browse.Since(g.History.StatisticsStart(), all)
	if err == nil && len(all) == 0 && since == "" {
		return errors.New(words.PlainNoStatistics)
	}
	g.say(since)
	for _, stats := range all {
		heading, figures := browse.Figures(stats)
		g.say(heading + ".")
		for _, f := range figures {
			g.say(words.PlainFigure(f.Label, f.All, f.Unaided, f.Aided))
		}
	}
	return err
}
