package cartwheel

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	"github.com/patience/patience/cartwheel/coach"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// Nothing in this file is handed a Position, so no hint or player can read the pack.

type sight struct{ cartwheel.Wheel }

func (s *sight) Fingerprint() uint64 {
	cards := append(make([]byte, 0, 128), byte(s.PackLeft()), byte(len(s.Heap())),
		byte(s.Spoke(card.Clubs)), byte(s.Spoke(card.Hearts)), byte(s.Spoke(card.Diamonds)))
	for _, c := range slices.Concat(s.Rim(), s.Heap(), s.Hub()) {
		cards = append(cards, byte(c))
	}
	digest := fnv.New64a()
	digest.Write(cards)
	return digest.Sum64()
}

type adviser struct{ coach adapt.Lazy[coach.Coach] }

func (a *adviser) Hint(ctx context.Context, sights []game.Sight, plan []string) (game.Hint, error) {
	now := sights[len(sights)-1].(*sight).Wheel
	a.coach.Get().Brief = true // A table adds the method's reason itself, as it does for Gaps.
	hint, err := a.coach.Get().Hint(ctx, now, adapt.ParsePlan(plan, cartwheel.ParseMove))
	if err != nil {
		return game.Hint{}, err
	}
	return game.Hint{Move: hint.Move.String(), Why: hint.Finding(), Plan: adapt.Spell(hint.Plan), Sure: hint.Sure}, nil
}

// SetAim changes nothing, as the Cartwheel has no redeal to aim for.
func (a *adviser) SetAim(game.Aim) {}

func (a *adviser) Method(s game.Sight, other string) (string, finding.Finding) {
	rival, _ := cartwheel.ParseMove(other) // the zero Move stands for none
	move, why := coach.MethodFinding(s.(*sight).Wheel, rival)
	return move.String(), why
}

// chooser plays one game as the player of that name.
func (a *adviser) chooser(ctx context.Context, player string) adapt.Chooser[cartwheel.Wheel, cartwheel.Move] {
	var plan []cartwheel.Move
	return func(now cartwheel.Wheel, dice *rand.Rand) (cartwheel.Move, bool, error) {
		switch player {
		case adapt.BookPlayer:
			move, chosen := coach.Book(now)
			return move, chosen, nil
		case adapt.RandomPlayer:
			move, chosen := coach.Random(now, dice)
			return move, chosen, nil
		}
		hint, err := a.coach.Get().Hint(ctx, now, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
}
