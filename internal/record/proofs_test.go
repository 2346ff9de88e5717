package record_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
)

func TestProofsAreMergedBoundedAndReadBack(t *testing.T) {
	table := must(games.Open(record.Record{Setup: game.Setup{Game: "gaps", Deal: 1}}))
	only := record.Win{Start: 1, Moves: []string{"7H"}}
	table.Remember(record.Proofs{Wins: []record.Win{only}, Open: []record.Fingerprint{3}})
	for i := range 1000 {
		win := record.Win{Start: 2, Shown: 1, Moves: []string{strconv.Itoa(i), "4C"}}
		table.Remember(record.Proofs{Wins: []record.Win{win}, Lost: []record.Fingerprint{record.Fingerprint(i)}})
	}
	text, proofs := table.Record().String(), table.Proofs()
	if len(text) > 12_000 || !reflect.DeepEqual(proofs.Wins[0], only) || len(proofs.Open) != 1 {
		t.Errorf("the record is\n%s", text)
	}
	if read := must(record.ParseOwn(text)).Proofs; !reflect.DeepEqual(read, proofs) {
		t.Errorf("read back %+v", read)
	}
}

func TestDamagedProofsAreRefused(t *testing.T) {
	for _, line := range []string{"win", "win 0000000000000001 2 7H", "win 1 0 7H", "lost 12", "open zzzzzzzzzzzzzzzz"} {
		if _, err := record.ParseRecord("patience 2\ngame gaps\nrules book\ndeal 1\n" + line); err == nil || !strings.Contains(err.Error(), "hexadecimal") {
			t.Errorf("%q gave %v", line, err)
		}
	}
}
