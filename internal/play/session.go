// Package play is a game in progress, for every face. It takes a record and a command, and gives
// the record, a scene to draw, and words to say. It alone decides what counts as help, what the
// clock counts, and what becomes of a game from outside. A face only takes input and draws.
package play

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// Session is one player at one table. A terminal keeps one for as long as it runs; the page's is
// made anew for each request, from the record and the State. It serves one goroutine.
type Session struct {
	State
	Preferences Preferences
	Table       *record.Table // the game in hand, for reading; nil until one has been opened
	History     History
	Scripted    bool // the commands come from a pipe, which cannot answer a question

	shown   *record.Table   // a copy at the timeline's step, while that is open
	changed []*record.Table // since they were last saved, the game in hand last
	notices []Notice        // of a save that the face did not ask for
	tried   bool            // to save them as they now stand
	since   time.Time       // when the player was last seen; zero while the clock is paused
}

// State is what lasts from one command to the next, beside the record.
type State struct {
	Aids       Aids        `json:"aids,omitzero"`      // those that are on in this game
	Visiting   bool        `json:"visiting,omitempty"` // the game came from outside, and is not the player's until they move
	Lesson     int         `json:"lesson,omitempty"`   // the step on show, counted from 1
	Kind       string      `json:"kind,omitempty"`     // of the deal last asked for
	Left       *Command    `json:"left,omitempty"`     // takes up the unfinished game that this one replaced
	Key        bool        `json:"key,omitempty"`      // the player is following the key
	Timeline   *Timeline   `json:"timeline,omitempty"`
	Entry      *Entry      `json:"entry,omitempty"`
	Correction *Correction `json:"correction,omitempty"`
	Lit        *litLamp    `json:"lit,omitempty"`
	Unsaved    string      `json:"unsaved,omitempty"` // why the last save failed
	Judgement
}

// Preferences are the choices that outlast a game. Commands change them, and a face stores them.
type Preferences struct {
	Aids
	Quiet  bool   `json:"quiet"`  // no clock and no counters
	Taught string `json:"taught"` // the games whose lesson is not wanted, with a space after each
}

// Do carries out a command. A refused one changes nothing, and its reply says why.
// The face then calls Save, and draws the Scene.
func (s *Session) Do(c Command) (Reply, error) {
	carryOut := s.command(c.Do)
	if carryOut == nil {
		return s.refuse(fmt.Errorf("there is no command called %.20q", c.Do))
	}
	if s.Table == nil && !c.opens() {
		return s.refuse(record.ErrNoRecord)
	}
	var before game.View
	var played int
	aided := true
	if s.Table != nil {
		s.placeTimeline()
		before, played, aided = s.View(), s.onShow().MoveCount(), s.Table.Aided()
	}
	reply, err := s.amidAsking(c, carryOut)
	if err != nil {
		return s.refuse(err)
	}
	s.placeTimeline()
	s.judgePuzzle(&reply, c.Do == Accept && c.Finding.For == Judge && c.Finding.Of == fingerprint(s.Table))
	s.chargeForAids()
	if !reply.Opened {
		s.noteEffects(&reply, before, played)
		if !aided && s.Table.Used(record.HelpUndo) && !s.Visiting {
			reply.Said = sentences(reply.Said, "You have gone back past a card that was hidden, so this game counts as aided.")
			if reply.Say == nil || reply.Say.Tone == Aside {
				reply.Say = s.besideRest(Speech{Text: reply.Said, Tone: Aside})
			}
		}
	}
	return reply, nil
}

// onShow is the table whose position the player is looking at.
func (s *Session) onShow() *record.Table { return firstOf(s.shown, s.Table) }

func firstOf[T any](first, second *T) *T {
	if first != nil {
		return first
	}
	return second
}

// fingerprint names a position, so that what was said of one is never shown beside another.
func fingerprint(t *record.Table) string {
	digest := fnv.New64a()
	digest.Write([]byte(t.Setup().Key()))
	for _, move := range t.Moves() {
		digest.Write([]byte(" " + move))
	}
	return strconv.FormatUint(digest.Sum64(), 36)
}
