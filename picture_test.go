package patience_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/patience/patience"
	"github.com/patience/patience/gaps"
)

func ExampleReadPicture() {
	file, err := os.Open("testdata/deal-1.webp")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	picture, err := patience.ReadPicture(file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("first row:", picture.Rows[0])
	fmt.Println("to be checked:", picture.Doubtful)

	position, err := gaps.New(picture.Rows, gaps.Book(), 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("moves:", position.Moves())
	// Output:
	// first row: [6H -- QS 2D 4S TH 2H QD 3C -- 8S 8D JH]
	// to be checked: []
	// moves: [7H 4C 5H 3C]
}

func TestReadGapsTakesAPicture(t *testing.T) {
	file, err := os.Open("testdata/deal-1.webp")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	game, err := patience.ReadGaps(file, "")
	want, _ := gaps.Deal(1, gaps.Book(), 13)
	if err != nil || game.Seen[0] != want.Tableau {
		t.Errorf("read %v with error %v, want deal 1", game.Seen, err)
	}
}

func TestReadPictureRefusesText(t *testing.T) {
	if _, err := patience.ReadPicture(strings.NewReader("2C 3C --")); !errors.Is(err, patience.ErrPictureDamaged) {
		t.Errorf("the error is %v", err)
	}
}
