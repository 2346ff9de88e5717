package local

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/picture/imagefile"
	"github.com/patience/patience/internal/play/pictured"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// ReadPicture reads the file that a player has named, and gives the command that shows its layout.
// A setup that names a game asks for a new one.
func ReadPicture(typed string, asked game.Setup) (protocol.Command, error) {
	name := fileNamed(typed)
	if name == "" {
		return protocol.Command{}, errors.New(words.CheckNameAFile)
	}
	if !NamesFile(name) { // A device or a pipe might never end.
		return protocol.Command{}, errors.New(words.CheckNoSuchFile(name))
	}
	file, err := os.Open(name)
	if err != nil {
		return protocol.Command{}, err
	}
	defer file.Close()
	read, err := imagefile.ReadFrom(file)
	if err != nil {
		return protocol.Command{}, err
	}
	return CheckCommand(read, asked), nil
}

// CheckCommand puts what was read from a picture before the player.
func CheckCommand(read picture.Reading, asked game.Setup) protocol.Command {
	return protocol.Command{Do: protocol.Check, Reading: new(pictured.ReadingOf(read)), Setup: asked}
}

// NamesFile reports whether a text is the name of a file, as it is when one is dropped on a terminal.
func NamesFile(typed string) bool { return isFile(fileNamed(typed)) }

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// fileNamed undoes the ways in which terminals spell a dropped file: in quotes, with backslashes, or as an address.
func fileNamed(typed string) string {
	name := strings.TrimSpace(typed)
	if isFile(name) {
		return name
	}
	name = strings.Trim(name, `"'`)
	if address, err := url.Parse(name); err == nil && address.Scheme == "file" {
		return address.Path
	}
	name = strings.NewReplacer(`\ `, " ", `\(`, "(", `\)`, ")").Replace(name)
	if inHome, found := strings.CutPrefix(name, "~/"); found {
		home, _ := os.UserHomeDir() // Without one, the name is looked for here.
		return filepath.Join(home, inHome)
	}
	return name
}
