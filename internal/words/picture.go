package words

import (
	"fmt"
	"strings"

	"github.com/patience/patience/card"
)

// The reasons for which a picture is refused. Each is a clause.
const (
	PictureNoLayout = "no Gaps layout was found in this picture; a good picture shows all four rows, upright and face up, " +
		"with the corner of every card sharp and in view, as a screenshot of the whole window does"
	PictureCutOff = "part of the layout is cut off or covered in this picture; " +
		"take another that shows all four rows whole, each with its 13 places"
	PictureNotOnePack = "the cards in this picture cannot be read as one Gaps layout; " +
		"it needs four rows of 13 places, or of 14 with the aces first, and a plain rank and suit in the corner of each card"
	PictureDamaged  = "this picture is damaged or incomplete, or is not a PNG, JPEG or WebP file; save it again"
	PictureTooLarge = "this picture is too large: the limits are 32 MiB and 50 megapixels; crop it or make it smaller"
	PictureOnlyGaps = "this is a picture, and only a layout of Gaps can be read from one"
)

// PictureDoubts lists the doubtful places of a picture, each with what was read there.
func PictureDoubts(places []string, read []card.Card) string {
	var doubts []string
	for i, place := range places {
		doubts = append(doubts, fmt.Sprintf("%s (%v)", place, read[i]))
	}
	return "doubtful, so check against the picture: " + strings.Join(doubts, ", ")
}

// PictureTakenAsUpright warns that a photograph is read backwards if it is upside down.
func PictureTakenAsUpright(topRow []card.Card) string {
	return fmt.Sprintf("check that your top row begins %v %v %v, since a photograph is read backwards if it is upside down", topRow[0], topRow[1], topRow[2])
}

// PictureInDoubt leads into the layout that was read from a picture.
func PictureInDoubt(places int) string {
	return Count(places, "place") + " in this picture could not be read for certain; save these lines as a file, correct them, and give that instead:"
}
