package picture

import (
	"image"
	"slices"
	"testing"
)

func TestEveryOrientation(t *testing.T) {
	stored := &image.RGBA{Pix: []byte("aaaabbbbccccdddd"), Stride: 8, Rect: image.Rect(0, 0, 2, 2)}
	for number, want := range []string{"abcd", "abcd", "badc", "dcba", "cdab", "acbd", "cadb", "dbca", "bdac", "abcd"} {
		if got := string(slices.Compact(slices.Clone(turnings[Orientation(number)].apply(stored).Pix))); got != want {
			t.Errorf("orientation %d gives %s, want %s", number, got, want)
		}
	}
}
