// Package think holds the commands that need a search: hints, keys, the lamp, reviews and solutions.
// Each works on a copy of the game, so that it can run beside the table, and gives a Result for the table to accept.
package think

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/play/puzzle"
	"github.com/patience/patience/internal/play/timeline"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Search is a command that needs one.
type Search struct {
	Waiting string      // said meanwhile; empty for a search that the player did not ask for
	Help    record.Help // what its result counts as, once it is accepted
	run     func(Request, context.Context) (Result, error)
}

var searches = map[protocol.Verb]Search{
	protocol.Hint:     {words.WaitThinking, record.HelpHint, Request.hint},
	protocol.Choices:  {words.WaitWeighing, record.HelpHint, Request.choices},
	protocol.PlayOn:   {words.WaitThinking, record.HelpHint, Request.playOn},
	protocol.Key:      {words.WaitForKey, record.HelpSolution, Request.key},
	protocol.Lamp:     {words.WaitForWin, record.HelpLamp, Request.explainLamp},
	protocol.Review:   {words.WaitReviewing, record.HelpReview, Request.review},
	protocol.TakeBack: {words.WaitForBack, record.HelpReview, Request.takeBack},
	protocol.Watch:    {words.WaitForWin, record.HelpSolution, Request.watch},
	protocol.Solve:    {words.WaitSolving, record.HelpSolution, Request.solve},
	protocol.Verdict:  {words.WaitSolving, record.HelpSolution, Request.verdict},
	protocol.Follow:   {words.WaitThinking, record.HelpHint, Request.follow},
	protocol.Deal:     {Waiting: words.WaitForDeal, run: Request.findDeal},
	protocol.Light:    {run: Request.lightLamp},
	protocol.Measure:  {run: Request.measure},
	protocol.Settle:   {run: Request.settle},
	protocol.Judge:    {run: Request.judge},
}

// For returns the search that a verb needs, if it needs one.
func For(verb protocol.Verb) (Search, bool) {
	search, found := searches[verb]
	return search, found
}

// Request is a command, with all that its search may know of the table.
type Request struct {
	Command  protocol.Command
	Table    *record.Table      // a copy of the game in hand, in which the search notes what it proves
	Shown    *record.Table      // a copy at the timeline's step while that is open, and otherwise Table itself
	Lamp     *protocol.LampView // what the lamp shows of that position, if it is lit
	Aim      game.Aim           // whom hints serve
	Scripted bool               // the command came from a pipe, which wants its answer at once
}

// Result is what a search found, on its way back to the game in hand.
type Result struct {
	For      protocol.Verb `json:"for"`
	Position string        `json:"position"` // the fingerprint of the game when the search began

	Refusal  string             `json:"refusal,omitempty"`
	Say      *protocol.Speech   `json:"say,omitempty"`
	Timeline *timeline.Timeline `json:"timeline,omitempty"`
	Back     *int               `json:"back,omitempty"`     // go back to so many moves played
	Moves    []string           `json:"moves,omitempty"`    // play them
	KeepsKey bool               `json:"keepsKey,omitempty"` // the key stays on show
	Lamp     *LitLamp           `json:"lamp,omitempty"`

	Impossible bool   `json:"impossible,omitempty"` // the deal that has just been lost could never be won
	Deal       string `json:"deal,omitempty"`       // the record of a new game
	DealKind   string `json:"dealKind,omitempty"`

	PlacedByMethod *int `json:"placedByMethod,omitempty"` // in the deal that has just been lost
}

// Run searches, and gives the command that accepts the result. It fails only when it is cancelled or has no such search.
func (r Request) Run(ctx context.Context) (protocol.Command, error) {
	search, found := For(r.Command.Do)
	if !found {
		return protocol.Command{}, errors.New(words.HelpNoSuchSearch(string(r.Command.Do)))
	}
	position := r.Table.Fingerprint()
	result, err := search.run(r, ctx)
	if ctx.Err() != nil {
		return protocol.Command{}, ctx.Err()
	}
	if err != nil {
		result = Result{Refusal: err.Error()}
	}
	result.For = r.Command.Do
	result.Position = position
	encoded, err := json.Marshal(result)
	return protocol.Command{Do: protocol.Accept, Result: encoded, Text: r.Table.Record().String()}, err
}

// ResultOf reads the result that an Accept command brings.
func ResultOf(accept protocol.Command) (Result, error) {
	var result Result
	if json.Unmarshal(accept.Result, &result) != nil {
		return Result{}, errors.New(words.HelpNoResult)
	}
	return result, nil
}

func (r Request) coach() game.Coach {
	coach := r.Table.Game().NewCoach()
	coach.SetAim(r.Aim)
	return coach
}

func (r Request) findDeal(ctx context.Context) (Result, error) {
	t, err := deal.Find(ctx, r.Command)
	if err != nil {
		return Result{}, err
	}
	return Result{Deal: t.Record().String(), DealKind: r.Command.Name}, nil
}

// settle finds out whether a deal that has just been lost could ever be won. That is no help, as it tells of no move.
func (r Request) settle(ctx context.Context) (Result, error) {
	analysis.Settle(ctx, r.coach(), r.Table)
	return Result{Impossible: r.Table.Metadata().ProvedVerdict() == search.Unwinnable}, nil
}

func (r Request) judge(ctx context.Context) (Result, error) {
	puzzle.Prove(ctx, r.Table)
	return Result{}, nil
}
