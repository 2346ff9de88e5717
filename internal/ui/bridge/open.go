package bridge

import (
	"cmp"

	"github.com/patience/patience/internal/analysis"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

func listGames() (any, error) {
	var list []game.About
	for _, game := range games.All() {
		list = append(list, game.About())
	}
	return list, nil
}

// resume takes up a stored game: the one named, or else the one in hand, or else a new deal.
func (c *call) resume() (any, error) {
	if c.ID != "" {
		if t, err := c.history.Load(c.ID); err == nil {
			return c.save(t), nil
		}
	}
	if t := c.history.InHand(c.Setup.Game); t != nil {
		return c.save(t), nil
	}
	c.Setup.Game = cmp.Or(c.Setup.Game, games.Names()[0])
	return c.deal()
}

// reload shows a stored game, which another window may have played on, and changes nothing.
func (c *call) reload() (any, error) {
	t, err := c.history.Load(c.ID)
	if err != nil {
		return nil, err
	}
	return c.show(t), nil
}

// deal begins a game from pasted text, from a deal's number, or at random.
func (c *call) deal() (any, error) {
	game, err := games.Find(c.Setup.Game)
	if err != nil {
		return nil, err
	}
	var t *record.Table
	switch {
	case c.Text != "":
		t, err = games.ReadPasted(game, c.Text, c.Setup)
	case c.Setup.Deal != 0:
		t, err = record.New(game, c.Setup)
	default:
		t, err = analysis.FindDeal(c.ctx, game, c.Setup, analysis.Wish{})
	}
	if err != nil {
		return nil, err
	}
	return c.receive(t)
}

func (c *call) openLink() (any, error) {
	t, err := record.OpenLink(c.Link, games.Open)
	if err != nil {
		return nil, err
	}
	return c.receive(t)
}

// receive takes in a game from outside. One that is over may be anybody's, so the player
// gets its deal to play and its moves to watch, and no result that they did not earn.
func (c *call) receive(t *record.Table) (any, error) {
	outcome, moves := t.Position().Outcome(), t.Moves()
	if outcome == game.Playing || len(moves) == 0 {
		return c.save(t), nil
	}
	fresh, err := record.New(t.Game(), t.Setup())
	if err != nil {
		return nil, err
	}
	if outcome == game.Won {
		fresh.NoteWinShown()
	}
	s := c.save(fresh)
	s.Shared = moves
	return s, nil
}

func share(t *record.Table) (any, error) {
	return struct {
		Deal string `json:"deal"`
		Game string `json:"game"`
	}{t.DealLink(), t.GameLink()}, nil
}
