package survey

import (
	"errors"
	"syscall"
	"testing"
)

// A limit on file size cuts a write short, as a full disk does.
func TestResumesAfterAFailedWrite(t *testing.T) {
	plan := smallPlan(t, 100)
	s, err := Open(t.Context(), plan)
	must(t, err)
	var before syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 5001, Max: before.Max}))
	err = s.Run(t.Context(), func() {})
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before))
	must(t, s.Close())
	if text := contents(t, plan.Path); !errors.Is(err, syscall.EFBIG) || text[len(text)-1] != '\n' {
		t.Fatalf("got %v, and a file that ends %q", err, text[len(text)-20:])
	}
	if worked, _ := run(t, plan); worked != s.Left() {
		t.Errorf("%d deals were left, and %d worked on", s.Left(), worked)
	}
	wantEachDealOnce(t, plan)
}
