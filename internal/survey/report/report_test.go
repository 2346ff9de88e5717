package report

import (
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/patience/patience/internal/survey"
	"github.com/patience/patience/internal/survey/chart"
)

// The first release wrote this file, and every later one must read it: never regenerate it.
const frozenSample = "testdata/survey-1.jsonl"

func line(deal int, verdict string, seconds float64) string {
	return fmt.Sprintf(`{"game":"gaps","rules":"one-deal","ranks":13,"deal":%d,"verdict":%q,"seconds":%g}`+"\n", deal, verdict, seconds)
}

func merge(t *testing.T, verify bool, files ...string) (Report, error) {
	t.Chdir(t.TempDir())
	request := Request{Verify: verify}
	for i, text := range files {
		request.Paths = append(request.Paths, string(rune('a'+i)))
		if err := os.WriteFile(request.Paths[i], []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return Merge(t.Context(), request)
}

func printed(t *testing.T, write func(io.Writer, []Rate) error, rates []Rate) string {
	var text strings.Builder
	if err := write(&text, rates); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestTheFrozenSampleStillOpensAndReplays(t *testing.T) {
	got, err := Merge(t.Context(), Request{Paths: []string{frozenSample}, Verify: true})
	if err != nil {
		t.Fatal(err)
	}
	const want = `
game       rules       ranks  player  deals  won  lost  unknown      95% interval
cartwheel  book               book        2    1     1        0    9.45 to 90.55%
cartwheel  pack-first         solver      1    1     0        0  20.65 to 100.00%
gaps       one-deal        5  solver     12    6     1        5   25.38 to 98.51%
`
	if table := printed(t, WriteTable, got.Rates); "\n"+table != want || got.Replayed != 8 || got.Warnings != nil {
		t.Errorf("replayed %d, warned of %q, and got\n%s", got.Replayed, got.Warnings, table)
	}
}

func TestBlakeAndGentsFigures(t *testing.T) {
	var file strings.Builder
	for i, verdict := range slices.Concat(slices.Repeat([]string{"winnable"}, 8285),
		slices.Repeat([]string{"unwinnable"}, 1107), slices.Repeat([]string{"unknown"}, 608)) {
		file.WriteString(line(i+1, verdict, 1))
	}
	got, err := merge(t, false, file.String())
	if err != nil {
		t.Fatal(err)
	}
	if table := printed(t, WriteTable, got.Rates); !strings.Contains(table, "10,000  8,285  1,107      608  82.10 to 89.53%") {
		t.Errorf("got\n%s", table)
	}
}

func TestOneExceptionIsNeverRoundedAway(t *testing.T) {
	for counts, want := range map[survey.Counts]string{
		{Won: 99_999, Lost: 1}: "99.9943 to 99.9998%",
		{Won: 1, Lost: 9_999}:  "0.002 to 0.057%",
		{Won: 100}:             "96.30 to 100.00%",
	} {
		if got := (Rate{Counts: counts}).interval(); got != want {
			t.Errorf("%v: got %s, want %s", counts, got, want)
		}
	}
}

func TestEachDealCountsOnceInAnyOrder(t *testing.T) {
	first := line(1, "unknown", 1) + line(2, "winnable", 0.001) + line(3, "unknown", 1) + line(4, "unknown", 1)
	retry := line(1, "unwinnable", 10) + line(2, "winnable", 0.001) + line(3, "unknown", 100) + line(4, "winnable", 10)
	for _, files := range [][]string{{first, retry}, {retry, first}, {first + retry, first}} {
		got, err := merge(t, false, files...)
		if err != nil || len(got.Rates) != 1 || got.Rates[0].Counts != (survey.Counts{Won: 2, Lost: 1, Unknown: 1}) {
			t.Fatalf("got %+v, %v", got, err)
		}
		points := timeCharts(got.Rates)[0].(chart.Curves).Curves[0].Points
		for _, point := range points {
			want := 0.0
			if point.Seconds > 9.99 {
				want = 75
			} else if point.Seconds > 0.000999 {
				want = 25
			}
			if point.Percent != want {
				t.Errorf("%g%% decided in %g s, want %g%%", point.Percent, point.Seconds, want)
			}
		}
		if end := points[len(points)-1].Seconds; math.Abs(end-100) > 1e-6 {
			t.Errorf("the curve ends at %g s, not with the longest search", end)
		}
	}
}

func TestAContradictionNamesBothPlaces(t *testing.T) {
	_, err := merge(t, false, line(5, "unknown", 1)+line(5, "winnable", 2), line(1, "winnable", 1)+line(2, "winnable", 1)+line(5, "unwinnable", 1))
	const want = "b, line 3: deal 5 of gaps (rules one-deal, ranks 13, player solver) is unwinnable here, which contradicts a, line 2, where it is winnable"
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestAPlayersWinAgainstAProofIsPointedOut(t *testing.T) {
	got, err := merge(t, false, line(5, "unwinnable", 1), `{"game":"gaps","rules":"one-deal","deal":5,"player":"fair","outcome":"won"}`)
	if err != nil || len(got.Warnings) != 1 || !strings.Contains(got.Warnings[0], "deal 5 ") {
		t.Errorf("got %q, %v", got.Warnings, err)
	}
}

func TestPoolingTwoVersionsOfAPlayerIsPointedOut(t *testing.T) {
	for claim, warnings := range map[string]int{`"player":"fair","outcome":"won"`: 1, `"verdict":"winnable"`: 0} {
		var file strings.Builder
		for i, engine := range []string{`null`, `"1"`, `"1"`, `"2"`, `"3"`} {
			fmt.Fprintf(&file, `{"game":"gaps","rules":"book","deal":%d,%s,"engine":%s}`+"\n", i+1, claim, engine)
		}
		got, err := merge(t, false, file.String())
		if err != nil || len(got.Warnings) != warnings || warnings > 0 && !strings.Contains(got.Warnings[0], `"1" and "2"`) {
			t.Errorf("%s: got %q, %v", claim, got.Warnings, err)
		}
	}
}

func TestNoTwoCurvesOfAChartLookAlike(t *testing.T) {
	var file strings.Builder
	for redeals := range 25 {
		fmt.Fprintf(&file, `{"game":"gaps","rules":"book+redeals=%d","deal":1,"verdict":"winnable","seconds":1}`+"\n", redeals)
	}
	got, err := merge(t, false, file.String())
	if err != nil {
		t.Fatal(err)
	}
	svg := printed(t, func(w io.Writer, rates []Rate) error { return WriteSVG(w, rates, Charts{Time: true}) }, got.Rates)
	looks := 0
	for panel := range strings.SplitSeq(svg, `class="title"`) {
		strokes := regexp.MustCompile(`"curve hue\d+" stroke-dasharray="[^"]*"`).FindAllString(panel, -1)
		slices.Sort(strokes)
		looks += len(slices.Compact(strokes))
	}
	if looks != 25 {
		t.Errorf("25 curves have %d looks", looks)
	}
}

func TestAPlayerHasOneColourInEveryChart(t *testing.T) {
	third := survey.Players()[2]
	got, err := merge(t, false, `{"game":"gaps","rules":"book","deal":1,"player":"`+third+`","outcome":"won"}`+"\n")
	if err != nil {
		t.Fatal(err)
	}
	svg := printed(t, func(w io.Writer, rates []Rate) error { return WriteSVG(w, rates, Charts{Rates: true}) }, got.Rates)
	if !strings.Contains(svg, `<g class="hue2">`) {
		t.Error("alone in a chart, the third player does not have the third colour")
	}
}

func TestVerifyFindsAFalseWin(t *testing.T) {
	sample, err := os.ReadFile(frozenSample)
	if err != nil {
		t.Fatal(err)
	}
	win, _, _ := strings.Cut(string(sample), "\n")
	moves, end := strings.Index(win, `"moves":[`)+len(`"moves":[`), strings.Index(win, "]")
	for changed, want := range map[string]string{
		win[:moves] + `"KC",` + win[moves:]:                 `does not replay: move 1, "KC"`,
		win[:strings.LastIndex(win[:end], ",")] + win[end:]: "moves do not win",
		win[:moves] + win[end:]:                             "no moves to replay",
	} {
		if _, err := merge(t, true, win+"\n"+changed); err == nil || !strings.Contains(err.Error(), "a, line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAPlayersNameIsNoFormula(t *testing.T) {
	for name, want := range map[string]string{"fair": ",fair,", "=1+1": ",'=1+1,", " @A1": ",' @A1,", "a;-1": ",a;'-1,", "my-bot": ",my-bot,"} {
		if got := printed(t, WriteCSV, []Rate{{Series: survey.Series{Player: name}}}); !strings.Contains(got, want) {
			t.Errorf("%q gives %s", name, got)
		}
	}
}

func TestAnyTimeFitsTheHistogram(t *testing.T) {
	var spread times
	for _, seconds := range []float64{0, 1e-9, 1e-6, 1e7, math.Inf(1)} {
		spread.add(seconds, true)
	}
	if points := spread.curve(5); points[len(points)-1].Percent != 100 {
		t.Errorf("the curve ends at %v", points[len(points)-1])
	}
}

func BenchmarkMerge(b *testing.B) {
	const lines = 100_000
	var file strings.Builder
	for deal := range lines {
		fmt.Fprintf(&file, `{"game":"gaps","rules":"basic","deal":%d,"ranks":13,"verdict":"unwinnable","nodes":1234,"seconds":0.001234,`+
			`"player":"solver","limits":{"time":10,"memory":1073741824},"engine":"1"}`+"\n", deal+1)
	}
	for b.Loop() {
		if _, err := Merge(b.Context(), Request{Paths: []string{"-"}, Stdin: strings.NewReader(file.String())}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)*lines/b.Elapsed().Seconds(), "lines/s")
}
