package plain

import (
	"fmt"

	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

func (g *console) sayMethod(method protocol.MethodPage) {
	g.say(words.Sentence(method.Title))
	for _, section := range method.Sections {
		if section.Heading != "" {
			g.say(words.Sentence(section.Heading))
		}
		for i, rule := range section.Rules {
			g.say(fmt.Sprintf("%d. %s", i+1, rule))
		}
		for _, term := range section.Terms {
			g.say(term.String())
		}
		for _, passage := range section.Paragraphs {
			g.say(passage.String())
		}
	}
	g.speak(protocol.Speech{Actions: method.Actions})
}
