package game

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/words"
)

// Teacher is a Game that has a method for a person to learn.
type Teacher interface {
	MethodPage() words.Page
}

// RedealTeacher is a Teacher whose page has a worked example of a redeal.
type RedealTeacher interface {
	// RedealExample returns the example's game, with its moves up to the moment that is too early for a redeal, and those that follow.
	RedealExample() (setup Setup, before, after []string)
}

// Reserver is a Position whose method has some cards kept in mind.
type Reserver interface {
	// Reserved returns those cards.
	Reserved() []card.Card
}
