package words

import "fmt"

// These clauses refuse a line of a survey file.
const (
	SurveyNeedsClaim       = `a result needs either a "verdict" or an "outcome"`
	SurveyOfLayout         = "this is the result of a typed-in layout, and only numbered deals can be counted"
	SurveyOfGameInProgress = `this is the result of a game in progress, after the moves "played"; only whole deals can be counted`
)

// SurveyNotAResult refuses a line that is no JSON object.
func SurveyNotAResult(line string) string {
	return fmt.Sprintf("%.40q is not a result; a survey file has one whole JSON object on each line", line)
}

// SurveyBadJSON refuses a line that only begins as a JSON object.
func SurveyBadJSON(cause error, column int64) string {
	return fmt.Sprintf("not a result: %v, at column %d; a survey file has one whole JSON object on each line", cause, column)
}

// SurveyKeyRepeated refuses a result that has a key twice.
func SurveyKeyRepeated(key string) string {
	return fmt.Sprintf("%.40q is given twice; a result has each key once", key)
}

// SurveyKeyMissing refuses a result that lacks a key.
func SurveyKeyMissing(key, want string) string {
	return fmt.Sprintf("%q is missing; it must be %s", key, want)
}

// SurveyWrongNumber refuses the number that a key holds.
func SurveyWrongNumber(key, want, number string) string {
	return fmt.Sprintf("%q must be %s, not %.40s", key, want, number)
}

// SurveyWrongText refuses any other value that a key holds.
func SurveyWrongText(key, want, text string) string {
	return fmt.Sprintf("%q must be %s, not the text %.40q", key, want, text)
}

// SurveyLineTooLong refuses a line that is past the limit.
func SurveyLineTooLong(mebibytes int) string {
	return fmt.Sprintf("a line may be at most %d MiB long", mebibytes)
}

// SurveyUnknownRules refuses a name that is too long for any rules.
func SurveyUnknownRules(name string) string { return fmt.Sprintf("no rules are called %.40q", name) }

// SurveyOfOtherSeries refuses to add to the file of another survey.
func SurveyOfOtherSeries(found, wanted fmt.Stringer) string {
	return fmt.Sprintf("this is a survey of %v, not of %v", found, wanted)
}

// SurveyOfOtherEngine refuses to add to the games of another version's player.
func SurveyOfOtherEngine(found, ours string) string {
	return fmt.Sprintf("this game was played by engine %.20q, and this is engine %q", found, ours)
}

// SurveyContradictsItself refuses a file that has a deal both won and lost.
func SurveyContradictsItself(deal uint32, claim string) string {
	return fmt.Sprintf("deal %d is %s here, which contradicts an earlier line", deal, claim)
}

// SurveyFileUnchanged says what to do about a file that cannot be resumed.
func SurveyFileUnchanged(cause error) error {
	return fmt.Errorf("%w; the file is unchanged: choose another --out", cause)
}

// SurveyCannotRead reports a failed read.
func SurveyCannotRead(path string, cause error) error {
	return fmt.Errorf("cannot read %s: %w", path, cause)
}

// SurveyCannotWrite reports a failed write.
func SurveyCannotWrite(path string, cause error) error {
	return fmt.Errorf("cannot write %s: %w; its results so far are kept, and the same command resumes", path, cause)
}

// SurveyCannotReencode reports a failure to change a file's encoding.
func SurveyCannotReencode(path string, cause error) error {
	return fmt.Errorf("cannot write %s anew as UTF-8: %w; it is unchanged", path, cause)
}

// SurveyCannotLock reports a failure to take a file's lock.
func SurveyCannotLock(path, lockPath string, cause error) error {
	return fmt.Errorf("%s cannot be locked against other writers (%s: %w); choose an --out in a folder that you may write to, on a file system that has locks", path, lockPath, cause)
}

// SurveyLocked refuses a file that another survey holds.
func SurveyLocked(path string) string {
	return fmt.Sprintf("%s is locked: another process is writing it; wait for that one, or choose another --out", path)
}

// SurveyFaultAt gives a fault its file and line.
func SurveyFaultAt(path string, line int, fault error) error {
	return fmt.Errorf("%s, line %d: %w", path, line, fault)
}
