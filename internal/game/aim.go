package game

import (
	"errors"
	"strings"

	"github.com/patience/patience/internal/words"
)

// Aim says who will play the rest of a game. It matters when a stage cannot be won and another may follow.
type Aim string

// The aims.
const (
	Solo    Aim = "solo"    // the person plays on alone, about as well as the method does
	Coached Aim = "coached" // every later move will be the coach's too
)

// ParseAim reads the name of an aim.
func ParseAim(name string) (Aim, error) {
	if aim := Aim(strings.ToLower(name)); aim == Solo || aim == Coached {
		return aim, nil
	}
	return "", errors.New(words.NoSuchAim(name))
}
