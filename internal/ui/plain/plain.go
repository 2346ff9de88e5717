// Package plain is the line-by-line game, for screen readers and pipes.
package plain

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/play"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/textfile"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
)

// Options say what to play, and where.
type Options = local.Options

const (
	maxLineBytes = 64 << 10
	// While input is waiting, up to this much output is held back, so that one save serves many moves.
	maxHeldBytes = 256 << 10
)

// console is a session that is played in words.
type console struct {
	*play.Session
	ctx    context.Context
	out    io.Writer
	held   bytes.Buffer // said, but not shown until it is saved
	failed error        // in writing to out
	spoken *strings.Replacer

	offers []protocol.Action // those of the last speech, which their words take
	asking bool              // that speech was a question
	listed []protocol.Item   // those of the last listing
	quit   bool
	// filledIn is the last real card, which the player may type next although it is on the table.
	filledIn card.Card
}

// Run plays until "quit", the end of the input, or ctx is cancelled.
func Run(ctx context.Context, o Options) error {
	g, err := begin(ctx, o)
	if err != nil {
		return err
	}
	err = g.listen(o.In)
	g.flush()
	_, unwritten := io.WriteString(o.Out, g.End())
	return cmp.Or(err, unwritten, g.failed)
}

func begin(ctx context.Context, o Options) (*console, error) {
	s, opened, err := o.Begin(protocol.Preferences{})
	if err != nil {
		return nil, err
	}
	s.Scripted = !local.IsTerminal(o.In)
	g := &console{Session: s, ctx: ctx, out: o.Out, spoken: words.CardSpeller()}
	g.UpdateClock(time.Now(), true)
	g.sayReply(opened)
	if !g.Asking() {
		g.say(words.PlainHowToMove)
	}
	g.flush()
	return g, nil
}

func (g *console) listen(in io.Reader) error {
	ctx, stop := context.WithCancel(g.ctx)
	defer stop()
	lines, fault := readLines(ctx, in)
	for !g.quit && g.failed == nil && ctx.Err() == nil {
		if len(lines) == 0 || g.held.Len() > maxHeldBytes {
			g.flush()
		}
		select {
		case <-ctx.Done():
		case line, more := <-lines:
			if !more {
				return <-fault
			}
			g.runLine(line)
		}
	}
	return nil
}

// readLines reads on its own goroutine, because a read cannot be cancelled.
func readLines(ctx context.Context, in io.Reader) (<-chan string, <-chan error) {
	lines, fault := make(chan string, 256), make(chan error, 1)
	go func() {
		defer close(lines)
		defer close(fault)
		scanner := bufio.NewScanner(textfile.NewReader(in))
		scanner.Buffer(nil, maxLineBytes+1)
		number := 1
		for ; scanner.Scan(); number++ {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			fault <- errors.New(words.PlainLineTooLong(number, maxLineBytes>>10))
		} else if err != nil {
			fault <- words.PlainCannotRead(number, err)
		}
	}()
	return lines, fault
}

func (g *console) say(lines ...string) {
	for _, line := range lines {
		if line == "" {
			continue
		}
		spoken := g.spoken.Replace(line)
		if spoken[0] != line[0] { // it began with a court card
			spoken = words.Sentence(spoken)
		}
		g.held.WriteString(words.Printable(spoken) + "\n")
	}
}

// flush saves, and only then shows what has been said.
func (g *console) flush() {
	for _, notice := range g.Save() {
		g.say(notice.Text)
	}
	if _, err := g.held.WriteTo(g.out); err != nil {
		g.failed = err
	}
}

// do carries out a command, and any search that it needs, having shown everything before that.
func (g *console) do(c protocol.Command) error {
	reply, err := g.Do(c)
	if err != nil && c.Do == protocol.Enter && g.Asking() {
		return errors.New(g.withOffers(*reply.Say)) // the question still stands, and an earlier card may be the wrong one
	} else if err != nil {
		return err
	}
	g.sayReply(reply)
	if reply.Think == nil {
		return nil
	}
	g.flush()
	if c, err = g.Think(*reply.Think)(g.ctx); err != nil {
		return err
	}
	return g.do(c)
}
