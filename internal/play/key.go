package play

import (
	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/words"
)

// followedKey returns the key that is on show and has been obeyed so far, or nil.
func (s *Session) followedKey() game.Key {
	if !s.State.FollowingKey {
		return nil
	}
	return analysis.RecallKey(s.Table)
}

// keyPrompt is nil unless the player is following a key, or has left one.
func (s *Session) keyPrompt() *protocol.Speech {
	if key := s.followedKey(); key != nil {
		return think.KeyPrompt(s.Table, key)
	}
	if !s.State.FollowingKey {
		return nil
	}
	return think.KeyLeftPrompt(s.Table)
}

// keyWarning returns the question to ask before a move, if that would break the key on show.
func (s *Session) keyWarning(move string) *protocol.Speech {
	key := s.followedKey()
	if key == nil {
		return nil
	}
	return think.KeyWarning(s.Table, key, move)
}

// flagMovesAgainstKey tells a face which moves will be asked about, so that it does not set their cards in motion.
func (s *Session) flagMovesAgainstKey(moves []game.Move) {
	key := s.followedKey()
	for i, move := range moves {
		if key != nil && move.Confirm == "" && key.After(move.Move) == nil {
			moves[i].Confirm = words.HeadingBreakKey
		}
	}
}

func (s *Session) hideKey(protocol.Command) (protocol.Reply, error) {
	s.State.FollowingKey = false
	return protocol.Reply{Said: words.HelpKeyPutAway}, nil
}
