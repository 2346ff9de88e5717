package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/play/browse"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

type keyHelp struct{ keys, does string }

func keyLines(heading string, entries ...keyHelp) []line {
	const keyWidth = 16
	lines := []line{{}, {lead: heading}}
	for _, entry := range entries {
		for _, text := range wrap(entry.does, panelWidth-keyWidth) {
			lines = append(lines, line{fmt.Sprintf("  %-*s", keyWidth-2, entry.keys), text})
			entry.keys = ""
		}
	}
	return lines
}

func (m *model) openHelp() {
	lines := slices.Concat(
		keyLines("Playing", append(m.board.controls(),
			keyHelp{"mouse", "click a card or the place that takes it, or drag it"},
			keyHelp{"arrows, tab", "move the cursor; tab goes to a card that can move"},
			keyHelp{"enter, space", "play at the cursor"},
			keyHelp{"u, y", "undo, redo"},
			keyHelp{"R", "restart; undo takes that back too"},
			keyHelp{"n, g", "a new game; the other game, where you left it"})...)[1:],
		keyLines("Real cards, which a new game can have",
			keyHelp{"7h, td, qs", "name the card that is asked for, or paste many"},
			keyHelp{"C", "correct a card that was entered wrongly, or insert one"},
			keyHelp{"P", "read Gaps from a picture; or drop its file here"},
			keyHelp{"S", "solve the cards in view, which is help"}),
		keyLines("Help, which marks the game as aided",
			keyHelp{"h", "a hint and its reason; again to play it"},
			keyHelp{"W", "why? plays the wrong way and the right way, and puts the cards back"},
			keyHelp{"k", "the key: the few rules that win a layout of Gaps"},
			keyHelp{"l", "the lamp, which says whether the game can be won"},
			keyHelp{"v", "review the game"},
			keyHelp{"b", "take me back to the last position that could be won"},
			keyHelp{"w", "watch the solution"}),
		keyLines("More",
			keyHelp{"o", "options: colours, motion, the ledger and the warning"},
			keyHelp{"z", "quiet mode, with no clock or counters"},
			keyHelp{"D", "today's daily deal"},
			keyHelp{"p", "puzzles, the calendar of daily deals, and past games"},
			keyHelp{"m", "the method: a way to play well that fits on a page"},
			keyHelp{"s", "statistics"},
			keyHelp{"a", "read out the gaps, or the cards that can be played"},
			keyHelp{"c", "copy the game's record; paste a record, link or layout to play it"},
			keyHelp{"q", "quit; every move is saved as it is made"}),
		keyLines("Signs",
			keyHelp{string(markLower + " " + markHigher), "the next lower and higher cards of the suit"},
			keyHelp{string(markTarget), "the other end of the move"},
			keyHelp{string(markHint), "the hint, with a trail of dots along its move"},
			keyHelp{string(markWaits + " " + markAwaited), "the card that waits, and the one that it waits for"},
			keyHelp{string(markInWay), "the card in the way, or the move that lost"},
			keyHelp{"×", "a gap that nothing fits"}),
	)
	m.openPage("Keys", lines, button{"r", "how to play", func() tea.Cmd { m.openRules(); return nil }},
		button{"t", "teach me", func() tea.Cmd { m.setPanel(nil); return m.send(protocol.Lesson) }})
}

func (m *model) openRules() {
	t := m.session.Table
	m.openPage("How to play "+t.Game().About().Title, paragraphs(t.Position().HowToPlay()),
		button{"k", "keys", func() tea.Cmd { m.openHelp(); return nil }})
}

// openStatistics puts the rules in hand first.
func (m *model) openStatistics() {
	m.save()
	all, err := m.session.History.Statistics()
	if err != nil {
		m.say(protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal})
		return
	}
	const row = "  %-16s%12s%12s%12s"
	var lines []line
	inHand := m.scene.Setup
	for _, stats := range all {
		heading, figures := browse.Figures(stats)
		block := []line{{}, {lead: shorten(heading, panelWidth)}, {text: fmt.Sprintf(row, "", "all", "unaided", "aided")}}
		for _, f := range figures {
			block = append(block, line{text: fmt.Sprintf(row, f.Label, f.All, f.Unaided, f.Aided)})
		}
		if stats.Game == inHand.Game && stats.Rules == inHand.Rules && stats.Ranks == inHand.Ranks {
			lines = append(block, lines...)
		} else {
			lines = append(lines, block...)
		}
	}
	countFrom := func(key, label, name string) button {
		return button{key, label, func() tea.Cmd {
			if _, err := m.session.Do(protocol.Command{Do: protocol.CountFrom, Name: name}); err != nil {
				m.setPanel(nil)
				m.say(protocol.Speech{Text: words.Sentence(err.Error()), Tone: protocol.Refusal})
				return nil
			}
			m.openStatistics()
			return nil
		}}
	}
	var buttons []button
	if len(all) > 0 {
		buttons = append(buttons, countFrom("F", "start afresh", ""))
	}
	if since := browse.Since(m.session.History.StatisticsStart(), all); since != "" {
		lines = slices.Concat([]line{{}}, paragraphs([]string{since}), lines)
		buttons = append(buttons, countFrom("e", "count every game", protocol.AllGames))
	}
	if len(lines) == 0 {
		lines = []line{{}, {text: "No game has been played yet."}}
	}
	m.openPage("Statistics", lines[1:], buttons...)
}
