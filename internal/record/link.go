package record

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/words"
)

const (
	linkVersion  = 2 // the latest; a link that needs nothing of it is written as version 1
	cardBits     = 6
	maxLinkBytes = 128 << 10 // holds MaxMoves
	// A card is the letter at its value. None of them is punctuation, which mail and chat cut from a link's end.
	cardLetters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrst"
)

var errLinkDamaged = errors.New(words.LinkDamaged)

// DealLink spells the deal alone, as text that needs no escaping in any part of a URL.
func (t *Table) DealLink() string {
	if link := t.linkStart(); link[0] != '1' {
		return link + "." + linkCheck(link) // a pile that was cut short would look whole
	}
	return t.linkStart()
}

func (t *Table) linkStart() string {
	s := t.Setup()
	version, added := 1, ""
	if s.Real {
		added += ".c"
	}
	if s.RedealsLeft != nil {
		added += ".l" + strconv.Itoa(*s.RedealsLeft)
	}
	if s.PySol != "" {
		added, s.Layout = added+".p"+s.PySol, nil
	}
	if added != "" {
		version = linkVersion
	}
	rules := strings.ReplaceAll(strings.ReplaceAll(s.Rules, "+", "_"), "=", "~")
	link := fmt.Sprintf("%d.%s.%s.%d%s", version, s.Game, rules, s.Deal, added)
	if s.Ranks != t.game.About().MaxRanks {
		link += ".r" + strconv.Itoa(s.Ranks)
	}
	for _, row := range s.Layout {
		letters := make([]byte, len(row))
		for i, c := range row {
			letters[i] = cardLetters[c]
		}
		link += ".s" + string(letters)
	}
	return link
}

// GameLink is DealLink with the moves played so far. Each move is its place
// among the legal moves in sorted order, in as few bits as that list needs,
// followed by any real cards that it showed.
func (t *Table) GameLink() string {
	if t.played == 0 {
		return t.DealLink()
	}
	packed := binary.AppendUvarint(nil, uint64(t.played))
	used := 0
	put := func(value, width int) {
		for bit := range width {
			if used%8 == 0 {
				packed = append(packed, 0)
			}
			packed[len(packed)-1] |= byte(value>>bit&1) << (used % 8)
			used++
		}
	}
	for i, step := range t.steps[:t.played] {
		legal, width := choices(t.PositionAt(i))
		put(slices.Index(legal, game.Bare(step.Move)), width)
		for _, c := range shownBy([]string{step.Move}) {
			put(int(c), cardBits)
		}
	}
	link := t.linkStart() + ".m" + base64.RawURLEncoding.EncodeToString(packed)
	return link + "." + linkCheck(link)
}

func choices(p game.Position) (legal []string, width int) {
	legal = slices.Sorted(slices.Values(p.Legal()))
	return legal, bits.Len(uint(max(len(legal), 1) - 1))
}

func linkCheck(link string) string {
	digest := fnv.New32a()
	digest.Write([]byte(link))
	return fmt.Sprintf("%04x", digest.Sum32()>>16^digest.Sum32()&0xFFFF)
}

// FindLink returns the link in text that is one word: an address with a version and
// a dot after its "#", or a link alone, which must show its deal number too.
func FindLink(text string) (link string, found bool) {
	address := strings.Trim(text, "<> \t\r\n")
	_, link, marked := strings.Cut(address, "#")
	if !marked {
		link = address
	}
	fields := strings.SplitN(link, ".", 5)
	isNumber := func(i int) bool {
		return i < len(fields) && fields[i] != "" && strings.Trim(fields[i], "0123456789") == ""
	}
	found = len(fields) > 1 && isNumber(0) && (marked || isNumber(3) && !isNumber(1))
	return link, found && !strings.ContainsAny(address, " \t\n")
}

// OpenLink lays out the deal or the game that DealLink or GameLink spelled.
func OpenLink(link string, open Opener) (*Table, error) {
	if len(link) > maxLinkBytes {
		return nil, errors.New(words.LinkTooLong)
	}
	link = strings.TrimSpace(link)
	fields := strings.Split(link, ".")
	version, err := strconv.Atoi(fields[0])
	switch {
	case err != nil || version < 1:
		return nil, errors.New(words.LinkNotOne(link))
	case version > linkVersion:
		return nil, words.LinkOfLaterVersion(version, ErrLaterVersion)
	}
	var moves string
	last := len(fields) - 1
	hasMoves := last > 4 && strings.HasPrefix(fields[last-1], "m")
	if hasMoves || version > 1 {
		if fields[last] != linkCheck(strings.Join(fields[:last], ".")) {
			return nil, errLinkDamaged
		}
		fields = fields[:last]
	}
	if hasMoves {
		fields, moves = fields[:last-1], fields[last-1][1:]
	}
	setup, ok := linkSetup(fields, version)
	if !ok {
		return nil, errLinkDamaged
	}
	t, err := open(Record{Setup: setup})
	if err != nil {
		return nil, words.LinkCannotBeOpened(err)
	}
	if moves != "" && !t.playPacked(moves) {
		return nil, errLinkDamaged
	}
	return t, nil
}

func linkSetup(fields []string, version int) (s game.Setup, ok bool) {
	if len(fields) < 4 || slices.Contains(fields, "") {
		return s, false
	}
	fields = fields[1:]
	deal, err := strconv.ParseUint(fields[2], 10, 32)
	s = game.Setup{Game: fields[0], Rules: strings.ReplaceAll(strings.ReplaceAll(fields[1], "_", "+"), "~", "="), Deal: uint32(deal)}
	for _, field := range fields[3:] {
		switch kind, value := field[0], field[1:]; {
		case kind == 'r':
			ok = readCount(value, &s.Ranks)
		case kind == 's':
			var row []card.Card
			row, ok = linkRow(value)
			s.Layout = append(s.Layout, row)
		case kind == 'c':
			s.Real, ok = true, version > 1 && value == ""
		case kind == 'l':
			s.RedealsLeft = new(int)
			ok = version > 1 && readCount(value, s.RedealsLeft)
		default:
			s.PySol, ok = value, version > 1 && kind == 'p'
		}
		if !ok {
			return s, false
		}
	}
	return s, err == nil
}

func linkRow(letters string) (row []card.Card, ok bool) {
	for _, letter := range letters {
		c := card.Card(strings.IndexRune(cardLetters, letter))
		if c != card.None && !c.Valid() {
			return nil, false
		}
		row = append(row, c)
	}
	return row, true
}

func (t *Table) playPacked(text string) bool {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	count, size := binary.Uvarint(packed)
	if err != nil || size <= 0 || count > MaxMoves {
		return false
	}
	used := 8 * size
	take := func(width int) (value int) {
		for bit := range width {
			if used < 8*len(packed) {
				value |= int(packed[used/8]>>(used%8)&1) << bit
			}
			used++
		}
		return value
	}
	for range count {
		legal, width := choices(t.Position())
		choice := take(width)
		if choice >= len(legal) {
			return false
		}
		var shown []card.Card
		if question := t.Position().Shows(legal[choice]); question != nil {
			for range question.Slots {
				shown = append(shown, card.Card(take(cardBits)))
			}
		}
		if used > 8*len(packed) || t.Play(game.WithShown(legal[choice], shown)) != nil {
			return false
		}
	}
	return true
}
