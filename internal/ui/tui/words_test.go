package tui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/record"
)

func TestALongSpeechCoversNoCardAndCanAllBeRead(t *testing.T) {
	var words []string
	for i := range 90 {
		words = append(words, fmt.Sprintf("word%02d", i))
	}
	for _, dealt := range []*record.Table{gapsDeal(t), wheelDeal(t)} {
		p := sit(t, dealt)
		floor := 0
		for _, spot := range p.spots() {
			floor = max(floor, spot.Max.Y)
		}
		p.say(protocol.Speech{Text: strings.Join(words, " "), Marks: map[protocol.Mark][]string{}})
		read := ""
		for range 8 {
			p.keys("pgdown")
			lines := strings.Split(p.screen(), "\n")
			if above := strings.Join(lines[:floor], "\n"); strings.Contains(above, "word") {
				t.Fatalf("the words cover cards:\n%s", p.screen())
			}
			read += p.screen()
		}
		for _, word := range words {
			if !strings.Contains(read, word) {
				t.Fatalf("%s was never shown", word)
			}
		}
	}
}

func TestARimPlaceIsNumberedWhileASpeechPointsAtIt(t *testing.T) {
	p := sit(t, wheelDeal(t))
	p.seesNo("#")
	p.say(protocol.Speech{Text: "Rim place 14, or rim place 7.", Marks: protocol.Marks{protocol.Awaited: {"rim14", "rim7"}}})
	p.keys("pgdown")
	p.sees("#14", "#7")
	if strings.Count(p.screen(), "#") != 2 {
		t.Errorf("other places are numbered:\n%s", p.screen())
	}
}
