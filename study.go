package patience

import (
	"context"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Review says where a game was lost, and why.
type Review[Move any] struct {
	// LosingMove is the first move, counted from 1, that is proved to lose the last tableau or the Cartwheel. It is 0 if none is.
	LosingMove int
	// Certain is false where a search that met its limit leaves open whether an earlier move lost.
	Certain bool
	// Back is how many moves had been played at the last position that is known to be winnable, and
	// Solution wins from there. Back is -1 if no position is.
	Back     int
	Solution []Move
	// Hidden is set if the review rests on cards that the player could not see.
	Hidden bool
	// Paragraphs tell the whole review in plain words, as "patience review" prints it.
	Paragraphs []string
}

// Review finds the move after which no win was left, as "patience review" does. The game need not be over.
func (g Game[Seen, Position, Move]) Review(ctx context.Context) (Review[Move], error) {
	table, err := g.copyOfTable()
	if err != nil {
		return Review[Move]{}, err
	}
	found, err := analysis.ReviewGame(ctx, g.kind.game.NewCoach(), table)
	if err != nil {
		return Review[Move]{}, err
	}
	review := Review[Move]{
		Certain:    found.Certain,
		Back:       -1,
		Solution:   g.kind.moves(found.Solution),
		Hidden:     found.Hidden,
		Paragraphs: words.ReviewParagraphs(found),
	}
	if found.LosingMove != nil {
		review.LosingMove = *found.LosingMove
	}
	if found.Back != nil {
		review.Back = *found.Back
	}
	return review, nil
}

// Choice is a legal move, and whether the game can be won after it. For Gaps that means without a redeal.
type Choice[Move any] struct {
	Move    Move
	Verdict search.Verdict
	Reason  string // a clause in plain words
	Plan    []Move // the rest of a win
}

// Choices gives the verdict on every legal move, as "patience hint --all" does. It uses no hidden
// card, so most of the Cartwheel's verdicts are search.Unknown until its pack is used up.
func (g Game[Seen, Position, Move]) Choices(ctx context.Context) ([]Choice[Move], error) {
	table, err := g.copyOfTable()
	if err != nil {
		return nil, err
	}
	found, err := analysis.Choices(ctx, g.kind.game.NewCoach(), table)
	if err != nil {
		return nil, err
	}
	choices := make([]Choice[Move], len(found))
	for i, c := range found {
		choices[i] = Choice[Move]{Move: g.kind.move(c.Move), Verdict: c.Verdict, Reason: words.Clause(c.Why.Fact), Plan: g.kind.moves(c.Plan)}
	}
	return choices, nil
}
