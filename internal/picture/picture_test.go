package picture_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"reflect"
	"slices"
	"testing"

	"github.com/patience/patience/card"
	"github.com/patience/patience/gaps"
	"github.com/patience/patience/internal/picture"
	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/picture/imagefile"
	"github.com/patience/patience/internal/picture/view"
)

const dealt = `
	5D 7S 4S JC QS 4C JH 7D 2H 6H 3H 5H --
	QD QC 8H 9S 3S 9C KH -- TH TS 2C JD 3D
	KC 8S 2D TC JS 6D 6S 5C TD -- 7C -- QH
	6C KS 4H KD 5S 9H 7H 3C 4D 8C 9D 8D 2S`

const won = `
	2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC --
	2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH --
	2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS --
	2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD --`

const gapsFirst = `
	-- 5D 7S 4S JC QS 4C JH 7D 2H 6H 3H 5H
	-- QD QC 8H 9S 3S 9C KH TH TS 2C JD 3D
	-- KC 8S 2D TC JS 6D 6S 5C TD 7C QH 8D
	-- 6C KS 4H KD 5S 9H 7H 3C 4D 8C 9D 2S`

func parse(t testing.TB, text string) [][]card.Card {
	t.Helper()
	rows, err := drawn.ParseRows(text)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func headedByAces(rows [][]card.Card) (moon [][]card.Card) {
	for i, row := range rows {
		moon = append(moon, slices.Concat([]card.Card{card.New(card.Ace, card.Suit(i))}, row))
	}
	return moon
}

func asPNG(t testing.TB, screen image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, screen); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func asJPEG(t testing.TB, screen image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, screen, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func wantSure(t *testing.T, got picture.Reading, err error, want [][]card.Card) {
	t.Helper()
	if err != nil || !reflect.DeepEqual(got.Rows, want) || got.Doubtful != nil {
		t.Fatalf("read %v, doubting %v, with error %v\nwant %v", got.Rows, got.Doubtful, err, want)
	}
}

func TestReadGivesEachPlaceItsBox(t *testing.T) {
	rows := parse(t, dealt)
	screen := drawn.Plain(rows)
	got, err := imagefile.Read(asPNG(t, screen))
	wantSure(t, got, err, rows)
	if got.Size != screen.Rect.Size() {
		t.Errorf("the size is %v, want %v", got.Size, screen.Rect.Size())
	}
	for row, boxes := range got.Boxes {
		for column, box := range boxes {
			want := drawn.PlainTable().Place(row, column, 13).Bounds()
			if !box.In(want.Inset(-3)) || !want.Inset(3).In(box) {
				t.Errorf("row %d, column %d is at %v, want %v", row, column, box, want)
			}
		}
	}
}

func TestKindsOfTable(t *testing.T) {
	bare := func(table *drawn.Table) { table.Cloth.Gaps, table.Margin.X = drawn.BareGap, 1.5 }
	for _, test := range []struct {
		name   string
		rows   [][]card.Card
		change func(*drawn.Table)
	}{
		{"won, on bare cloth", parse(t, won), bare},
		{"gaps first, on bare cloth", parse(t, gapsFirst), bare},
		{"red moon", headedByAces(parse(t, gapsFirst)), bare},
		{"won moon", headedByAces(parse(t, won)), bare},
		{"aces apart", headedByAces(parse(t, dealt)), func(table *drawn.Table) { table.AcesApart = 0.55 }},
		{"card backs", parse(t, dealt), func(table *drawn.Table) { table.Cloth.Gaps = drawn.FaceDownGap }},
		{"touching", parse(t, dealt), func(table *drawn.Table) { table.Space = view.Point{} }},
		{"overlapping", parse(t, dealt), func(table *drawn.Table) { table.Space = view.Point{X: -0.3, Y: -0.3} }},
		{"small", parse(t, dealt), func(table *drawn.Table) { table.CardWidth = 42 }},
		{"among other things", parse(t, dealt), func(table *drawn.Table) { table.Clutter, table.Margin = true, view.Point{X: 2, Y: 2} }},
	} {
		t.Run(test.name, func(t *testing.T) {
			table := drawn.PlainTable()
			test.change(&table)
			got, err := picture.Read(table.Draw(drawn.NewDice(1), test.rows))
			wantSure(t, got, err, test.rows)
		})
	}
}

func TestAcesAmongThirteenColumnsAreGaps(t *testing.T) {
	rows := parse(t, dealt)
	suit := card.Clubs
	for _, row := range rows {
		for column, c := range row {
			if c == card.None {
				row[column] = card.New(card.Ace, suit)
				suit++
			}
		}
	}
	got, err := picture.Read(drawn.Plain(rows))
	wantSure(t, got, err, parse(t, dealt))
}

func TestAGapThatNamesItsCardIsAGap(t *testing.T) {
	rows := parse(t, dealt)
	screen := drawn.Plain(rows)
	// The gap after the king of hearts gets a dim negative of the six of clubs.
	from := drawn.PlainTable().Place(3, 0, 13).Bounds()
	to := drawn.PlainTable().Place(1, 7, 13).Bounds().Min
	for y := range from.Dy() {
		for x := range from.Dx() {
			ink := (255 - screen.RGBAAt(from.Min.X+x, from.Min.Y+y).G) / 2
			screen.SetRGBA(to.X+x, to.Y+y, color.RGBA{10 + ink, 80 + ink, 45 + ink, 255})
		}
	}
	got, err := picture.Read(screen)
	wantSure(t, got, err, rows)
}

func TestIllegibleCardsAreDoubtful(t *testing.T) {
	screen := drawn.Plain(parse(t, dealt))
	drawn.Smudge(screen, 0, 1)
	drawn.Smudge(screen, 2, 7)
	got, err := picture.Read(screen)
	want := []gaps.Place{{Row: 0, Column: 1}, {Row: 2, Column: 7}}
	// With the seven of spades unseen, the pack no longer vouches for the seven of clubs, so a card or two more may be doubted.
	if err != nil || !slices.Contains(got.Doubtful, want[0]) || !slices.Contains(got.Doubtful, want[1]) || len(got.Doubtful) > 4 {
		t.Errorf("doubted %v with error %v, want %v", got.Doubtful, err, want)
	}
}

func TestACardThatShowsTwiceIsDoubtful(t *testing.T) {
	rows := parse(t, dealt)
	rows[3][0] = rows[0][0]
	got, err := picture.Read(drawn.Plain(rows))
	for _, place := range []gaps.Place{{Row: 0, Column: 0}, {Row: 3, Column: 0}} {
		if err != nil || !slices.Contains(got.Doubtful, place) {
			t.Errorf("doubted %v with error %v, want %v among them", got.Doubtful, err, place)
		}
	}
}

func TestRefusals(t *testing.T) {
	rows := parse(t, dealt)
	whole := drawn.Plain(rows)
	width, height := whole.Rect.Dx(), whole.Rect.Dy()
	crop := func(x0, y0, x1, y1 int) []byte { return asPNG(t, whole.SubImage(image.Rect(x0, y0, x1, y1))) }
	covered := drawn.Plain(rows)
	draw.Draw(covered, image.Rect(350, 130, 760, 370), image.NewUniform(color.Gray{200}), image.Point{}, draw.Src)
	acesAnywhere := headedByAces(rows)
	for i, row := range acesAnywhere {
		row[0], row[3+i] = row[3+i], row[0]
	}
	noise := image.NewGray(image.Rect(0, 0, 600, 400))
	dice := drawn.NewDice(1)
	for i := range noise.Pix {
		noise.Pix[i] = uint8(dice.IntN(256))
	}
	backs := drawn.PlainTable()
	backs.Cloth.Gaps = drawn.FaceDownGap
	file := asPNG(t, whole)
	for _, test := range []struct {
		name string
		file []byte
		want error
	}{
		{"blank", asPNG(t, image.NewGray(whole.Rect)), picture.ErrNoLayout},
		{"noise", asPNG(t, noise), picture.ErrNoLayout},
		{"one pixel", crop(0, 0, 1, 1), picture.ErrNoLayout},
		{"all face down", asPNG(t, backs.Draw(dice, slices.Repeat([][]card.Card{make([]card.Card, 13)}, 4))), picture.ErrNoLayout},
		{"three rows", crop(0, 0, width, height*3/4-10), picture.ErrCutOff},
		{"half of the last row", crop(0, 0, width, height-80), picture.ErrCutOff},
		{"half of the first row", crop(0, 70, width, height), picture.ErrCutOff},
		{"no last column", crop(0, 0, width-105, height), picture.ErrCutOff},
		{"half of the first column", crop(60, 0, width, height), picture.ErrCutOff},
		{"under a dialog", asPNG(t, covered), picture.ErrCutOff},
		{"aces anywhere in 14 columns", asPNG(t, drawn.Plain(acesAnywhere)), picture.ErrNotOnePack},
		{"one row four times", asPNG(t, drawn.Plain(slices.Repeat(rows[3:], 4))), picture.ErrNotOnePack},
		{"empty", nil, picture.ErrDamaged},
		{"text", []byte(dealt), picture.ErrDamaged},
		{"half a PNG", file[:len(file)/2], picture.ErrDamaged},
		{"half a JPEG", asJPEG(t, whole)[:9000], picture.ErrDamaged},
		{"only a WebP's head", []byte("RIFF\x20\x00\x00\x00WEBPVP8 "), picture.ErrDamaged},
		{"too many bytes", slices.Concat(file, make([]byte, picture.MaxBytes)), picture.ErrTooLarge},
		{"too many pixels", claimingSize(file, 10_000, 5_001), picture.ErrTooLarge},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got, err := imagefile.Read(test.file); !errors.Is(err, test.want) {
				t.Errorf("read %v with error %v, want %v", got.Rows, err, test.want)
			}
		})
	}
}

// claimingSize changes only a PNG's header, so its pixels cannot be decoded.
func claimingSize(file []byte, width, height uint32) []byte {
	file = slices.Clone(file)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return file
}

// withOrientation puts an EXIF block with one tag into a JPEG.
func withOrientation(file []byte, number byte) []byte {
	exif := "\xff\xe1\x00\x22Exif\x00\x00" + "MM\x00\x2a\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat(file[:2], []byte(exif), []byte{number}, make([]byte, 6), file[2:])
}

func TestAPhotographIsTurnedUpright(t *testing.T) {
	rows := parse(t, dealt)
	upright := drawn.Plain(rows)
	width, height := upright.Rect.Dx(), upright.Rect.Dy()
	// Orientation 6 means that the stored top row is the right-hand side, and the stored left column is the top.
	stored := image.NewRGBA(image.Rect(0, 0, height, width))
	for y := range width {
		for x := range height {
			stored.SetRGBA(x, y, upright.RGBAAt(width-1-y, x))
		}
	}
	file := asJPEG(t, stored)
	got, err := imagefile.Read(withOrientation(file, 6))
	wantSure(t, got, err, rows)
	if got.Size != upright.Rect.Size() {
		t.Errorf("the size is %v, want %v", got.Size, upright.Rect.Size())
	}
	if _, err := imagefile.Read(file); !errors.Is(err, picture.ErrNoLayout) {
		t.Errorf("a picture on its side gave the error %v", err)
	}
}

func TestALargePictureKeepsItsOwnCoordinates(t *testing.T) {
	rows := parse(t, dealt)
	table := drawn.PlainTable()
	table.CardWidth, table.Margin.Y = 230, 3
	screen := table.Draw(drawn.NewDice(1), rows)
	if screen.Rect.Dx()*screen.Rect.Dy() <= 9_000_000 {
		t.Fatal("the picture is too small to be shrunk")
	}
	got, err := picture.Read(screen)
	wantSure(t, got, err, rows)
	if box, want := got.Boxes[3][12], table.Place(3, 12, 13).Bounds(); !box.In(want.Inset(-8)) || !want.Inset(8).In(box) {
		t.Errorf("the last place is at %v, want %v", box, want)
	}
}

func BenchmarkRead(b *testing.B) {
	table := drawn.PlainTable()
	table.CardWidth = 120
	table.Clutter = true
	table.Margin = view.Point{X: 0.9, Y: 1.6}
	screen := table.Draw(drawn.NewDice(1), parse(b, dealt)).SubImage(image.Rect(0, 0, 1920, 1080))
	for name, file := range map[string][]byte{"1920x1080.png": asPNG(b, screen), "1920x1080.jpg": asJPEG(b, screen)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := imagefile.Read(file); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
