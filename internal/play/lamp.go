package play

import (
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/think"
	"github.com/patience/patience/internal/words"
)

// askForLight has a face search for a scene's lamp: first a quick look, and then one long look if that settles nothing.
func (s *Session) askForLight(scene *protocol.Scene) {
	switch lamp := scene.Lamp; {
	case lamp == nil:
	case lamp.Light == finding.Looking:
		scene.Think = &protocol.Command{Do: protocol.Light}
	case lamp.Light == finding.NotKnown && !s.hasLookedLong():
		scene.Think = &protocol.Command{Do: protocol.Light, Name: think.LongLook}
		lamp.Label = words.LampStillLooking
	}
}

func (s *Session) hasLookedLong() bool {
	lit := s.State.Lamp
	return lit != nil && lit.LookedLong && lit.Position == s.onShow().Fingerprint()
}
