// Package bot lets another program play a survey's games, by lines on its standard input and output.
package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/words"
)

// MaxAnswerBytes bounds a line from the bot.
const MaxAnswerBytes = 1024

// Bot is a game.Player that keeps one process for all its games, from the first move until Close.
type Bot struct {
	Command  string        // for the system's shell
	MoveTime time.Duration // zero means no limit
	Stderr   io.Writer

	process     *process
	moves, line []byte
}

// PlayOut fails with a *survey.Fault if the bot breaks the protocol.
func (b *Bot) PlayOut(ctx context.Context, start game.Position) (moves []string, outcome game.Outcome, err error) {
	if b.process == nil {
		if b.process, err = launch(b.Command, b.Stderr); err != nil {
			return nil, game.Playing, words.BotCannotStart(err)
		}
	}
	defer context.AfterFunc(ctx, b.process.kill)()
	if moves, outcome, err = survey.Outside(b.ask).PlayOut(ctx, start); err != nil {
		b.process.kill()
	}
	return moves, outcome, err
}

// ask sends what replay prints as JSON, less whatever would give away a hidden card.
func (b *Bot) ask(now game.Position, moves []string) (string, error) {
	legal := now.Legal()
	slices.Sort(legal)
	keys, setup := now.Cards(false), now.Setup()
	keys["game"] = setup.Game
	keys["rules"] = setup.Rules
	keys["outcome"] = game.Playing
	keys["legal"] = legal
	if setup.Ranks != 0 {
		keys["ranks"] = setup.Ranks
	}
	question, err := json.Marshal(keys)
	if err != nil {
		return "", err
	}
	// The list of moves is kept from one question to the next, or a long game would spend its time spelling it.
	if len(moves) == 0 {
		b.moves = b.moves[:0]
	} else {
		b.moves = append(strconv.AppendQuote(b.moves, moves[len(moves)-1]), ',')
	}
	b.line = fmt.Appendf(b.line[:0], `%s,"moves":[%s]}`+"\n", question[:len(question)-1], bytes.TrimSuffix(b.moves, []byte(",")))
	answer, err := b.process.ask(b.line, b.MoveTime)
	// A spare line that comes late is read as the next answer.
	if err == nil && len(moves) > 0 && answer == moves[len(moves)-1] && !slices.Contains(legal, answer) {
		err = errors.New(words.BotRepeatedAnswer(answer, legal))
	}
	return answer, err
}

// Close ends the bot's input, and then the bot if it does not leave.
func (b *Bot) Close() error {
	if b.process != nil {
		b.process.end()
	}
	return nil
}
