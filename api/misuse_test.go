package api

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/cartwheel"
	wheelcoach "github.com/patience/patience/cartwheel/coach"
	wheelmethod "github.com/patience/patience/cartwheel/method"
	wheelsolver "github.com/patience/patience/cartwheel/solver"
	"github.com/patience/patience/gaps"
	gapscoach "github.com/patience/patience/gaps/coach"
	gapsmethod "github.com/patience/patience/gaps/method"
	gapssolver "github.com/patience/patience/gaps/solver"
	"github.com/patience/patience/search"
)

var functions = []any{
	card.New, card.Pack, card.Parse, card.Shuffle,
	gaps.Deal, gaps.Follow, gaps.Lead, gaps.New, gaps.ParseMove, gaps.ParseRules,
	gapssolver.PruningRules, gapssolver.WhyLost, wheelsolver.PruningRules, wheelsolver.WhyLost,
	gapssolver.LossFinding, wheelsolver.LossFinding,
	gapscoach.Book, gapscoach.Chance, gapscoach.ChanceSolo, gapscoach.Method, gapscoach.MethodFinding, gapscoach.Ease, gapscoach.Random,
	cartwheel.Build, cartwheel.Deal, cartwheel.New, cartwheel.NewWheel, cartwheel.ParseMove, cartwheel.ParseRules,
	gapsmethod.Choose, gapsmethod.Count, gapsmethod.Moves, wheelmethod.Choose, wheelmethod.Count, wheelmethod.Reserved,
	wheelcoach.Book, wheelcoach.Method, wheelcoach.MethodFinding, wheelcoach.Ease, wheelcoach.Random,
}

// awkward is every value that is tried, as a receiver and as an argument of its type.
func awkward() []any {
	cancelled, cancel := context.WithCancel(context.Background())
	cancel()
	small, _ := gaps.Deal(1, gaps.Book(), 5)
	other, _ := gaps.Deal(2, gaps.Rules{Redeals: 1, FixedSuits: true}, 4)
	wheel := cartwheel.Deal(1, cartwheel.Rules{Refill: 200})
	return []any{
		context.Background(), cancelled, (*rand.Rand)(nil), rand.New(rand.NewPCG(1, 2)),
		0, -1, 4, 14, math.MaxInt, uint32(0), uint32(math.MaxUint32), "", "@", "+", "\xff", "2H@", []byte(nil), []string(nil), []string{""},
		search.Limits{Nodes: 2000}, search.Limits{Nodes: 2000, Time: -1, Memory: -1}, search.Limits{Nodes: -1, Memory: 1},

		card.None, card.Card(1), card.Card(8), card.Card(255), new(card.Card),
		card.Rank(0), card.Rank(255), card.Clubs, card.Suit(255),
		[]card.Card(nil), make([]card.Card, cartwheel.RimSize), make([]card.Card, cartwheel.PackSize),
		[][]card.Card(nil), make([][]card.Card, gaps.Rows), [][]card.Card{{255, 0, 1, 8}, {8, 8, 8, 8}, {0, 0, 0, 0}, {9, 9, 9, 9}},

		gaps.Rules{}, gaps.Rules{Redeals: -1}, gaps.Rules{Redeals: 256},
		gaps.Place{}, gaps.Place{Row: -1, Column: -1}, gaps.Place{Row: 4, Column: 13},
		gaps.Move(0), gaps.Move(255), gaps.Redeal, new(gaps.Move), []gaps.Move(nil), []gaps.Move{0, 255}, []gaps.Move{gaps.Redeal},
		gaps.Position{}, small, gaps.Tableau{}, small.Tableau, new(gaps.MoveError),
		[]gaps.Tableau(nil), []gaps.Tableau{{}}, []gaps.Tableau{{}, small.Tableau}, []gaps.Tableau{other.Tableau, small.Tableau, other.Tableau, small.Tableau},
		new(gapssolver.Solver), new(gapscoach.Coach), &gapscoach.Coach{Aim: gapscoach.Solo},
		gapsmethod.Printed(), gapsmethod.Counts{}, gapsmethod.Term(-1), gapsmethod.Term(gapsmethod.Terms),

		cartwheel.Rules{}, cartwheel.Rules{Refill: 200}, cartwheel.Source(0), cartwheel.Source(255), cartwheel.Spoke, cartwheel.Target(255),
		cartwheel.Move(0), cartwheel.Move(255), cartwheel.Turn, new(cartwheel.Move), []cartwheel.Move(nil), []cartwheel.Move{0, 255},
		cartwheel.Position{}, wheel, cartwheel.Position{Wheel: wheel.Wheel}, cartwheel.Wheel{}, wheel.Wheel, new(cartwheel.MoveError),
		cartwheel.Seen{}, cartwheel.Seen{Rim: wheel.Rim(), Hub: []card.Card{255}, Spokes: []card.Card{255}}, cartwheel.Seen{Rim: wheel.Rim(), Heap: []card.Card{255}},
		new(wheelsolver.Solver), new(wheelcoach.Coach),
		wheelmethod.Printed(), wheelmethod.Counts{}, wheelmethod.Term(-1), wheelmethod.Term(wheelmethod.Terms), &wheelmethod.ShortMemory{Room: -1},
	}
}

func TestNoCallPanics(t *testing.T) {
	values := awkward()
	for _, function := range functions {
		f := reflect.ValueOf(function)
		callWithAll(t, runtime.FuncForPC(f.Pointer()).Name(), f, values, nil)
	}
	for _, value := range values {
		if _, foreign := value.(context.Context); foreign || reflect.TypeOf(value) == reflect.TypeFor[*rand.Rand]() {
			continue
		}
		for method, f := range reflect.ValueOf(value).Methods() {
			callWithAll(t, fmt.Sprintf("%T.%s", value, method.Name), f, values, nil)
		}
	}
}

// callWithAll completes the arguments in every way that the values allow.
func callWithAll(t *testing.T, name string, f reflect.Value, values []any, arguments []reflect.Value) {
	if len(arguments) == f.Type().NumIn() {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%s%v panics: %v", name, arguments, cause)
			}
		}()
		f.Call(arguments)
		return
	}
	wanted, tried := f.Type().In(len(arguments)), false
	for _, value := range values {
		if v := reflect.ValueOf(value); v.Type().AssignableTo(wanted) {
			tried = true
			callWithAll(t, name, f, values, append(arguments, v))
		}
	}
	if !tried {
		t.Errorf("%s takes a %v: add some to awkward", name, wanted)
	}
}

func TestAMoveFromBadPartsIsNotAnotherMove(t *testing.T) {
	for i, m := range []gaps.Move{
		gaps.Lead(card.Clubs, gaps.Rows), gaps.Lead(card.Clubs, -1), gaps.Lead(card.Diamonds+1, 0),
		gaps.Follow(card.New(card.Two, card.Clubs)), gaps.Follow(1),
	} {
		if m != 0 {
			t.Errorf("Gaps move %d is %v", i, m)
		}
	}
	for i, m := range []cartwheel.Move{cartwheel.Build(0, cartwheel.Spoke), cartwheel.Build(129, cartwheel.Hub), cartwheel.Build(2, 2)} {
		if m != 0 {
			t.Errorf("Cartwheel move %d is %v", i, m)
		}
	}
}

func TestWhatIsNotAGameIsNotWon(t *testing.T) {
	if (gaps.Position{}).Won() || (cartwheel.Position{}).Won() {
		t.Error("a zero position is won")
	}
	if got := new(gapssolver.Solver).Solve(t.Context(), gaps.Position{}, search.Limits{}).Verdict; got != search.Unknown {
		t.Errorf("the zero Gaps position is %s", got)
	}
	for _, packless := range []cartwheel.Position{{}, {Wheel: cartwheel.Deal(1, cartwheel.Rules{}).Wheel}} {
		if got := new(wheelsolver.Solver).Solve(t.Context(), packless, search.Limits{}).Verdict; got != search.Unknown {
			t.Errorf("a wheel without its pack is %s", got)
		}
	}
}
