package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/record"
)

// ReviewGame finds, stage by stage, the move after which no win was left. It
// takes any game, finished or not, and fails only when ctx is cancelled.
func ReviewGame(ctx context.Context, coach game.Coach, t *record.Table) (Review, error) {
	start := t.Puzzle().After
	review := Review{Flaw: coach.Flaw(t.Positions()[start:])}
	stages := slices.DeleteFunc(splitStages(coach, t), func(s *stage) bool { return s.to < start })
	review.lead = len(stages) - 1
	for i, s := range stages {
		s.recall().findLosingMove(ctx)
		if err := ctx.Err(); err != nil {
			return Review{}, err
		}
		report := s.report(ctx, len(stages) > 1)
		review.Stages = append(review.Stages, report)
		earlier := review.Finding
		if review.Finding = report.Finding; review.Back == nil {
			review.Back, review.Solution = earlier.Back, earlier.Solution
		} else {
			review.lead = i
		}
		review.Proved = cmp.Or(s.provedOfDeal(), review.Proved)
	}
	if last := &review.Stages[len(stages)-1]; review.Flaw != nil {
		last.Text = sentences(last.Text, review.Flaw.Text)
	}
	scope := stages[0].scope(start)
	review.Summary, review.Hidden = sentences(headline(stages, review.lead), review.Stages[review.lead].Text, scope.Caveat), scope.Hidden
	return review, nil
}

// Paragraphs gives the summary, and then the stages that it leaves out.
func (r Review) Paragraphs() []string {
	paragraphs := []string{r.Summary}
	for i, stage := range r.Stages {
		if i != r.lead {
			paragraphs = append(paragraphs, stage.Text)
		}
	}
	return paragraphs
}

// headline speaks for the whole game, where the text of its last stage with a win would not.
func headline(stages []*stage, lead int) string {
	s := stages[lead]
	noun := s.scope(s.from).Noun
	switch {
	case len(stages) == 1 || s.won >= s.from && !s.redealt():
		return ""
	case s.won >= s.from:
		return fmt.Sprintf("The last known win of this game was in %s.", s.name())
	case slices.ContainsFunc(stages, func(s *stage) bool { return s.lost > s.from }):
		return fmt.Sprintf("No win is known in any %s of this game so far.", noun)
	}
	return fmt.Sprintf("No %s of this game so far could be won as it was dealt.", noun)
}

func (s *stage) report(ctx context.Context, numbered bool) Stage {
	scope := s.scope(s.from)
	name := "the " + scope.Noun
	if numbered {
		name = s.name()
	}
	why := s.blame(ctx)
	report := Stage{Title: capital(name), From: s.from, To: s.to, Finding: s.finding(), Text: s.narrate(name, why.Text)}
	if why.Text != "" {
		report.Why = &why
	}
	switch {
	case s.redealt():
		report.Chance = new(s.coach.Chance(s.positions[s.to]))
		report.Text = sentences(report.Text, fmt.Sprintf("At the redeal, the chance of a win was %s.", roughly(*report.Chance)))
	case !scope.Final && s.lost <= s.to:
		report.Text = sentences(report.Text, redealRemains)
	}
	return report
}

// blame says why the losing move lost, if that move is known.
func (s *stage) blame(ctx context.Context) game.Note {
	if s.won < s.from || s.won >= s.to || !s.certain() {
		return game.Note{}
	}
	s.avoidReversing()
	return s.coach.Blame(ctx, s.positions[s.won], s.moves[s.won], s.solution)
}

// avoidReversing begins the solution, if it can, with a move that does more than take back an earlier one.
func (s *stage) avoidReversing() {
	p, earlier := s.positions[s.won], s.index(s.positions[s.from:s.won])
	reverses := func(move string) bool {
		step, err := p.Play(move)
		if err != nil {
			return false
		}
		_, seen := earlier[s.fingerprint(step.After)]
		return seen
	}
	if !reverses(s.solution[0]) {
		return
	}
	for _, move := range p.Legal() {
		if win, carried := s.carry(p, move, s.solution); carried && !reverses(move) {
			s.solution = slices.Concat([]string{move}, win)
			return
		}
	}
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (s *stage) finding() Finding {
	finding := Finding{Certain: s.certain()}
	// A redeal made while a win was still there is the move that gave it up.
	if s.from < s.lost && s.lost <= s.to || s.won == s.to && s.redealt() {
		finding.LosingMove = new(s.lost)
	}
	if s.won >= s.from {
		finding.Back, finding.Solution = new(s.lastWin()), s.winFrom(s.lastWin())
	}
	// A move from further back would not be one to play instead of the losing move.
	if finding.LosingMove != nil && finding.Certain {
		finding.Better = new(s.solution[0])
	}
	return finding
}

func (s *stage) narrate(name, why string) string {
	switch subject := capital(name); {
	case s.positions[s.to].Outcome() == game.Won:
		return subject + " was won."
	case s.won == s.to && s.redealt():
		return fmt.Sprintf("%s could still be won when move %d redealt it. This would have kept the win: %s.", subject, s.table.MoveNumber(s.lost), s.better())
	case s.won >= s.to:
		return subject + " can still be won: no move so far has lost it."
	case s.lost == s.from:
		return subject + " could never be won, whatever was played."
	case s.certain():
		return sentences(fmt.Sprintf("%s was lost at move %d: %s.", subject, s.table.MoveNumber(s.lost), s.played()), why, "This would have kept the win: "+s.better()+".")
	}
	return sentences(s.narrateDoubt(name), s.narrateLastWin())
}

func (s *stage) narrateDoubt(name string) string {
	if s.lost > s.to {
		return fmt.Sprintf("No move is proved to have lost %s.", name)
	}
	return fmt.Sprintf("%s was lost by move %d at the latest, but the search could not settle exactly when.", capital(name), s.table.MoveNumber(s.lost))
}

func (s *stage) narrateLastWin() string {
	if s.won < s.from {
		return "Whether it could ever be won is not known."
	}
	return fmt.Sprintf("It could still be won before move %d, which was %s. This would have kept the win: %s.", s.table.MoveNumber(s.won+1), s.played(), s.better())
}

// played and better describe the move made at the last position known to be winnable, and one that wins there.
func (s *stage) played() string { return s.positions[s.won].Describe(s.moves[s.won]) }
func (s *stage) better() string { return s.positions[s.won].Describe(s.solution[0]) }

// roughly words an estimate, which is never a certainty.
func roughly(chance float64) string {
	switch {
	case chance < 0.01:
		return "under 1%"
	case chance > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("about %.0f%%", 100*chance)
}
