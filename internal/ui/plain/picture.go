package plain

import (
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/ui/local"
	"github.com/patience/patience/internal/words"
)

// pictureWord is followed by the name of a file.
const pictureWord = "picture"

// cutPictureWord returns the rest of a line that asks for a picture, whole, since a file's name may have spaces and commas.
func cutPictureWord(line string) (name string, found bool) {
	first, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	return rest, strings.EqualFold(first, pictureWord)
}

func (g *console) readPicture(name string) error {
	c, err := local.ReadPicture(name, game.Setup{})
	if err != nil {
		return err
	}
	return g.do(c)
}

// sayCheck reads out a picture's cards when they are new, and asks whether they are right.
func (g *console) sayCheck(isNew bool) {
	if isNew {
		_ = g.readBoard()
		g.say(words.CheckHowToFix)
	}
	g.speak(g.Scene().Prompt)
}
