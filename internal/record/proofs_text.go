package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/patience/patience/internal/words"
)

// A comment lists the losses that this history has proved, so any other reader passes over it,
// and takes all of the record's losses for claims.
const (
	provedHereKey = "# proved here:"
	wholeDeal     = "deal"
)

func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

func (p Proofs) write(w *recordWriter) {
	for _, win := range p.Wins {
		w.line("win", append([]string{win.Start.String(), strconv.Itoa(win.Shown)}, win.Moves...)...)
	}
	for _, key := range p.Keys {
		w.line("key", append([]string{key.At.String(), strconv.Itoa(key.Nodes)}, key.Words...)...)
	}
	w.line("lost", spellFingerprints(p.allLost())...)
	w.line("open", spellFingerprints(p.Open)...)
	provedHere := spellFingerprints(p.Lost)
	if p.DealLost {
		provedHere = append(provedHere, wholeDeal)
	}
	w.line(provedHereKey, provedHere...)
}

func spellFingerprints(all []Fingerprint) []string {
	fields := make([]string, len(all))
	for i, f := range all {
		fields[i] = f.String()
	}
	return fields
}

// read takes a line that write wrote, but for the comment.
func (p *Proofs) read(key string, fields []string) error {
	switch key {
	case "win":
		return p.readWin(fields)
	case "key":
		return p.readKey(fields)
	}
	fields = fields[max(0, len(fields)-maxFingerprints):]
	all := make([]Fingerprint, len(fields))
	for i, word := range fields {
		if !readFingerprint(word, &all[i]) {
			return errors.New(words.RecordBadPosition(key, word))
		}
	}
	if key == "lost" {
		p.absorb(Proofs{Claimed: all})
	} else {
		p.absorb(Proofs{Open: all})
	}
	return nil
}

// readProvedHere finds the comment in a whole record.
func (p *Proofs) readProvedHere(text string) {
	_, line, found := strings.Cut(text, "\n"+provedHereKey)
	if !found {
		return
	}
	line, _, _ = strings.Cut(line, "\n")
	var here Proofs
	for _, word := range splitWords(line, maxFingerprints+1) {
		var position Fingerprint
		if word == wholeDeal {
			here.DealLost = true
		} else if readFingerprint(word, &position) {
			here.Lost = append(here.Lost, position)
		}
	}
	p.absorb(here)
}

func (p *Proofs) readWin(fields []string) error {
	var win Win
	if len(fields) < 3 || !readFingerprint(fields[0], &win.Start) || !readCount(fields[1], &win.Shown) || win.Shown > len(fields)-2 {
		return errors.New(words.RecordBadWinLine)
	}
	win.Moves = fields[2:]
	p.addWin(win)
	return nil
}

func (p *Proofs) readKey(fields []string) error {
	var key Key
	if len(fields) < 2 || !readFingerprint(fields[0], &key.At) || !readCount(fields[1], &key.Nodes) {
		return errors.New(words.RecordBadKeyLine)
	}
	key.Words = fields[2:]
	p.addKey(key)
	return nil
}

func readFingerprint(text string, f *Fingerprint) bool {
	value, err := strconv.ParseUint(text, 16, 64)
	*f = Fingerprint(value)
	return err == nil && len(text) == 16
}
