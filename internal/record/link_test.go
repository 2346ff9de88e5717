package record_test

import (
	"errors"
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/record"
	"github.com/patience/patience/internal/record/recordtest"
)

// These were made by version 0.1, and every later version must open them. Never change them.
var frozenLinks = map[string]string{
	"1.gaps.book.1":                                                            "gaps book 13 1: ",
	"1.gaps.book.1.mAgc.5525":                                                  "gaps book 13 1: 7H 4C",
	"1.gaps.addiction.4294967295.r7.mDICdwAE.3a9a":                             "gaps addiction 7 4294967295: 2C@1 2C@2 2S@1 redeal 2D@3 4C 3H 4D redeal redeal 5S 5C",
	"1.cartwheel.pack-first_strict-heap.3.mCBtCDQ.0974":                        "cartwheel pack-first+strict-heap 0 3: 1@spoke 8@spoke 12@spoke 18@hub turn 2@spoke 8@spoke 13@hub",
	"1.gaps.book_redeals~3_locked-twos.7.r4.s8CG0.sAEI0.sBF0J.s9D0H.mAgA.a920": "gaps book+redeals=3+locked-twos 4 7/2C3C4C--/2S3S4S--/2D3D--4D/2H3H--4H: 4D 4H",
}

func TestFrozenLinksStillOpen(t *testing.T) {
	for link, want := range frozenLinks {
		game := must(record.OpenLink(link, games.Open))
		if got := game.Setup().Identity() + ": " + strings.Join(game.Moves(), " "); got != want || game.GameLink() != link {
			t.Errorf("%s opens as %q, whose link is %s", link, got, game.GameLink())
		}
	}
}

func TestALinkReproducesItsGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := recordtest.AnyGame(t)
		link := game.GameLink()
		whole, deal := must(record.OpenLink(link, games.Open)), must(record.OpenLink(game.DealLink(), games.Open))
		if url.QueryEscape(link) != link || !slices.Equal(whole.Moves(), game.Moves()) ||
			!sameCards(whole.Position(), game.Position()) || !sameCards(deal.Position(), game.Positions()[0]) {
			t.Fatalf("%s is not\n%s", link, game.Record())
		}
	})
}

func TestDamagedLinksAreRefused(t *testing.T) {
	game := dealt("gaps", 1, "7H", "4C", "5H")
	link := game.GameLink()
	damaged := []string{"", "gaps", "1.gaps.book", "1.gaps.book.0", "1.chess.book.1", "1.gaps.book.1.s!", strings.Replace(link, "book", "montana", 1)}
	for end := len(game.DealLink()) + 1; end < len(link); end++ {
		damaged = append(damaged, link[:end])
	}
	for _, text := range damaged {
		if _, err := record.OpenLink(text, games.Open); err == nil {
			t.Errorf("%q was opened", text)
		}
	}
	if _, err := record.OpenLink("3.anything", games.Open); !errors.Is(err, record.ErrLaterVersion) {
		t.Errorf("a later version gave %v", err)
	}
}

func FuzzLink(f *testing.F) {
	for link := range frozenLinks {
		f.Add(link)
	}
	f.Fuzz(func(t *testing.T, link string) {
		if game, err := record.OpenLink(link, games.Open); err == nil {
			if again := must(record.OpenLink(game.GameLink(), games.Open)); again.Record().String() != game.Record().String() {
				t.Fatalf("%q became %q", link, game.GameLink())
			}
		}
	})
}

func TestFindLink(t *testing.T) {
	for text, want := range map[string]string{
		"<https://example.org/p/#1.gaps.book.1>\r\n": "1.gaps.book.1",
		"#2.later":                "2.later",
		"1.gaps.book.1.mAgc.5525": "1.gaps.book.1.mAgc.5525",
		"1.txt":                   "",
		"1.old.game.txt":          "",
		"2026.12.25.1":            "",
		"# 1. the first row":      "",
	} {
		if got, found := record.FindLink(text); found != (want != "") || found && got != want {
			t.Errorf("FindLink(%q) = %q, %v, want %q", text, got, found, want)
		}
	}
}
