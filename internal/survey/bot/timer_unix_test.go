//go:build unix

package bot

import (
	"testing"
	"time"
)

// The bot stops this process for longer than its own limit, as Ctrl-Z would, and answers once it runs again.
func TestTimeDoesNotRunWhileTheSurveyIsStopped(t *testing.T) {
	b := &Bot{Command: "read line; kill -STOP $PPID; sleep 2.1; kill -CONT $PPID; sleep 0.1; echo resign", MoveTime: 2 * time.Second}
	defer b.Close()
	if _, _, err := b.PlayOut(t.Context(), startOf(t, "gaps", 1)); err != nil {
		t.Error(err)
	}
}
