// Drawpicture draws a Gaps layout as a PNG, for tests of the picture reader that are not written in Go.
// It reads four lines of cards, such as "7H TS --", and writes the picture to standard output:
//
//	go run ./tools/drawpicture -smudge r1c2,r3c8 < layout.txt > layout.png
package main

import (
	"flag"
	"fmt"
	"image/png"
	"io"
	"log"
	"os"
	"strings"

	"github.com/patience/patience/card"
	"github.com/patience/patience/internal/picture/drawn"
)

func main() {
	smudge := flag.String("smudge", "", "places to make illegible, and so doubtful, parted by commas")
	flag.Parse()
	rows, err := readRows(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	picture := drawn.Plain(rows)
	for _, place := range strings.Fields(strings.ReplaceAll(*smudge, ",", " ")) {
		var row, column int
		if _, err := fmt.Sscanf(place, "r%dc%d", &row, &column); err != nil {
			log.Fatalf("%q is not a place", place)
		}
		drawn.Smudge(picture, row-1, column-1)
	}
	if err := png.Encode(os.Stdout, picture); err != nil {
		log.Fatal(err)
	}
}

func readRows(input io.Reader) (rows [][]card.Card, err error) {
	text, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	return drawn.ParseRows(string(text))
}
