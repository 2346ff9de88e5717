package record

import (
	"github.com/patience/patience/internal/game"
)

// Statistics is a player's history at one game under one rule set.
type Statistics struct {
	Game  string `json:"game"`
	Rules string `json:"rules"`
	Ranks int    `json:"ranks,omitempty"`
	Real  bool   `json:"real,omitempty"` // games with real cards are kept apart
	// The embedded Score is of all the games, which Unaided and Aided divide between them.
	Score
	Unaided Score   `json:"unaided"`
	Aided   Score   `json:"aided"`
	Trend   []Point `json:"trend"` // for a chart: at most maxTrend points, the oldest first
}

// Score counts deals, each once. Played is the sum of the five counts after it.
type Score struct {
	Played     int `json:"played"`
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Abandoned  int `json:"abandoned"`  // left unfinished for another deal
	Impossible int `json:"impossible"` // proved unwinnable, so neither a loss nor the end of a streak
	Playing    int `json:"playing"`    // the latest deal, if it is unfinished
	// WinRate is the percentage won of the deals that were won, lost or abandoned.
	WinRate     float64 `json:"win_rate"`
	Streak      int     `json:"streak"`
	BestStreak  int     `json:"best_streak"`
	BestSeconds float64 `json:"best_seconds,omitempty"` // 0 if no win was timed
	FewestMoves int     `json:"fewest_moves,omitempty"`
	MeanSeconds float64 `json:"mean_seconds,omitempty"`
	MeanMoves   float64 `json:"mean_moves,omitempty"`
}

// Point is where the win rate stood after some number of games.
type Point struct {
	Games      int     `json:"games"` // won, lost or abandoned so far
	Date       string  `json:"date"`  // when the last of them began, in UTC, as 2006-01-02
	WinRate    float64 `json:"win_rate"`
	RecentRate float64 `json:"recent_rate"` // over the last recentGames of them
}

const (
	maxTrend    = 100
	recentGames = 20
)

// count adds a deal, and reports whether it bears on the win rate.
func (s *Score) count(d attempt, latest bool) bool {
	s.Played++
	switch {
	case d.result.Outcome == game.Won:
		s.countWin(d.result)
	case d.impossible:
		s.Impossible++
		return false
	case d.result.Outcome == game.Lost:
		s.Lost, s.Streak = s.Lost+1, 0
	case latest:
		s.Playing++
		return false
	default:
		s.Abandoned, s.Streak = s.Abandoned+1, 0
	}
	s.WinRate = percent(s.Won, s.Won+s.Lost+s.Abandoned)
	return true
}

func (s *Score) countWin(win Result) {
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	if seconds := win.Played.Seconds(); seconds > 0 && (s.BestSeconds == 0 || seconds < s.BestSeconds) {
		s.BestSeconds = seconds
	}
	if s.FewestMoves == 0 || win.Moves < s.FewestMoves {
		s.FewestMoves = win.Moves
	}
}

// percent rounds to one decimal place.
func percent(part, whole int) float64 { return float64((1000*part+whole/2)/whole) / 10 }
