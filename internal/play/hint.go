package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/search"
)

// The steps of a hint at a decision, which leave the player room to find the move.
const (
	hintAlert = iota
	hintClue
	hintAnswer
)

// hint takes the step At. A script gets the answer at once.
func hint(ctx context.Context, s *Session, c Command) (Finding, error) {
	advice, err := analysis.Guide(ctx, s.coach(), s.Table)
	switch {
	case err != nil:
		return Finding{}, err
	case advice.Clue == nil || c.At >= hintAnswer || s.Scripted:
		return Finding{Say: s.answer(advice)}, nil
	case c.At == hintClue:
		show := ShowMove().primary().typed(Hint)
		show.Repeats = Hint
		return Finding{Say: &Speech{Title: "Hint", Text: advice.Clue.Text, Marks: map[Mark][]string{Awaited: advice.Clue.Waits}, Actions: []Action{show}}}, nil
	}
	return Finding{Say: alert("")}, nil
}

func alert(first string) *Speech {
	where := Action{Label: "Where?", Word: Hint, Command: Command{Do: Hint, At: hintClue}, Primary: true, Repeats: Hint}
	return &Speech{Title: "Hint", Text: sentences(first, "There is a decision here. See if you can find it."), Actions: []Action{where, ShowMove()}}
}

// ShowMove skips the steps of a hint.
func ShowMove() Action {
	return Action{Label: "Show the move", Word: "show", Command: Command{Do: Hint, At: hintAnswer}}
}

func (s *Session) answer(advice analysis.Advice) *Speech {
	now := s.Table.Position()
	speech := advise(now, advice.Move, sentences(Sentence(now.Describe(advice.Move)), Reason(advice.Reason)))
	speech.Title, speech.Actions[0].Repeats = "Hint", Hint
	speech.point(advice.Marks)
	if advice.Safe != nil {
		speech.Actions = append(speech.Actions, offer("Play on", PlayOn).typed("on"), offer("The key", Key))
	}
	if !s.coach().Scope(now).Hidden && len(now.Legal()) > 1 {
		speech.Actions = append(speech.Actions, offer("All moves", Choices).typed("all"))
	}
	return speech
}

// advise points at a move, and offers to play it.
func advise(p game.Position, move, text string) *Speech {
	view := p.View(game.Aids{})
	return &Speech{
		Text: text, Marks: map[Mark][]string{Advised: ends(view, offered(view, move))},
		Actions: []Action{{Label: "Play it", Word: move, Command: Command{Do: Play, Move: move, Sure: true}, Primary: true}},
	}
}

// point marks the places that a note speaks of, but for those that have a mark already.
func (s *Speech) point(note game.Note) {
	if s.Marks == nil {
		s.Marks = map[Mark][]string{}
	}
	mark := func(kind Mark, ids []string) {
		for _, id := range ids {
			if !slices.Contains(slices.Concat(slices.Collect(maps.Values(s.Marks))...), id) {
				s.Marks[kind] = append(s.Marks[kind], id)
			}
		}
	}
	mark(InTheWay, note.Waits)
	mark(Awaited, note.Awaited)
}

// choices gives every move its verdict, a line for each reason. A card is marked only if all its moves agree.
func choices(ctx context.Context, s *Session, _ Command) (Finding, error) {
	all, err := analysis.Choices(ctx, s.coach(), s.Table)
	if err != nil {
		return Finding{}, err
	}
	view := s.Table.Position().View(game.Aids{})
	speech := Speech{Title: "All moves", Marks: map[Mark][]string{}}
	order := []search.Verdict{search.Winnable, search.Unwinnable, search.Unknown}
	slices.SortStableFunc(all, func(a, b analysis.Choice) int { return slices.Index(order, a.Verdict) - slices.Index(order, b.Verdict) })
	alike := func(a, b analysis.Choice) bool {
		return a.Verdict == b.Verdict && (a.Verdict == search.Winnable || a.Reason == b.Reason)
	}
	var lines []string
	for i, c := range all {
		var labels []string
		from, agreed := offered(view, c.Move).From, true
		for _, other := range all {
			move := offered(view, other.Move)
			if agreed = agreed && (move.From != from || other.Verdict == c.Verdict); alike(c, other) {
				labels = append(labels, move.Label)
			}
		}
		if kind := verdictMarks[c.Verdict]; kind != "" && agreed && from != "" {
			speech.Marks[kind] = append(speech.Marks[kind], from)
		}
		if slices.IndexFunc(all, func(other analysis.Choice) bool { return alike(c, other) }) < i {
			continue
		}
		line := Sentence(c.Word() + ": " + strings.Join(labels, "; "))
		if c.Verdict != search.Winnable {
			line += " " + Sentence(c.Reason)
		}
		lines = append(lines, line)
	}
	speech.Text = strings.Join(lines, "\n")
	return Finding{Say: &speech}, nil
}

var verdictMarks = map[search.Verdict]Mark{search.Winnable: Advised, search.Unwinnable: Blunder}

func playOn(ctx context.Context, s *Session, _ Command) (Finding, error) {
	moves, err := analysis.ToDecision(ctx, s.coach(), s.Table)
	if err != nil {
		return s.noKey(err)
	}
	return Finding{Moves: moves, Say: alert(fmt.Sprintf("Played %s.", Count(len(moves), "move")))}, nil
}
