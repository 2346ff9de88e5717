package play

import (
	"context"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
)

// WholeKey is the Name of a Key command that asks for every line at once.
const WholeKey = "whole"

// showKey gives the line At, counted from 0, or all of them.
func showKey(ctx context.Context, s *Session, c Command) (Finding, error) {
	key, err := analysis.FindKey(ctx, s.coach(), s.Table)
	if err != nil {
		return s.noKey(err)
	}
	lines := key.Lines()
	if c.Name == WholeKey || len(lines) == 0 {
		whole := &Speech{Title: "Key", Text: strings.Join(append(texts(lines), key.Legend()), "\n"), Actions: keyActions()[1:]}
		return Finding{Say: whole, Key: true}, nil
	}
	at := min(max(c.At, 0), len(lines)-1)
	speech := &Speech{Title: fmt.Sprintf("Key, %d of %d", at+1, len(lines)), Text: lines[at].Text, Actions: keyActions()}
	if speech.point(lines[at]); at == 0 {
		speech.Text = sentences(speech.Text, key.Legend())
	}
	if at+1 < len(lines) {
		next := Action{Label: "Next line", Word: Key, Command: Command{Do: Key, At: at + 1}, Primary: true, Repeats: Key}
		speech.Actions = append([]Action{next}, speech.Actions...)
	}
	return Finding{Say: speech, Key: true}, nil
}

func keyActions() []Action {
	return []Action{{Label: "Whole key", Word: WholeKey, Command: Command{Do: Key, Name: WholeKey}}, offer("Put it away", HideKey).typed("away")}
}

func texts(notes []game.Note) (all []string) {
	for _, note := range notes {
		all = append(all, note.Text)
	}
	return all
}

// noKey says why there is none. Where that tells whether the game can be won, it is an answer, and counts as help.
func (s *Session) noKey(err error) (Finding, error) {
	if now := s.Table.Position(); now.Outcome() != game.Playing || s.coach().Scope(now).Hidden {
		return Finding{}, err
	}
	return Finding{Say: &Speech{Text: Sentence(err.Error())}}, nil
}

func (s *Session) hideKey(Command) (Reply, error) {
	s.Key = false
	return Reply{Said: "The key is put away."}, nil
}

// keyRest gives the lines of the key that bear on each position, for as long as play obeys it. Otherwise it gives nil.
func (s *Session) keyRest() *Speech {
	if !s.Key {
		return nil
	}
	key := analysis.RecallKey(s.Table)
	if key == nil {
		if before := s.Table.Clone(); s.Aids.Lamp || !before.GoTo(before.MoveCount()-1) || analysis.RecallKey(before) == nil {
			return nil
		}
		return &Speech{Text: "That move is not in the key. There may be another win after it.", Actions: []Action{offer("Undo", Undo).primary()}}
	}
	due := key.Due()
	if len(due) == 0 {
		return &Speech{Title: "Key", Text: "Any move will do here.", Tone: Aside, Actions: keyActions()}
	}
	speech := &Speech{Title: "Key", Text: sentences(texts(due)...), Actions: keyActions()}
	for _, line := range due {
		speech.point(line)
	}
	return speech
}
