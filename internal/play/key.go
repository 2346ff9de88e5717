package play

import (
	"context"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
)

// How much of the key stays on show while the player follows it. A command's Name asks for one.
const (
	keyLine  = "line"
	WholeKey = "whole"
)

// showKey gives the line At, counted from 0, or all of them.
func showKey(ctx context.Context, s *Session, c Command) (Finding, error) {
	key, err := analysis.FindKey(ctx, s.coach(), s.Table)
	if err != nil {
		return s.noKey(err)
	}
	if c.Name != WholeKey {
		c.Name = keyLine
	}
	speech := keySpeech(key, c.Name, c.At)
	if c.Name == keyLine && c.At == 0 {
		speech.Text = sentences(speech.Text, key.Legend())
	}
	return Finding{Say: speech, Key: c.Name}, nil
}

// noKey says why there is none. Where that tells whether the game can be won, it is an answer, and counts as help.
func (s *Session) noKey(err error) (Finding, error) {
	if now := s.Table.Position(); now.Outcome() != game.Playing || s.coach().Scope(now).Hidden {
		return Finding{}, err
	}
	return Finding{Say: &Speech{Text: Sentence(err.Error())}}, nil
}

func keySpeech(key game.Key, extent string, at int) *Speech {
	lines, hide := key.Lines(), offer("Hide", HideKey).typed("hide")
	if extent == WholeKey || len(lines) == 0 {
		var texts []string
		for _, line := range lines {
			texts = append(texts, line.Text)
		}
		if extent == WholeKey {
			texts = append(texts, key.Legend())
		}
		return &Speech{Title: "Key", Text: strings.Join(texts, "\n"), Actions: []Action{hide}}
	}
	at = min(max(at, 0), len(lines)-1)
	speech := &Speech{Title: fmt.Sprintf("Key, %d of %d", at+1, len(lines)), Text: lines[at].Text}
	speech.point(lines[at])
	if at+1 < len(lines) {
		speech.Actions = []Action{{Label: "Next line", Word: Key, Command: Command{Do: Key, At: at + 1}, Primary: true, Repeats: Key}}
	}
	speech.Actions = append(speech.Actions, Action{Label: "Whole key", Word: WholeKey, Command: Command{Do: Key, Name: WholeKey}}, hide)
	return speech
}

func (s *Session) hideKey(Command) (Reply, error) {
	s.Key = ""
	return Reply{Said: "The key is put away."}, nil
}

// keyRest keeps the key on show for as long as play obeys it. It gives nil if there is nothing to show.
func (s *Session) keyRest() *Speech {
	if s.Key == "" {
		return nil
	}
	if key := analysis.RecallKey(s.Table); key != nil && len(key.Words()) > 0 {
		speech := keySpeech(key, s.Key, 0)
		speech.Tone = Aside
		return speech
	} else if before := s.Table.Clone(); key == nil && !s.Aids.Lamp && before.GoTo(before.MoveCount()-1) && analysis.RecallKey(before) != nil {
		return &Speech{Text: "That move is not in the key. There may be another win after it.", Actions: []Action{offer("Undo", Undo).primary()}}
	}
	return nil
}
