package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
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
	words := make([]string, len(all))
	for i, f := range all {
		words[i] = f.String()
	}
	return words
}

// read takes a line that write wrote, but for the comment.
func (p *Proofs) read(key string, words []string) error {
	switch key {
	case "win":
		return p.readWin(words)
	case "key":
		return p.readKey(words)
	}
	words = words[max(0, len(words)-maxFingerprints):]
	all := make([]Fingerprint, len(words))
	for i, word := range words {
		if !readFingerprint(word, &all[i]) {
			return fmt.Errorf("%s must be followed by positions of 16 hexadecimal digits, not %.20q", key, word)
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

func (p *Proofs) readWin(words []string) error {
	var win Win
	if len(words) < 3 || !readFingerprint(words[0], &win.Start) || !readCount(words[1], &win.Shown) || win.Shown > len(words)-2 {
		return errors.New("win must be a position of 16 hexadecimal digits, a number, and at least that many moves")
	}
	win.Moves = words[2:]
	p.addWin(win)
	return nil
}

func (p *Proofs) readKey(words []string) error {
	var key Key
	if len(words) < 2 || !readFingerprint(words[0], &key.At) || !readCount(words[1], &key.Nodes) {
		return errors.New("key must be a position of 16 hexadecimal digits, a number, and the key's lines")
	}
	key.Words = words[2:]
	p.addKey(key)
	return nil
}

func readFingerprint(text string, f *Fingerprint) bool {
	value, err := strconv.ParseUint(text, 16, 64)
	*f = Fingerprint(value)
	return err == nil && len(text) == 16
}
