package record_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/patience/patience/internal/record"
)

func TestParseSavedAgreesWithParseRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := savedText(anyGame(t))
		for _, text := range []string{whole, whole + "# crc32 0\n", whole + "unknown line\n", whole[:len("patience 1\ngame")]} {
			got, gotErr := record.ParseSaved(text, rapid.SampledFrom([][]string{nil, {"old"}, make([]string, 9999)}).Draw(t, "room"))
			if want, err := record.ParseRecord(text); !reflect.DeepEqual(got, want) || (gotErr == nil) != (err == nil) {
				t.Fatalf("got %+v, %v\nwant %+v, %v", got, gotErr, want, err)
			}
		}
	})
}
