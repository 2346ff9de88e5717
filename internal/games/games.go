// Package games fits each game's rules, solver and coach to table.Game, and lists the games.
package games

import (
	"errors"
	"fmt"
	"strings"

	"github.com/patience/patience/internal/table"
)

// All returns the games, the default first.
func All() []table.Game { return []table.Game{gapsGame{}, wheelGame{}} }

// Names returns the games' names, as commands and records spell them.
func Names() []string {
	var names []string
	for _, game := range All() {
		names = append(names, game.About().Name)
	}
	return names
}

// Find returns the game of that name, in any letter case.
func Find(name string) (table.Game, error) {
	for _, game := range All() {
		if strings.EqualFold(name, game.About().Name) {
			return game, nil
		}
	}
	return nil, fmt.Errorf("no game is called %.40q; choose from %s", name, strings.Join(Names(), ", "))
}

// Open replays a record of any game.
func Open(record table.Record) (*table.Table, error) {
	game, err := Find(record.Game)
	if err != nil {
		return nil, err
	}
	return table.Open(game, record)
}

// defaultRules is the rule set that every game has, and plays unless told otherwise.
const defaultRules = "book"

func checkDeal(setup table.Setup) error {
	if setup.Deal == 0 && setup.Layout == nil {
		return errors.New("deal numbers run from 1 to 4294967295")
	}
	return nil
}
