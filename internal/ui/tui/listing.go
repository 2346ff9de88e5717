package tui

import (
	"fmt"
	"image"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/history"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// listing is the panel of puzzles, daily deals and past games.
// Its cursor goes through the choosers, and then the items or the days.
type listing struct {
	protocol.Listing
	model   *model
	at, top int
	number  string
}

const (
	listingLines = 19 // all that the smallest screen has
	itemLines    = 2
	week         = 7
)

// openListing leaves the cursor on a chooser that has just been changed.
func (m *model) openListing(shown protocol.Listing) {
	shown.Choosers = append([]protocol.Chooser{shown.Tabs}, shown.Choosers...)
	l := &listing{Listing: shown, model: m, at: len(shown.Choosers)}
	if shown.Month != nil {
		l.at += max(slices.IndexFunc(shown.Month.Days, func(day protocol.Day) bool { return day.Today }), 0)
	}
	if old, open := m.panel.(*listing); open && old.at < len(old.Choosers) {
		l.at = min(old.at, len(l.Choosers)-1)
	}
	l.move(0)
	m.setPanel(l)
}

func (l *listing) move(by int) {
	count := len(l.Choosers) + len(l.Items)
	if l.Month != nil {
		count += len(l.Month.Days)
	}
	l.at = min(max(l.at+by, 0), count-1)
}

func (l *listing) choose(chooser, by int) tea.Cmd {
	options := l.Choosers[chooser].Options
	return l.model.do(options[cycle(chosenOption(options), by, len(options))].Command)
}

func chosenOption(options []protocol.Action) int {
	return max(slices.IndexFunc(options, func(a protocol.Action) bool { return a.Primary }), 0)
}

// buttons are the actions at the cursor, and then the listing's own.
func (l *listing) buttons() (buttons []button) {
	var actions []protocol.Action
	switch i := l.at - len(l.Choosers); {
	case l.number != "":
		actions = []protocol.Action{{Label: words.ButtonPuzzle(l.number), Command: l.Numbered.Command}}
		actions[0].Command.Name = l.number
	case i < 0:
	case l.Month == nil:
		actions = l.Items[i].Actions
	case l.Month.Days[i].Command != nil:
		actions = []protocol.Action{{Label: words.ButtonPlay, Command: *l.Month.Days[i].Command}}
	}
	for i, action := range slices.Concat(actions, l.Actions) {
		key := "enter"
		if action.Command.Name == protocol.ToReview {
			key = "v"
		} else if i > 0 || actions == nil {
			key = action.Word[:1]
		}
		buttons = append(buttons, button{key, strings.ToLower(action.Label), func() tea.Cmd { return l.model.do(action.Command) }})
	}
	return append(buttons, l.model.keyButton("esc", words.ButtonClose))
}

func (l *listing) press(key string) tea.Cmd {
	l.model.dismiss()
	if i := slices.IndexFunc(l.buttons(), func(b button) bool { return b.key == key }); i >= 0 {
		return l.buttons()[i].press()
	}
	arrow, onChooser := arrows[key], l.at < len(l.Choosers)
	switch {
	case key == "tab":
		return l.choose(0, 1)
	case key == "shift+tab":
		return l.choose(0, -1)
	case l.Numbered != nil && len(key) == 1 && "0" <= key && key <= "9":
		l.number = shorten(l.number+key, maxDealDigits)
		return nil
	case onChooser && arrow.X != 0:
		return l.choose(l.at, arrow.X)
	case l.Month != nil && !onChooser:
		l.at = max(l.at+arrow.X+week*arrow.Y, len(l.Choosers)-1)
		l.move(0)
	case key == "pgdown":
		l.move(week - 1)
	case key == "pgup":
		l.move(1 - week)
	default:
		l.move(arrow.Y)
	}
	l.number = ""
	return nil
}

func (l *listing) draw(c *canvas) {
	area := c.window(l.Title, listingLines, l.buttons())
	for i := range l.Choosers {
		l.drawChooser(c, lineOf(area, area.Min.Y+i), i)
	}
	area.Min.Y += len(l.Choosers) + 1
	text, style := l.Text, normal(c.muted)
	if said := l.model.said; said != nil {
		text, style = said.Text, bold(c.bad)
	} else if l.Numbered != nil {
		text += " " + words.PanelTypeANumber
	}
	for _, text := range wrap(text, area.Dx()) {
		c.write(area.Min.X, area.Min.Y, text, style)
		area.Min.Y++
	}
	if l.Month != nil {
		l.drawMonth(c, area)
	} else {
		l.drawItems(c, area)
	}
}

// spot marks the cursor if it is at i, and makes a click on an area bring it there and do something.
func (l *listing) spot(c *canvas, area image.Rectangle, i int, click func() tea.Cmd) {
	if i == l.at {
		c.write(area.Min.X, area.Min.Y, "▸", bold(c.accent))
	}
	c.zones = append(c.zones, zone{area: area, press: func() tea.Cmd { l.at, l.number = i, ""; return click() }})
}

// drawChooser shows as many options as fit, from the first that leaves room for the chosen one.
func (l *listing) drawChooser(c *canvas, line image.Rectangle, i int) {
	const labelWidth = 10
	chooser, y := l.Choosers[i], line.Min.Y
	l.spot(c, line, i, func() tea.Cmd { return nil })
	c.write(line.Min.X+2, y, chooser.Label, normal(c.muted))
	x, options := line.Min.X+labelWidth, chooser.Options
	first := chosenOption(options)
	for room := line.Max.X - x - width(options[first].Label) - 2; first > 0; first-- {
		if room -= width(options[first-1].Label) + 2; room < 0 {
			break
		}
	}
	for _, option := range options[first:] {
		label, style := shorten(" "+option.Label+" ", line.Max.X-x), normal(c.text)
		if option.Primary {
			label, style = shorten("["+option.Label+"]", line.Max.X-x), c.badge
		}
		area := image.Rect(x, y, x+width(label), y+1)
		c.zones = append(c.zones, zone{area: area, press: func() tea.Cmd { l.at = i; return l.model.do(option.Command) }})
		x = c.write(x, y, label, style)
	}
}

func (l *listing) drawItems(c *canvas, area image.Rectangle) {
	shown, at := max(area.Dy()/itemLines, 1), max(l.at-len(l.Choosers), 0)
	l.top = max(min(l.top, at), at-shown+1)
	for i := l.top; i < min(l.top+shown, len(l.Items)); i++ {
		item, y := l.Items[i], area.Min.Y+(i-l.top)*itemLines
		l.spot(c, image.Rect(area.Min.X, y, area.Max.X, y+itemLines), len(l.Choosers)+i, func() tea.Cmd { return l.press("enter") })
		title, detail := normal(c.text), normal(c.muted)
		if l.at == len(l.Choosers)+i {
			title = bold(c.accent)
		}
		if item.Outcome == game.Won {
			detail = normal(c.good)
		}
		c.write(area.Min.X+2, y, shorten(item.Title, area.Dx()-2), title)
		c.write(area.Min.X+4, y+1, shorten(item.Detail, area.Dx()-4), detail)
	}
	if l.top+shown < len(l.Items) {
		c.write(area.Max.X-width(words.PanelMoreBelow), area.Max.Y, words.PanelMoreBelow, normal(c.muted))
	}
}

func (l *listing) drawMonth(c *canvas, area image.Rectangle) {
	const dayWidth = 7
	month, corner := l.Month, area.Min.Add(image.Pt(2, 1))
	c.write(corner.X+1, corner.Y, month.Title, bold(c.text))
	for i, name := range month.Weekdays {
		c.write(corner.X+1+i*dayWidth, corner.Y+1, name, normal(c.muted))
	}
	styles := map[history.DayState]pen{history.DayWon: bold(c.good), history.DayLost: normal(c.bad), history.DayToCome: normal(c.muted)}
	for i, day := range month.Days {
		place := month.Blanks + i
		at := corner.Add(image.Pt(place%week*dayWidth, 2+place/week))
		style, special := styles[day.State]
		if l.at == len(l.Choosers)+i {
			style = c.badge
			c.write(corner.X+1, corner.Y+9, day.Name, normal(c.text))
		} else if !special {
			style = normal(c.text)
		}
		l.spot(c, image.Rectangle{at, at.Add(image.Pt(dayWidth, 1))}, len(l.Choosers)+i, func() tea.Cmd { return l.press("enter") })
		c.write(at.X+1, at.Y, fmt.Sprintf("%2s %-1s", day.Label, day.Sign), style)
	}
	c.write(corner.X+1, corner.Y+11, month.Key, normal(c.muted))
}

func (m *model) share(sharing protocol.Sharing) tea.Cmd {
	line := sharing.Line(m.scene.Setup.Game)
	m.openPage(words.PanelShareTitle, paragraphs([]string{line, words.PanelShareCopied}))
	return tea.SetClipboard(line)
}
