package survey

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

const (
	maxPlayerName = 40
	usualKeys     = 16 // room for those of our own lines
)

// Result is a line of a survey file, as it is read. Only Series, Deal and State are sure to be there.
type Result struct {
	Series
	Deal    uint32
	State   State
	Claim   string  // the verdict or outcome as the line spells it
	Seconds float64 // negative if not given

	stopped, engine, limits, moves, nodes gjson.Result
}

// Moves returns the line's moves, or nil if it has none.
func (r *Result) Moves() []string {
	var moves []string
	if r.moves.IsArray() {
		for _, move := range r.moves.Array() {
			moves = append(moves, move.String())
		}
	}
	return moves
}

// Length returns how many moves the line has, or -1 if it gives none.
func (r *Result) Length() int64 {
	if !r.moves.IsArray() {
		return -1
	}
	return r.moves.Get("#").Int()
}

// Nodes returns how many positions were searched, or -1 if the line does not say.
func (r *Result) Nodes() int64 {
	if r.nodes.Type != gjson.Number {
		return -1
	}
	return r.nodes.Int()
}

// IsVerdict tells a solver's claim from the outcome of a game.
func (r *Result) IsVerdict() bool { return stateOf(search.Verdict(r.Claim)) != 0 }

// Stopped returns the limit behind an unknown verdict, or "" if the line names none of ours.
func (r *Result) Stopped() search.Limit {
	for _, limit := range []search.Limit{search.TimeLimit, search.NodeLimit, search.MemoryLimit} {
		if r.State == Unknown && r.stopped.Str == string(limit) {
			return limit
		}
	}
	return ""
}

// Engine returns the version that gave the result, or "" if the line does not say.
func (r *Result) Engine() string { return r.engine.String() }

func (r *Result) limitsUsed() limits {
	return limits{r.limits.Get("time").Float(), r.limits.Get("nodes").Int(), r.limits.Get("memory").Int()}
}

// keys holds the values that must be checked. A null is as good as no value.
type keys struct{ game, rules, ranks, player, deal, verdict, outcome, start, played gjson.Result }

// parse reads one line, leaving its series as it is spelled there. It uses gjson,
// since encoding/json takes 3.6 times as long (BenchmarkParse), and parsing is most of a report's time.
func parse(line string) (Result, error) {
	if line[0] != '{' || !valid(line) {
		return Result{}, notAnObject(line)
	}
	var k keys
	r := Result{Seconds: -1}
	names := make([]string, 0, usualKeys)
	limitNames := make([]string, 0, usualKeys)
	gjson.Parse(line).ForEach(func(key, value gjson.Result) bool {
		names = append(names, key.Str)
		switch key.Str {
		case "game":
			k.game = value
		case "rules":
			k.rules = value
		case "ranks":
			k.ranks = value
		case "player":
			k.player = value
		case "deal":
			k.deal = value
		case "verdict":
			k.verdict = value
		case "outcome":
			k.outcome = value
		case "start":
			k.start = value
		case "played":
			k.played = value
		case "seconds":
			if value.Type == gjson.Number {
				r.Seconds = value.Num
			}
		case "stopped":
			r.stopped = value
		case "engine":
			r.engine = value
		case "limits":
			r.limits = value
			value.ForEach(func(limit, _ gjson.Result) bool {
				limitNames = append(limitNames, limit.Str)
				return value.IsObject()
			})
		case "nodes":
			r.nodes = value
		case "moves":
			r.moves = value
		}
		return true
	})
	err := cmp.Or(checkOnce(names), checkOnce(limitNames))
	if err != nil {
		return Result{}, err
	}
	if r.Claim, r.State, err = k.claim(); err != nil {
		return Result{}, err
	}
	if r.Series, err = k.series(); err != nil {
		return Result{}, err
	}
	r.Deal, err = k.dealNumber()
	return r, err
}

// checkOnce refuses a key that comes twice, since one of its values would be lost. It sorts the keys.
func checkOnce(keys []string) error {
	slices.Sort(keys)
	for i := 1; i < len(keys); i++ {
		if keys[i] == keys[i-1] {
			return errors.New(words.SurveyKeyRepeated(keys[i]))
		}
	}
	return nil
}

// valid leaves a long line to encoding/json, which limits nesting. gjson would follow it until the stack was gone.
func valid(line string) bool {
	if len(line) > 10_000 {
		return json.Valid([]byte(line))
	}
	return gjson.Valid(line)
}

func notAnObject(line string) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(line), new(json.RawMessage))); ok && line[0] == '{' {
		return errors.New(words.SurveyBadJSON(syntax, syntax.Offset))
	}
	return errors.New(words.SurveyNotAResult(line))
}

func given(value gjson.Result) bool { return value.Type != gjson.Null }

func wrong(key, want string, value gjson.Result) error {
	if !given(value) {
		return errors.New(words.SurveyKeyMissing(key, want))
	}
	if value.Type == gjson.Number {
		return errors.New(words.SurveyWrongNumber(key, want, value.Raw))
	}
	return errors.New(words.SurveyWrongText(key, want, value.String()))
}

func whole(value gjson.Result, most float64) bool {
	return value.Type == gjson.Number && value.Num >= 1 && value.Num <= most && value.Num == math.Trunc(value.Num)
}

func (k *keys) claim() (string, State, error) {
	if given(k.verdict) == given(k.outcome) {
		return "", 0, errors.New(words.SurveyNeedsClaim)
	}
	if given(k.outcome) {
		if state := stateAfter(game.Outcome(k.outcome.Str)); state != 0 {
			return k.outcome.Str, state, nil
		}
		return "", 0, wrong("outcome", words.WantOutcome, k.outcome)
	}
	if state := stateOf(search.Verdict(k.verdict.Str)); state != 0 {
		return k.verdict.Str, state, nil
	}
	return "", 0, wrong("verdict", words.WantVerdict, k.verdict)
}

func (k *keys) series() (Series, error) {
	s := Series{Game: k.game.Str, Rules: k.rules.Str, Player: k.player.Str}
	if !given(k.player) && given(k.verdict) {
		s.Player = batch.Solver // as solve prints it
	}
	switch {
	case s.Game == "":
		return s, wrong("game", words.WantNameOfGame, k.game)
	case s.Rules == "":
		return s, wrong("rules", words.WantNameOfRules, k.rules)
	case !plainName(s.Player):
		return s, wrong("player", words.WantPlayerName(maxPlayerName), k.player)
	case given(k.ranks) && k.ranks.Raw != "0" && !whole(k.ranks, math.MaxInt32):
		return s, wrong("ranks", words.WantWholeNumber, k.ranks)
	}
	s.Ranks = int(k.ranks.Num)
	return s, nil
}

func plainName(name string) bool {
	return name != "" && utf8.ValidString(name) && utf8.RuneCountInString(name) <= maxPlayerName &&
		!strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) })
}

func (k *keys) dealNumber() (uint32, error) {
	if given(k.start) {
		return 0, errors.New(words.SurveyOfLayout)
	}
	if k.played.IsArray() && len(k.played.Array()) > 0 {
		return 0, errors.New(words.SurveyOfGameInProgress)
	}
	if !whole(k.deal, math.MaxUint32) {
		return 0, wrong("deal", words.WantDealNumber, k.deal)
	}
	return uint32(k.deal.Num), nil
}
