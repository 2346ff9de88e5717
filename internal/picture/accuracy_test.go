package picture_test

import (
	"image"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/picture/view"
)

// firstSeed is far from the trainer's, so these designs were not trained on, though they come from the same generator.
const firstSeed = 2_000_000_000

// madeUp draws some moment of a game, with a new pack on a new table.
type madeUp func(dice drawn.Dice, table drawn.Table, rows [][]card.Card) image.Image

func screenshot(dice drawn.Dice, table drawn.Table, rows [][]card.Card) image.Image {
	screen := table.Draw(dice, rows)
	if dice.Chance(0.5) {
		return drawn.Compressed(screen, 55+dice.IntN(40))
	}
	return screen
}

func photograph(dice drawn.Dice, table drawn.Table, rows [][]card.Card) image.Image {
	table.CardWidth = dice.Between(95, 130)
	table.Space = view.Point{X: dice.Between(0.15, 0.3), Y: dice.Between(0.15, 0.35)}
	table.Margin = view.Point{X: 1, Y: 1}
	table.Untidy = 0.05
	table.Clutter = false
	table.Cloth.Gaps = drawn.BareGap
	return drawn.Photograph(dice, table.Draw(dice, rows))
}

func someMoment(dice drawn.Dice) [][]card.Card {
	rules := gaps.Book()
	if dice.Chance(0.25) {
		rules, _ = gaps.ParseRules("blue-moon")
	}
	position, _ := gaps.Deal(firstSeed+dice.Uint32N(1e9), rules, 13)
	for range dice.IntN(150) {
		if moves := position.Moves(); len(moves) > 0 {
			position, _ = position.Play(moves[dice.IntN(len(moves))])
		}
	}
	return position.Cards()
}

// A tally counts what happened to a run of pictures.
type tally struct{ pictures, refused, right, nearlyRight, doubtful, unmarked int }

func (count *tally) read(t testing.TB, draw madeUp, fonts []drawn.Font) {
	seed := uint64(firstSeed + count.pictures)
	count.pictures++
	dice := drawn.NewDice(seed)
	want := someMoment(dice)
	got, err := picture.Read(draw(dice, drawn.NewTable(dice, fonts), want))
	if err != nil {
		count.refused++
		t.Logf("seed %d: %.40s", seed, err)
		return
	}
	wrong := 0
	for row, cards := range got.Rows {
		for column, c := range cards {
			if len(cards) == len(want[row]) && c == want[row][column] {
				continue
			}
			wrong++
			if !slices.Contains(got.Doubtful, gaps.Place{Row: row, Column: column}) {
				count.unmarked++
				t.Errorf("seed %d: %v at row %d, column %d is wrong, and is not marked", seed, c, row, column)
			}
		}
	}
	if wrong > 0 {
		t.Logf("seed %d: %d wrong, %d doubtful", seed, wrong, len(got.Doubtful))
	}
	count.doubtful += len(got.Doubtful)
	if wrong == 0 {
		count.right++
	}
	if wrong <= 2 {
		count.nearlyRight++
	}
}

var kinds = map[string]madeUp{"screenshots": screenshot, "photographs": photograph}

// Made-up packs are harder than real ones, so some cards are misread. Each of those must be marked.
func TestNoWrongCardIsUnmarked(t *testing.T) {
	fonts := drawn.GoFonts()
	for name, draw := range kinds {
		var count tally
		for range 3 {
			count.read(t, draw, fonts)
		}
		if count.refused > 0 || count.right == 0 {
			t.Errorf("%s: %+v", name, count)
		}
	}
}

// BenchmarkAccuracy is run for a number of pictures, as with -benchtime 200x. Its time is mostly that of drawing.
func BenchmarkAccuracy(b *testing.B) {
	fonts := drawn.GoFonts()
	for name, draw := range kinds {
		b.Run(name, func(b *testing.B) {
			var count tally
			for b.Loop() {
				count.read(b, draw, fonts)
			}
			b.ReportMetric(float64(count.right), "right")
			b.ReportMetric(float64(count.nearlyRight), "at-most-two-wrong")
			b.ReportMetric(float64(count.refused), "refused")
			b.ReportMetric(float64(count.unmarked), "unmarked")
			b.ReportMetric(float64(count.doubtful)/float64(count.pictures-count.refused), "doubtful/read")
		})
	}
}
