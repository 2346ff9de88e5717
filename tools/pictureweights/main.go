// Pictureweights trains the network that reads cards, on packs that it makes up from fonts and shapes.
// docs/picture-reader.md gives the command and the fonts for the weights that are committed.
package main

import (
	"errors"
	"flag"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/patience/patience/internal/picture/drawn"
	"github.com/patience/patience/internal/picture/network"
)

const (
	batchSize  = 64
	warmUp     = 100 // steps
	saveEvery  = 250 // steps
	gcHeadroom = 400 // percent; drawing makes much garbage
)

func main() {
	fontDirectory := flag.String("fonts", "/usr/share/fonts", "a directory of TrueType and OpenType fonts")
	output := flag.String("o", "internal/picture/weights.bin", "the file to write, again and again as training goes on")
	from := flag.String("from", "", "weights to go on from, instead of random ones")
	steps := flag.Int("steps", 16000, "how many batches to learn from")
	rate := flag.Float64("rate", 0.02, "the greatest learning rate")
	seed := flag.Uint64("seed", 1_000_000_001, "the seed for all that is drawn")
	flag.Parse()
	debug.SetGCPercent(gcHeadroom)

	fonts, err := readFonts(*fontDirectory)
	if err != nil {
		log.Fatal(err)
	}
	dice := drawn.NewDice(*seed)
	net, err := startingNetwork(*from, dice)
	if err != nil {
		log.Fatal(err)
	}
	log.Printf("%d fonts", len(fonts))
	examples := newExamples(dice, fonts)
	learner := newLearner(net)
	loss := 0.0
	for step := 1; step <= *steps; step++ {
		for range batchSize {
			loss += learner.study(examples.next())
		}
		// The rate rises at first, and then falls in a straight line to nothing.
		learner.update(*rate * min(float64(step)/warmUp, 1-float64(step)/float64(*steps)))
		if step%saveEvery == 0 || step == *steps {
			log.Printf("step %d: loss %.3f", step, loss/(saveEvery*batchSize))
			loss = 0
			if err := os.WriteFile(*output, net.Encode(), 0o644); err != nil {
				log.Fatal(err)
			}
		}
	}
}

func readFonts(directory string) (fonts []drawn.Font, err error) {
	err = filepath.WalkDir(directory, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !slices.Contains([]string{".ttf", ".otf"}, filepath.Ext(path)) {
			return err
		}
		// These have symbols or key caps in the places of the letters.
		if slices.Contains([]string{"D050000L.otf", "StandardSymbolsPS.otf", "LinBiolinum_K.otf", "OCRBX.otf", "OCRBE.otf"}, filepath.Base(path)) {
			return nil
		}
		file, err := os.ReadFile(path)
		if font, ok := drawn.ParseFont(file); ok {
			fonts = append(fonts, font)
		}
		return err
	})
	if err == nil && len(fonts) == 0 {
		err = errors.New("there are no fonts in " + directory)
	}
	return fonts, err
}

func startingNetwork(path string, dice drawn.Dice) (network.Network, error) {
	if path == "" {
		return randomNetwork(dice), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return network.Decode(data)
}

// randomNetwork uses He's initialisation, which keeps the size of the signal from layer to layer.
func randomNetwork(dice drawn.Dice) network.Network {
	net := network.New()
	for i, layer := range net {
		spread := math.Sqrt(2 / float64(layer.Weights.Rows))
		if i == len(net)-1 {
			spread /= 10
		}
		for j := range (layer.Weights.Rows - 1) * layer.Weights.Columns {
			layer.Weights.Values[j] = float32(dice.NormFloat64() * spread)
		}
	}
	return net
}
