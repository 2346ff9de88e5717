package survey

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/patience/patience/internal/words"
)

const redrawEvery = 200 * time.Millisecond

// Bar shows a survey's progress on one line of a terminal. It redraws by the clock,
// so it is up to date during a long deal, and a stopped terminal holds up no search.
type Bar struct {
	survey      *Survey
	out         io.Writer
	columns     func() int
	leftAtStart int64
	began       time.Time
	latest      atomic.Pointer[progress]
	stop        chan struct{}
	drawing     sync.WaitGroup
}

// NewBar draws a survey that is about to run, until Clear is called.
func NewBar(s *Survey, out io.Writer, columns func() int) *Bar {
	b := &Bar{survey: s, out: out, columns: columns, leftAtStart: s.Left(), began: time.Now(), stop: make(chan struct{})}
	b.Update()
	b.drawing.Go(func() {
		for {
			b.draw()
			select {
			case <-b.stop:
				return
			case <-time.After(redrawEvery):
			}
		}
	})
	return b
}

// Update takes the survey's figures for the next drawing.
func (b *Bar) Update() {
	b.latest.Store(&progress{counts: b.survey.Counts(), deals: b.survey.Deals(), left: b.survey.Left(), leftAtStart: b.leftAtStart})
}

func (b *Bar) draw() {
	now, room := *b.latest.Load(), b.room()
	now.elapsed = time.Since(b.began)
	fmt.Fprintf(b.out, "\r%-*s", room, now.line(room))
}

// Clear takes the bar off the screen, and any "^C" that was echoed after it.
func (b *Bar) Clear() {
	close(b.stop)
	b.drawing.Wait()
	fmt.Fprintf(b.out, "\r%*s\r", b.room()+2, "")
}

// room leaves columns free, so that neither the line nor an echoed "^C" wraps.
func (b *Bar) room() int { return max(b.columns()-3, 0) }

type progress struct {
	counts                   Counts
	deals, left, leftAtStart int64
	elapsed                  time.Duration
}

func (p progress) line(room int) string {
	text := words.Number(p.deals-p.left) + "/" + words.Number(p.deals)
	if p.counts.Deals() > 0 {
		low, high := p.counts.Interval()
		text += "  " + words.SurveyWonSoFar(p.counts.Percent(p.counts.Won), low, high)
	}
	if worked := p.leftAtStart - p.left; worked > 0 {
		text += "  " + words.SurveyTimeLeft(p.elapsed.Seconds()*float64(p.left)/float64(worked))
	}
	if p.counts.Unknown > 0 {
		text += "  " + words.SurveyUnknown(p.counts.Unknown)
	}
	// Steps of five keep the bar from twitching as the figures change length.
	cells := min((room-utf8.RuneCountInString(text)-1)/5*5, 30)
	if cells <= 0 {
		return fmt.Sprintf("%.*s", room, text)
	}
	filled := int(int64(cells) * (p.deals - p.left) / max(p.deals, 1))
	return strings.Repeat("█", filled) + strings.Repeat("░", cells-filled) + " " + text
}
