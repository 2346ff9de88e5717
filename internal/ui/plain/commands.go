package plain

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/layout"
	"github.com/patience/patience/internal/play"
)

// command is a word that is not a move. One with a usage takes the rest of its line.
type command struct {
	name, short, usage, help string
	run                      func(g *console, words []string) error
}

func commands() []command {
	bare := func(run func(*console) error) func(*console, []string) error {
		return func(g *console, _ []string) error { return run(g) }
	}
	step := func(move func(*play.Sitting) (string, error)) func(*console, []string) error {
		return func(g *console, _ []string) error {
			return g.announce(func() (string, error) { return move(g.Sitting) })
		}
	}
	return []command{
		{"moves", "m", "", "read out the gaps, or the cards that can be played", bare((*console).readMoves)},
		{"board", "b", "", "read out the whole table", bare((*console).readBoard)},
		{"row", "", "NUMBER", "read out one row of Gaps", (*console).readRow},
		{"where", "w", "CARD", "find a card, and its neighbours in rank", (*console).where},
		{"status", "s", "", "the deal, the counters and the clock", bare((*console).status)},
		{"undo", "u", "", "take back a move or a restart", step((*play.Sitting).Undo)},
		{"redo", "", "", "play an undone move again", step((*play.Sitting).Redo)},
		{"restart", "", "", "go back to the deal", step((*play.Sitting).Restart)},
		{"new", "", "GAME RULES DEAL", "deal again; any of the three may be left out, and DEAL is a number or one of " +
			strings.Join(play.DealKinds(), ", "), (*console).deal},
		{"resume", "", "GAME", "take up the other game where you left it", (*console).resume},
		{"hint", "h", "", "a move, and the reason for it", bare((*console).hint)},
		{"lamp", "", "", "whether the game can be won", bare((*console).lamp)},
		{"review", "", "", "where the game was lost", bare((*console).review)},
		{"back", "", "", "go back to the last position that could be won", bare((*console).back)},
		{"solution", "", "", "the moves that win from that position", bare((*console).solution)},
		{"ledger", "", "", "the hearts, clubs and diamonds that the Cartwheel's Hub has taken", bare((*console).ledger)},
		{"warning", "", "", "turn on or off a question before the Hub takes a second copy", bare((*console).warning)},
		{"rules", "", "", "how to play", bare(func(g *console) error { g.say(g.Table().Position().HowToPlay()...); return nil })},
		{"stats", "", "", "your statistics", bare((*console).statistics)},
		{"record", "", "", "print this game as a record", bare(func(g *console) error { g.held.WriteString(g.Shared()); return nil })},
		{"help", "?", "", "this list", bare((*console).help)},
		{"quit", "q", "", "stop; the game is saved", bare(func(g *console) error { g.quit = true; return nil })},
	}
}

// obey carries out a line of moves and commands, up to the first that fails.
func (g *console) obey(line string) {
	g.Attend()
	if strings.Contains(strings.ToLower(line), " of ") {
		line = layout.Abbreviate(line)
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	for len(words) > 0 && !g.quit && g.ctx.Err() == nil {
		rest, err := g.obeyFirst(words)
		if err != nil {
			g.say(play.Sentence(err.Error()))
		}
		g.say(g.Notices()...)
		if words = rest; len(rest) > 0 && (err != nil || g.pending != "") {
			g.say("The rest of that line was left out.")
			return
		}
	}
}

func (g *console) obeyFirst(words []string) (rest []string, err error) {
	word, pending := strings.ToLower(words[0]), g.pending
	g.pending = ""
	switch {
	case word == "exit":
		word = "quit"
	case word == "t" && g.View().Shape == game.Wheel:
		return words[1:], g.move("turn")
	case pending != "" && (word == "yes" || word == "y"):
		return words[1:], g.play(pending)
	case pending != "" && (word == "no" || word == "n"):
		g.say("Not played.")
		return words[1:], nil
	}
	for _, c := range commands() {
		switch {
		case word != c.name && word != c.short:
		case c.usage != "":
			return nil, c.run(g, words[1:])
		default:
			return words[1:], c.run(g, nil)
		}
	}
	move, rest := g.takeMove(words)
	return rest, g.move(move)
}

func (g *console) help() error {
	g.say(g.Table().Game().About().Notation, "A card alone is enough if it has only one move. A line may hold several moves. The other words are:")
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
func (g *console) deal(words []string) error {
	chosen, setup, kind := g.Table().Game(), g.Table().Setup(), play.RandomDeal
	rules := ""
	for _, word := range words {
		word = strings.ToLower(word)
		switch named, err := games.Find(word); {
		case err == nil && word != setup.Game:
			chosen, setup = named, game.Setup{Game: word}
		case err == nil || word == "deal":
		case slices.Contains(play.DealKinds(), word) || strings.Trim(word, "-0123456789") == "":
			kind = word
		default:
			rules = word
		}
	}
	if rules != "" {
		setup.Rules = rules
	}
	dealt, err := await(g, play.Deal(chosen, setup, kind))
	if err == nil {
		g.Take(dealt)
		g.introduce()
	}
	return err
}

func (g *console) resume(words []string) error {
	if len(words) != 1 {
		return fmt.Errorf("say which game: resume %s", strings.Join(games.Names(), ", or resume "))
	}
	err := g.Resume(g.ctx, words[0])
	if err == nil {
		g.introduce()
	}
	return err
}

func (g *console) statistics() error {
	all, err := await(g, g.Statistics())
	if err == nil && len(all) == 0 {
		return errors.New("no game has been played yet")
	}
	for _, stats := range all {
		heading, figures := play.Figures(stats)
		g.say(heading + ".")
		for _, f := range figures {
			g.say(fmt.Sprintf("%s: %s; unaided %s, aided %s.", f.Label, f.All, f.Unaided, f.Aided))
		}
	}
	return err
}
