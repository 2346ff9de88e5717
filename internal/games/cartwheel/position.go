package cartwheel

import (
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/words"
)

type wheelPosition struct {
	now   cartwheel.Position
	setup *game.Setup // shared by a whole game
	blind bool        // the cards are real, and the order of the pack is not known
}

func asWheel(p game.Position) cartwheel.Position { return p.(*wheelPosition).now }

func (p *wheelPosition) Setup() game.Setup     { return *p.setup }
func (p *wheelPosition) Outcome() game.Outcome { return adapt.Outcome(p.now.Won(), p.now.Lost()) }
func (p *wheelPosition) Legal() []string       { return adapt.Spell(p.now.Moves()) }

func (p *wheelPosition) HeapFromTop() []card.Card {
	heap := slices.Clone(p.now.Heap())
	slices.Reverse(heap)
	return heap
}

func (p *wheelPosition) Cards(hidden bool) map[string]any {
	cards := map[string]any{"rim": p.now.Rim()}
	switch {
	case hidden && !p.setup.Real:
		cards["pack"] = p.now.Pack()
	case hidden && p.now.PackLeft() < cartwheel.PackSize:
		cards["hub"] = p.now.Hub()
		cards["spokes"] = spokeTops(p.now.Wheel)
		cards["heap"] = p.now.Heap()
	case !hidden:
		hub := p.now.Hub()
		cards["hub"] = hub[len(hub)-1]
		cards["spokes"] = spokeTops(p.now.Wheel)
		cards["heap"] = p.now.At(cartwheel.Heap)
		cards["pack_left"] = p.now.PackLeft()
	}
	return cards
}

func (p *wheelPosition) Play(text string) (game.Step, error) {
	move, err := cartwheel.ParseMove(game.Bare(text))
	if err != nil {
		return game.Step{}, err
	}
	after, err := p.now.Play(move)
	if err != nil {
		return game.Step{}, err
	}
	if p.setup.Real || text != game.Bare(text) {
		return p.playReal(move, text)
	}
	return game.Step{Move: move.String(), After: &wheelPosition{now: after, setup: p.setup}, Reveals: after.PackLeft() < p.now.PackLeft()}, nil
}

func (p *wheelPosition) Describe(text string) string { return words.Move(p.Trace(text)) }

func (p *wheelPosition) Trace(text string) finding.Move {
	move, err := cartwheel.ParseMove(game.Bare(text))
	if err != nil || !slices.Contains(p.now.Moves(), move) {
		return finding.Move{Spelling: text}
	}
	return traceMove(&p.now.Wheel, move)
}
