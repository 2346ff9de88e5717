package bridge_test

import (
	"encoding/binary"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/ui/bridge"
)

func TestPixelsAreReadOrRefused(t *testing.T) {
	dealt, err := gaps.Deal(1, gaps.Book(), gaps.MaxRanks)
	if err != nil {
		t.Fatal(err)
	}
	picture := drawn.Plain(dealt.Cards())
	request := append(binary.LittleEndian.AppendUint32(nil, uint32(picture.Rect.Dx())), picture.Pix...)
	var read bridge.Picture
	answer := bridge.Answer(t.Context(), nil, "picture", request)
	if json.Unmarshal(answer, &read) != nil || len(read.Boxes) != 52 {
		t.Fatalf("the answer is %s", answer)
	}
	want := slices.Concat(dealt.Cards()...)
	for place, got := range slices.Concat(read.Reading.Rows...) {
		if got != want[place] && !slices.Contains(read.Reading.Doubtful, place) {
			t.Errorf("place %d is read as %v, not %v", place, got, want[place])
		}
	}
	for _, damaged := range [][]byte{nil, {0, 0, 0, 0, 1}, {255, 255, 255, 255, 1}, request[:4], request[:len(request)-1]} {
		if answer := string(bridge.Answer(t.Context(), nil, "picture", damaged)); !strings.Contains(answer, "damaged") {
			t.Errorf("%d bytes give %s", len(damaged), answer)
		}
	}
}
