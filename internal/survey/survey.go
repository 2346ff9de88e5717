package survey

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"math"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey/batch"
	"github.com/patience/patience/internal/words"
	"github.com/patience/patience/search"
)

// Plan says what to survey, and where the results go.
type Plan struct {
	Game    game.Game
	Setup   game.Setup         // the rules and ranks
	Player  string             // batch.Solver, a name that Game.NewPlayer knows, or the outside player's
	Outside func() game.Player // if set, makes an outside player for each thread
	Deals   batch.Deals
	Shard   Shard
	Limits  search.Limits
	Threads int
	Path    string
	NoMoves bool
	Echo    io.Writer // if set, gets each new line too, in deal order
}

// Survey is a plan with its file open, and what that file already holds.
type Survey struct {
	Series Series
	// Torn is the number of a last line that was cut short and has been removed, or 0.
	Torn int
	// Circled lists the deals of this run in which an outside player reached MaxMoves.
	Circled []uint32

	plan    Plan
	engine  string // empty for an outside player, whom no release of ours changes
	limits  limits
	span    span
	file    *file
	tally   Tally // by place in the span
	settled Tally // the places that these limits have nothing to add to
}

// Open locks the plan's file, creating it if need be, and reads it. A file that
// holds anything but results of this series is refused and left as it was.
func Open(ctx context.Context, plan Plan) (*Survey, error) {
	plan.Setup.Deal = 1
	start, err := plan.Game.Start(plan.Setup)
	if err != nil {
		return nil, err
	}
	plan.Limits.Memory = cmp.Or(plan.Limits.Memory, search.DefaultMemory)
	engine := Engine
	if plan.Outside != nil {
		engine, err = "", CheckOutsideName(plan.Player)
		plan.Limits.Memory = math.MaxInt64 // its memory is its own affair
	} else if plan.Player != batch.Solver {
		_, err = plan.Game.NewPlayer(plan.Player)
	}
	if err != nil {
		return nil, err
	}
	if plan.Player != batch.Solver {
		plan.Limits.Time, plan.Limits.Nodes = 0, 0
	}
	setup := start.Setup()
	s := &Survey{
		Series: Series{setup.Game, setup.Rules, setup.Ranks, plan.Player},
		plan:   plan,
		engine: engine,
		limits: spell(plan.Limits),
		span:   plan.Shard.of(plan.Deals),
	}
	if plan.Outside != nil {
		s.limits = limits{}
	}
	if s.file, err = openFile(plan.Path); err != nil {
		return nil, err
	}
	if s.file.lock == nil {
		return s, nil
	}
	if s.Torn, err = Read(ctx, plan.Path, s.file, s.recall); err == nil {
		err = s.file.repairEnd(s.Torn > 0)
	} else if ctx.Err() == nil {
		err = words.SurveyFileUnchanged(err)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Survey) recall(_ int, r *Result) error {
	if r.Series != s.Series {
		return errors.New(words.SurveyOfOtherSeries(r.Series, s.Series))
	}
	// A verdict stays true whatever found it, but another engine's coach is another player.
	otherEngine := r.Engine() != "" && s.engine != "" && r.Engine() != s.engine
	if otherEngine && s.Series.Player != batch.Solver {
		return errors.New(words.SurveyOfOtherEngine(r.Engine(), Engine))
	}
	place, inside := s.span.place(r.Deal)
	if !inside {
		return nil
	}
	if s.tally.Add(place, r.State).Contradicts(r.State) {
		return errors.New(words.SurveyContradictsItself(r.Deal, r.Claim))
	}
	if r.State.Decided() || !otherEngine && !s.limits.loosens(r.limitsUsed(), r.Stopped()) {
		s.settled.Add(place, r.State)
	}
	return nil
}

// Counts covers the plan's deals, whether from this run or an earlier one.
func (s *Survey) Counts() Counts { return s.tally.Counts() }

// Deals returns how many deals the plan has.
func (s *Survey) Deals() int64 { return s.span.count }

// Left returns how many are still to be worked on, unknowns worth another try included.
func (s *Survey) Left() int64 { return s.span.count - s.settled.Counts().Deals() }

// Run works on the deals that are left, and calls saved after each is in the file.
func (s *Survey) Run(ctx context.Context, saved func()) error {
	job := batch.Job{
		Game:    s.plan.Game,
		Setup:   s.plan.Setup,
		Deals:   s.span.where(func(place uint32) bool { return s.settled.State(place) == 0 }),
		Count:   s.Left(),
		Player:  s.plan.Player,
		Outside: s.plan.Outside,
		Limits:  s.plan.Limits,
		Threads: s.plan.Threads,
		Ordered: s.plan.Echo != nil,
		Keep: func(line batch.Line) error {
			if err := s.save(line); err != nil {
				return err
			}
			saved()
			return nil
		},
	}
	return batch.Run(ctx, job, s.echo)
}

func (s *Survey) text(line batch.Line) ([]byte, error) {
	if s.plan.NoMoves {
		line.Moves = nil
	}
	text, err := json.Marshal(entry{line, s.plan.Player, s.limits, s.engine})
	return append(text, '\n'), err
}

func (s *Survey) save(line batch.Line) error {
	text, err := s.text(line)
	if err != nil {
		return err
	}
	if err := s.file.append(text); err != nil {
		return err
	}
	if line.Resigned && len(line.Moves) == MaxMoves {
		s.Circled = append(s.Circled, line.Deal)
	}
	place, _ := s.span.place(line.Deal)
	state := cmp.Or(stateOf(line.Verdict), stateAfter(line.Outcome))
	s.tally.Add(place, state)
	s.settled.Add(place, state)
	return nil
}

func (s *Survey) echo(line batch.Line) error {
	if s.plan.Echo == nil {
		return nil
	}
	text, err := s.text(line)
	if err == nil {
		_, err = s.plan.Echo.Write(text)
	}
	return err
}

// Close flushes the file to the disk and unlocks it.
func (s *Survey) Close() error { return s.file.close() }
