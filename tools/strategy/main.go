// Command strategy draws the worked positions of the strategy page, with the scores that the methods give them.
//
//	go run ./tools/strategy
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
)

const folder = "docs/img"

func main() {
	for name, svg := range pictures() {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(svg), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// pictures gives each file's text. All but the redeal are puzzles of the methods' courses, so that a reader can play them.
func pictures() map[string]string {
	return map[string]string{
		"gaps-follow.svg":     drawLines(puzzle("gaps", 1005)),
		"gaps-ready.svg":      drawLines(puzzle("gaps", 1008)),
		"gaps-redeal.svg":     drawRedeal(),
		"cartwheel-build.svg": drawScore(puzzle("cartwheel", 210)),
		"cartwheel-turn.svg":  drawScore(puzzle("cartwheel", 214)),
	}
}

func puzzle(name string, number int) game.Puzzle {
	return must(must(games.Find(name)).Puzzles().Get(number))
}

func parseMoves[Move any](texts []string, parse func(string) (Move, error)) (moves []Move) {
	for _, text := range texts {
		moves = append(moves, must(parse(text)))
	}
	return moves
}

// must is for what cannot fail on the positions that are built in.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
