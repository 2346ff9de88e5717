package cli_test

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"image/png"
	"os"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/patience/patience/internal/picture/drawn"
)

// draw is the transcripts' command "draw LAYOUT PICTURE [PLACE...]". It makes the cards at those places illegible.
func draw(ts *testscript.TestScript, _ bool, args []string) {
	rows, err := drawn.ParseRows(ts.ReadFile(args[0]))
	ts.Check(err)
	picture := drawn.Plain(rows)
	for _, place := range args[2:] {
		var row, column int
		_, err := fmt.Sscanf(place, "r%dc%d", &row, &column)
		ts.Check(err)
		drawn.Smudge(picture, row-1, column-1)
	}
	var file bytes.Buffer
	if strings.HasSuffix(args[1], ".jpg") {
		ts.Check(jpeg.Encode(&file, picture, nil))
	} else {
		ts.Check(png.Encode(&file, picture))
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), file.Bytes(), 0o644))
}
