package play

import (
	"errors"
	"time"

	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/localtime"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// knownStanding is the standing of a game, for as long as it keeps its result.
type knownStanding struct {
	table  *record.Table
	result record.Result
	history.Standing
}

// standing says what the finished game on the table counts as, as the lists and the statistics do.
// To find it takes the whole history, and a face may draw the same ending many times.
func (s *Session) standing() history.Standing {
	result := s.Table.Metadata().Result
	if s.lastStanding.table != s.Table || s.lastStanding.result != result {
		s.lastStanding = knownStanding{s.Table, result, history.StandingOf(s.History, s.Table.Record())}
	}
	return s.lastStanding.Standing
}

// countFrom starts the statistics afresh. It deletes no game.
func (s *Session) countFrom(c protocol.Command) (reply protocol.Reply, err error) {
	start := time.Now()
	if c.Name == protocol.AllGames {
		start = time.Time{}
	} else if c.Date != "" {
		start, err = localtime.StartOfDay(c.Date)
	}
	if err != nil {
		return reply, errors.New(words.NotAStatisticsStart)
	}
	return reply, s.History.StartStatisticsAt(start)
}
