package words

import (
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/finding"
)

func TestEveryKindOfLayoutFaultHasWords(t *testing.T) {
	cards := [][]card.Card{{card.New(2, card.Clubs)}, {card.None}}
	for kind := range finding.LayoutMoreFaults + 1 {
		if layoutFault(finding.LayoutFault{Kind: kind, Cards: cards}) == "" {
			t.Errorf("kind %d has no words", kind)
		}
	}
}
