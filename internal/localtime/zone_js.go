package localtime

import (
	"syscall/js"
	"time"
)

// zoneAt asks the browser. Go's time.Local in WebAssembly is the offset of the present moment alone, and so gives
// the wrong date to some games from before a change of the clocks. Go's own table of zones would add 100 KB to the site.
func zoneAt(moment time.Time) *time.Location {
	minutesWest := js.Global().Get("Date").New(moment.UnixMilli()).Call("getTimezoneOffset").Int()
	return time.FixedZone("", -60*minutesWest)
}
