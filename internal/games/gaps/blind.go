package gaps

import (
	"context"
	"hash/fnv"
	"math/rand/v2"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/coach"
	"github.com/patience/patience/internal/finding"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/internal/adapt"
)

// Nothing in this file is handed a Position, so no hint or player can know a coming redeal.

type sight struct{ gaps.Tableau }

func (s *sight) Fingerprint() uint64 {
	cells := append(make([]byte, 0, 64), byte(s.RedealsLeft()))
	for _, row := range s.Cards() {
		for _, c := range row {
			cells = append(cells, byte(c))
		}
	}
	digest := fnv.New64a()
	digest.Write(cells)
	return digest.Sum64()
}

type adviser struct {
	coach adapt.Lazy[coach.Coach]
	aim   coach.Aim
}

func (a *adviser) Hint(ctx context.Context, sights []game.Sight, plan []string) (game.Hint, error) {
	seen := make([]gaps.Tableau, len(sights))
	for i, s := range sights {
		seen[i] = s.(*sight).Tableau
	}
	a.coach.Get().Aim = a.aim
	a.coach.Get().Brief = true // A table finds the fuller reason from the key that it remembers.
	hint, err := a.coach.Get().Hint(ctx, seen, adapt.ParsePlan(plan, gaps.ParseMove))
	if err != nil {
		return game.Hint{}, err
	}
	spelled := game.Hint{Move: hint.Move.String(), Why: hint.Finding(), Plan: adapt.Spell(hint.Plan), Sure: hint.Sure}
	if hint.Chance > 0 {
		spelled.Chances = &finding.Chances{Solo: hint.ChanceSolo, Coached: hint.Chance}
	}
	if hint.OtherAim != 0 {
		spelled.OtherAim = hint.OtherAim.String()
	}
	return spelled, nil
}

func (a *adviser) SetAim(aim game.Aim) { a.aim = coachAim(aim) }

func coachAim(aim game.Aim) coach.Aim {
	if aim == game.Solo {
		return coach.Solo
	}
	return coach.Coached
}

func (a *adviser) Method(s game.Sight, other string) (string, finding.Finding) {
	rival, _ := gaps.ParseMove(other) // the zero Move stands for none
	move, why := coach.MethodFinding(s.(*sight).Tableau, rival)
	return move.String(), why
}

// chooser plays one game as the player of that name.
func (a *adviser) chooser(ctx context.Context, player string) adapt.Chooser[gaps.Tableau, gaps.Move] {
	var seen []gaps.Tableau
	var plan []gaps.Move
	a.coach.Get().Brief = true
	return func(now gaps.Tableau, dice *rand.Rand) (gaps.Move, bool, error) {
		seen = append(seen, now)
		switch player {
		case adapt.BookPlayer:
			move, chosen := coach.Book(seen)
			return move, chosen, nil
		case adapt.RandomPlayer:
			move, chosen := coach.Random(seen, dice)
			return move, chosen, nil
		}
		hint, err := a.coach.Get().Hint(ctx, seen, plan)
		plan = hint.Plan
		return hint.Move, true, err
	}
}
