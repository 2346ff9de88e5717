package tui

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

var marks = map[protocol.Mark]mark{
	protocol.Advised:  markHint,
	protocol.InTheWay: markInWay,
	protocol.Blunder:  markInWay,
	protocol.Waits:    markWaits,
	protocol.Awaited:  markAwaited,
	protocol.Chosen:   markTarget,
	protocol.Choice:   markTarget,
}

// looks says how each place is shown. A later mark is the more urgent, and replaces an earlier one.
func (m *model) looks() map[string]look {
	looks := map[string]look{}
	speech, playing := m.speech(), m.scene.Track == nil && m.scene.Picker == nil && m.scene.Next == nil && !m.won()
	playable := sources(m.view)
	_, revealsMoves := m.board.keyed(m.view)
	for _, p := range m.view.Places {
		l := look{cursor: p.ID == m.cursor, lit: m.prefs.Lights && slices.Contains(playable, p.ID)}
		if !m.asking() && !p.Dead && (m.prefs.Lights || !revealsMoves) {
			l.key = m.digits[p.ID]
		}
		if playing {
			looks[p.ID] = l
		}
	}
	point := func(id string, why mark) {
		l := looks[id]
		l.mark = why
		looks[id] = l
	}
	switch {
	case m.asking() && speech.Arrows == nil:
		for i, b := range m.buttonsOf(speech) {
			place := speech.Actions[i].Place
			looks[place] = look{lit: looks[place].lit, cursor: i == m.chosen, mark: markTarget, key: b.key}
		}
	case len(speech.Marks) > 0:
		for _, kind := range slices.Sorted(maps.Keys(speech.Marks)) {
			for _, id := range speech.Marks[kind] {
				point(id, marks[kind])
			}
		}
	case playing:
		m.pointOut(point)
	}
	if m.ignoredAt != "" {
		point(m.ignoredAt, markInWay)
	}
	return looks
}

func (m *model) pointedAt() game.Place { return m.place(cmp.Or(m.dragging(), m.cursor)) }

// pointOut marks the neighbours in rank of the card pointed at, and the other ends of its moves.
func (m *model) pointOut(point func(string, mark)) {
	p := m.pointedAt()
	point(p.Lower, markLower)
	point(p.Higher, markHigher)
	for _, move := range m.view.Moves {
		switch {
		case !m.prefs.Lights:
		case move.From == p.ID:
			point(move.To, markTarget)
		case move.To == p.ID:
			point(move.From, markTarget)
		}
	}
}

// legend explains the signs of a finding, while the cards have any.
func (m *model) legend() string {
	var entries []string
	marked := m.speech().Marks
	if marked[protocol.Waits] != nil {
		entries = append(entries, string(markWaits)+" "+words.LegendWaits)
	}
	if marked[protocol.Awaited] != nil && (marked[protocol.Waits] != nil || marked[protocol.Blunder] != nil) {
		entries = append(entries, string(markAwaited)+" "+words.LegendAwaited)
	}
	return strings.Join(entries, "   ")
}

// caption says where the move at the cursor goes, and which gap it would open.
func (m *model) caption() string {
	if legend := m.legend(); legend != "" {
		return legend
	}
	p := m.pointedAt()
	i := slices.IndexFunc(m.view.Moves, func(move game.Move) bool { return move.From == p.ID || move.To == p.ID })
	if i < 0 || m.scene.Track != nil || m.asking() {
		return ""
	}
	move := m.view.Moves[i]
	if p.Card == card.None && p.Wants != m.place(move.From).Card.Symbol() {
		return words.ScreenGapTakes(p.Wants)
	}
	return words.ScreenMoveOpens(m.place(move.From).Card, move.Opens)
}
