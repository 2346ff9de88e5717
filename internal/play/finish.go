package play

import (
	"errors"
	"slices"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
)

// finish plays the game out, if every order of play wins. That is not help.
func (s *Session) finish(Command) (Reply, error) {
	moves := s.finishingMoves()
	switch {
	case s.Table.Position().Outcome() != game.Playing:
		return Reply{}, errors.New("the game is over")
	case moves == nil:
		return Reply{}, errors.New("the game cannot be finished for you until every order of play wins")
	}
	reply, err := s.playAll(moves)
	reply.Said = "Finished, in " + Count(len(moves), "more move") + "."
	return reply, err
}

// finishingMoves is nil while there is anything to decide. In a puzzle, even a ruin that is plain to see is a decision.
func (s *Session) finishingMoves() []string {
	moves := analysis.Finish(s.Table)
	if !s.inPuzzle() {
		return moves
	}
	coach, now := s.coach(), s.Table.Position()
	for _, move := range moves {
		sight := coach.See(now)
		step, err := now.Play(move)
		if err != nil || slices.ContainsFunc(now.Legal(), func(other string) bool { return coach.Ruin(sight, other).Text != "" }) {
			return nil
		}
		now = step.After
	}
	return moves
}

// playAll makes moves that show no hidden card, and answers as for the last.
func (s *Session) playAll(moves []string) (reply Reply, err error) {
	for i := 0; i < len(moves) && err == nil; i++ {
		reply, err = s.play(Command{Move: moves[i], Sure: true})
	}
	if len(moves) > 1 {
		reply.Move, reply.Said = nil, ""
	}
	return reply, err
}

// standingHelp is the offer to finish, or else the key that the player is following, or nil.
func (s *Session) standingHelp() *Speech {
	if len(s.finishingMoves()) > 1 {
		return &Speech{Title: "Nothing is left to decide", Text: "The rest plays itself.", Actions: []Action{offer("Finish", Finish).primary()}}
	}
	return s.keyRest()
}
