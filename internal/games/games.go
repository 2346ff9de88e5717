// Package games fits each game's rules, solver and coach to game.Game, and lists the games.
package games

import (
	"errors"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games/cartwheel"
	"github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/games/internal/adapt"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/words"
)

// All returns the games, the default first.
func All() []game.Game { return []game.Game{gaps.Game{}, cartwheel.Game{}} }

// Names returns the games' names, as commands and records spell them.
func Names() []string {
	var names []string
	for _, game := range All() {
		names = append(names, game.About().Name)
	}
	return names
}

// Find returns the game of that name, in any letter case.
func Find(name string) (game.Game, error) {
	for _, game := range All() {
		if strings.EqualFold(name, game.About().Name) {
			return game, nil
		}
	}
	return nil, errors.New(words.NoSuchGame(name, Names()))
}

// Open replays a record of any game.
func Open(rec record.Record) (*record.Table, error) {
	game, err := Find(rec.Game)
	if err != nil {
		return nil, err
	}
	return record.Open(game, rec)
}

// Players names those that every game has, from the strongest down.
func Players() []string { return adapt.Players() }

// OpenOwn replays the text of a record that this program wrote and has kept, as record.ParseOwn reads it.
func OpenOwn(text string) (*record.Table, error) {
	own, err := record.ParseOwn(text)
	if err != nil {
		return nil, err
	}
	return Open(own)
}
