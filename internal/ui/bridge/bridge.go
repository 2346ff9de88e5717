// Package bridge is the page's codec: one JSON request in, one JSON answer out. It holds no
// state, since a request carries its game's record and play.State. It is private to the page.
package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// Answers gives the page the type of each operation's answer. Any other operation is a command, and gives a protocol.Answer.
type Answers struct {
	Games      []protocol.GameChoice `json:"games"`
	About      Details               `json:"about"`
	Statistics AllStatistics         `json:"statistics"`
	Export     Export                `json:"export"`
	Import     Import                `json:"import"`
	Picture    Picture               `json:"picture"`
}

type failure struct {
	Error string `json:"error"`
}

// Answer carries out an operation. Whatever goes wrong, it returns JSON: an object with "error".
func Answer(ctx context.Context, history play.History, op string, body []byte) []byte {
	result, err := carryOut(ctx, history, op, body)
	if err != nil {
		result = failure{err.Error()}
	}
	text, err := json.Marshal(result)
	if err != nil {
		text, _ = json.Marshal(failure{err.Error()})
	}
	return text
}

// Searches reports whether an operation can cost more than a move: it thinks, reads a picture, or goes through the whole history.
func Searches(op string) bool {
	return op == "think" || op == "picture" || op == "statistics" || op == "export" || op == "import" || protocol.Verb(op) == protocol.Browse
}

// Opens reports whether an operation lays out a game other than the one that it carries. However short the
// request, that game may be of any length, and finding it may take the whole history.
func Opens(op string) bool {
	verb := protocol.Verb(op)
	return verb.OpensGame() || verb == protocol.Afresh || verb == protocol.Reopen || verb == protocol.Again || verb == protocol.SkipLesson
}

func carryOut(ctx context.Context, history play.History, op string, body []byte) (_ any, err error) {
	if op == "picture" {
		return readPicture(body)
	}
	var r protocol.Request
	if err := decode(op, body, &r); err != nil {
		return nil, words.RequestUnreadable(err)
	}
	state, err := play.ParseState(r.State)
	if err != nil {
		return nil, words.RequestUnreadable(err)
	}
	s := &play.Session{State: state, Preferences: r.Preferences, History: history}
	if r.Record != "" {
		s.Table, err = games.OpenOwn(r.Record)
		if err != nil {
			return nil, err
		}
	}
	switch {
	case op == "games":
		return listGames(), nil
	case op == "statistics":
		return statistics(history)
	case op == "export":
		return export(history)
	case op == "import":
		return importFile(history, r.File), nil
	case op == "think":
		return s.Think(r.Command)(ctx)
	case op == "about" && s.Table != nil:
		return about(s), nil
	}
	r.Do = protocol.Verb(op)
	s.Spend(time.Duration(min(r.Seconds, time.Hour.Seconds()) * float64(time.Second))) // the bound only stops an overflow
	reply, err := s.Do(r.Command)
	if s.Table == nil { // otherwise the reply words a refusal
		return nil, cmp.Or(err, record.ErrNoRecord)
	}
	return saveAndAnswer(s, reply)
}

func saveAndAnswer(s *play.Session, reply protocol.Reply) (protocol.Answer, error) {
	notices := s.Save()
	state, err := json.Marshal(s.State)
	return protocol.Answer{
		Scene:       s.Scene(),
		Record:      s.Table.Record().String(),
		State:       state,
		Preferences: s.Preferences,
		Reply:       reply,
		Notices:     notices,
	}, err
}

func listGames() (list []protocol.GameChoice) {
	for _, g := range games.All() {
		choice := protocol.GameChoice{About: g.About()}
		if dealer, takesPySol := g.(game.PySolDealer); takesPySol {
			choice.PySol = dealer.PySolRuleSets()
		}
		list = append(list, choice)
	}
	return list
}

// Details is what the page's panels show of the game on the table.
type Details struct {
	HowToPlay []string         `json:"howToPlay"`
	Help      string           `json:"help"`
	DealLink  string           `json:"dealLink"`
	GameLink  string           `json:"gameLink"`
	Result    protocol.Sharing `json:"result"`
}

func about(s *play.Session) Details {
	return Details{s.Table.Position().HowToPlay(), words.AboutHelp, s.Table.DealLink(), s.Table.GameLink(), s.Sharing()}
}
