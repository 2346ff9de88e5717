package gaps

import (
	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/gaps/method"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

// The lesson's deal comes to a redeal, and is nearly always won even by random moves. The easy deal is one of the best
// that a search of 900,000 found for a player who looks one move ahead; ../lesson_test.go has that player.
// It can also be won without a redeal, so a newcomer's first hint sees a win, and the key is there to try.
const (
	lessonDeal  = 1_000_003_523
	lessonRanks = 5
	easyDeal    = 1_000_842_128
)

// Lesson is a whole game with only the lowest ranks.
func (Game) Lesson() game.Lesson {
	return game.Lesson{
		Setup:    game.Setup{Game: Name, Rules: "book", Deal: lessonDeal, Ranks: lessonRanks},
		Steps:    lessonSteps,
		EasyDeal: game.Setup{Game: Name, Rules: "addiction", Deal: easyDeal, Ranks: gaps.MaxRanks},
	}
}

// lessonSteps advises the method's move.
func lessonSteps(p game.Position) (steps []game.LessonStep) {
	choice, _ := method.Choose(asGaps(p).Tableau)
	move, view := choice.Move, p.View(game.Aids{})
	add := func(topic string, says words.LessonText, places ...string) {
		steps = append(steps, game.LessonStep{Topic: topic, Title: says.Title, Text: says.Text, Move: move.String(), Places: places})
	}
	if move == gaps.Redeal {
		add("", words.LessonRedeal)
		return steps
	}
	moved := move.Card()
	if moved.Rank() == card.Two {
		add("twos", words.LessonTwos)
	} else {
		add("gaps", words.LessonGap(moved), view.Place(view.Offered(move.String()).From).Lower)
	}
	if runs := view.Where(func(p game.Place) bool { return p.Settled }); runs != nil {
		add("runs", words.LessonRuns(lessonRanks), runs...)
	}
	if dead := gapsBehindHighest(view); dead != nil {
		add("dead gaps", words.LessonDeadGaps(lessonRanks), dead...)
	}
	if opens := view.Offered(move.String()).Opens; opens != "" {
		add("looking ahead", words.LessonLookAhead(moved, opens))
	}
	if len(method.Moves(asGaps(p).Tableau)) > 1 {
		add("decisions", words.LessonDecisions)
	}
	add("undo", words.LessonUndo)
	if asGaps(p).RedealsLeft() == 0 {
		add("key", words.LessonKey)
	}
	add("", words.LessonCardsLeft(view.Counters[0].Of-view.Counters[0].Value))
	return steps
}

func gapsBehindHighest(view game.View) (ids []string) {
	for i, p := range view.Places {
		if p.Dead && !p.Settled && view.Places[i-1].Card.Rank() == lessonRanks {
			ids = append(ids, p.ID)
		}
	}
	return ids
}
