package main

import "fmt"

func spell[Move fmt.Stringer](moves []Move) (texts []string) {
	for _, m := range moves {
		texts = append(texts, m.String())
	}
	return texts
}

func parse[Move any](texts []string, one func(string) (Move, error)) (moves []Move) {
	for _, text := range texts {
		moves = append(moves, must(one(text)))
	}
	return moves
}

// must is for what cannot fail on a puzzle, whose moves have been played already.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
