package words

import "fmt"

// Page is a text to read or print, which each face sets out in its own way.
type Page struct {
	Title    string    `json:"title"`
	Sections []Section `json:"sections"`
}

// Section is a part of a page. Its parts are shown in the order of these fields, and any may be missing.
type Section struct {
	Heading    string      `json:"heading,omitempty"`
	Rules      []Passage   `json:"rules,omitempty"` // numbered from 1
	Terms      []ScoreTerm `json:"terms,omitempty"`
	Paragraphs []Passage   `json:"paragraphs,omitempty"`
}

// Passage is a paragraph. Its Lead, if it has one, is a first sentence that stands out.
type Passage struct {
	Lead string `json:"lead,omitempty"`
	Text string `json:"text,omitempty"`
}

// String gives the whole paragraph.
func (p Passage) String() string { return Paragraph(p.Lead, p.Text) }

// ScoreTerm is one thing that a method's score counts.
type ScoreTerm struct {
	Name   string `json:"name"`
	Points string `json:"points"`
	For    string `json:"for"`
}

// String gives the term as a sentence.
func (t ScoreTerm) String() string {
	return Sentence(fmt.Sprintf("%s: %s for %s", t.Name, t.Points, t.For))
}
