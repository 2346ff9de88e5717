package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/patience/patience/internal/game"
	"github.com/patience/patience/internal/games"
	"github.com/patience/patience/internal/games/gaps"
	"github.com/patience/patience/internal/play/deal"
	"github.com/patience/patience/internal/play/protocol"
	"github.com/patience/patience/internal/words"
)

// The kinds of deal that the menu offers beside protocol.DealKinds.
const (
	byNumber    = "number"
	fromPicture = "picture"
	realCards   = protocol.RealDeal
	byPySol     = protocol.PySolDeal
)

const maxDealDigits = 21 // of PySolFC's

// menu is the choice of the next game.
type menu struct {
	game    game.Game
	ruleSet string
	options map[string]string // each one added, as the rules spell it, by its name in About
	ranks   int
	kind    string
	number  string
	redealt int // how many redeals have been made with real cards
}

func (m *model) openMenu() {
	n := &menu{kind: protocol.RandomDeal}
	if slices.Contains(protocol.DealKinds(), m.prefs.Deal) {
		n.kind = m.prefs.Deal
	}
	if m.scene.Setup.Real {
		n.kind = realCards
	}
	g, _ := games.Find(m.scene.Setup.Game)
	n.begin(g, m.scene.Setup)
	f := &form{
		model: m, title: words.MenuTitle, fields: n.fields,
		actions: []button{m.keyButton("enter", words.ButtonDeal), m.keyButton("esc", words.ButtonKeepPlaying)},
	}
	for _, g := range games.All() {
		longest := menu{kind: realCards}
		longest.begin(g, game.Setup{})
		f.rows = max(f.rows, len(longest.fields()))
	}
	f.typed = func(key string) {
		if n.typeNumber(key) {
			f.at = 1
		}
	}
	f.enter = func() tea.Cmd {
		c := protocol.Command{Do: protocol.Deal, Setup: n.setup(), Name: n.kind}
		switch n.kind {
		case byNumber:
			c.Name = cmp.Or(n.number, "0")
		case byPySol:
			c.Name, c.Text = protocol.PySolDeal, n.number
		case fromPicture:
			c.Setup.RedealsLeft = new(n.redealsLeft())
			m.openPictureForm(c.Setup)
			return nil
		case realCards:
			c.Name, c.Setup.RedealsLeft = protocol.RealDeal, new(n.redealsLeft())
		default:
			m.prefs.Deal = n.kind
		}
		return m.do(c)
	}
	m.setPanel(f)
}

// begin sets the rules and ranks to a setup's, or to the game's defaults where that has none.
func (n *menu) begin(game game.Game, setup game.Setup) {
	about := game.About()
	n.game = game
	n.ruleSet = about.RuleSets[0].Name
	n.options = map[string]string{}
	n.ranks = about.MaxRanks
	if setup.Rules == "" {
		return
	}
	parts := strings.Split(setup.Rules, "+")
	n.ruleSet, n.ranks = parts[0], setup.Ranks
	for _, part := range parts[1:] {
		if name, _, counted := strings.Cut(part, "="); counted {
			n.options[name+"=N"] = part
		} else {
			n.options[part] = part
		}
	}
}

func (n *menu) setup() game.Setup {
	sets := n.ruleSets()
	rules := sets[n.chosen(sets)].Name
	for _, option := range n.game.About().Options {
		if added := n.options[option.Name]; added != "" {
			rules += "+" + added
		}
	}
	return game.Setup{Game: n.game.About().Name, Rules: rules, Ranks: n.ranks}
}

// ruleSets are those that the kind of deal can have. If the one that was chosen is not among them, the first stands in.
func (n *menu) ruleSets() []game.RuleChoice {
	sets := n.game.About().RuleSets
	dealer, takesPySol := n.game.(game.PySolDealer)
	if n.kind != byPySol || !takesPySol {
		return sets
	}
	return slices.DeleteFunc(slices.Clone(sets), func(set game.RuleChoice) bool { return !slices.Contains(dealer.PySolRuleSets(), set.Name) })
}

// typeNumber edits the deal number, and reports whether the key was for that.
func (n *menu) typeNumber(key string) bool {
	switch {
	case key == "m" && n.kind == byPySol:
		n.number = "ms"
	case key == "backspace" && (n.kind == byNumber || n.kind == byPySol):
		n.number = n.number[:max(len(n.number)-1, 0)]
	case len(key) != 1 || key < "0" || key > "9":
		return false
	case len(n.number) <= maxDealDigits: // one too many is kept, so that it is refused and not cut short
		n.number += key
	}
	if n.kind != byPySol {
		n.kind = byNumber
	}
	return true
}

// redeals is how many the chosen rules allow.
func (n *menu) redeals() int { return deal.Redeals(n.setup()) }

func (n *menu) redealsLeft() int { return max(n.redeals()-n.redealt, 0) }

func (n *menu) fields() []field {
	about := n.game.About()
	fields := []field{
		{words.MenuGame, about.Title, about.Summary, func(by int) tea.Cmd {
			all := games.All()
			n.begin(all[cycle(slices.Index(games.Names(), about.Name), by, len(all))], game.Setup{})
			if n.kind == byPySol || n.kind == fromPicture {
				n.kind = protocol.RandomDeal // The other game has neither.
			}
			return nil
		}},
		n.dealField(),
		n.rulesField(n.ruleSets()),
	}
	for _, option := range about.Options {
		fields = append(fields, n.optionField(option))
	}
	if (n.kind == realCards || n.kind == fromPicture) && n.redeals() > 0 {
		fields = append(fields, field{words.CounterRedealsLeft, strconv.Itoa(n.redealsLeft()), words.MenuRedealsLeftAbout, func(by int) tea.Cmd {
			n.redealt = n.redeals() - cycle(n.redealsLeft(), by, n.redeals()+1)
			return nil
		}})
	}
	if about.MaxRanks > 0 && n.kind != byPySol && n.kind != fromPicture {
		fields = append(fields, field{words.MenuRanks, strconv.Itoa(n.ranks), words.MenuRanksAbout, func(by int) tea.Cmd {
			n.ranks = about.MinRanks + cycle(n.ranks-about.MinRanks, by, about.MaxRanks-about.MinRanks+1)
			return nil
		}})
	}
	return fields
}

// describeKind gives the name of a kind of deal, and what the menu says of it.
func describeKind(kind string) (name, about string) {
	switch kind {
	case protocol.RandomDeal:
		return kind, words.MenuRandomAbout
	case byNumber:
		return words.MenuByNumber, words.MenuByNumberAbout
	case realCards:
		return words.TitleRealCards, words.MenuRealCardsAbout
	case fromPicture:
		return words.MenuFromPicture, words.MenuFromPictureAbout
	case byPySol:
		return words.MenuByPySol, words.MenuByPySolAbout
	case protocol.WinnableDeal:
		return kind, words.MenuWinnableAbout
	case protocol.DailyDeal:
		return kind, words.MenuDailyAbout
	}
	return kind, words.MenuGradedAbout
}

func (n *menu) dealField() field {
	name, about := describeKind(n.kind)
	kinds := append(protocol.DealKinds(), fromPicture, realCards, byPySol, byNumber)
	if _, takesPySol := n.game.(game.PySolDealer); !takesPySol {
		kinds = slices.DeleteFunc(kinds, func(kind string) bool { return kind == byPySol })
	}
	if n.game.About().Name != gaps.Name {
		kinds = slices.DeleteFunc(kinds, func(kind string) bool { return kind == fromPicture })
	}
	f := pick(words.MenuDeal, &n.kind, kinds, about)
	f.value = name
	if n.kind == byNumber {
		f.value = words.MenuDealNumber(n.number) + "_"
	} else if n.kind == byPySol && n.number != "" {
		f.value = n.number + "_"
	}
	return f
}

// rulesField drops the house rules with each change, so that a rule set is played as it is described.
func (n *menu) rulesField(sets []game.RuleChoice) field {
	at := n.chosen(sets)
	return field{words.MenuRules, sets[at].Title, sets[at].Summary + ".", func(by int) tea.Cmd {
		n.ruleSet = sets[cycle(at, by, len(sets))].Name
		clear(n.options)
		return nil
	}}
}

func (n *menu) chosen(sets []game.RuleChoice) int {
	return max(slices.IndexFunc(sets, func(set game.RuleChoice) bool { return set.Name == n.ruleSet }), 0)
}

// optionField adds an option to the rule set. One that takes a number counts up for as long as the game accepts it.
func (n *menu) optionField(option game.RuleChoice) field {
	name, _, counted := strings.Cut(option.Name, "=")
	label := "  " + option.Title
	sets := n.ruleSets()
	set := sets[n.chosen(sets)]
	added := n.options[option.Name]
	builtIn := ""
	if i := slices.IndexFunc(set.Has, func(has string) bool { return strings.HasPrefix(has, name) }); i >= 0 {
		builtIn = set.Has[i]
	}
	switch {
	case counted:
		label = "  " + n.game.About().CountLabels[option.Name].Short
		digits := strings.TrimPrefix(cmp.Or(added, builtIn), name+"=")
		return field{label, digits, option.Summary + ".", func(by int) tea.Cmd {
			count, _ := strconv.Atoi(digits)
			n.options[option.Name] = name + "=" + strconv.Itoa(count+by)
			if _, err := n.game.Start(game.Setup{Rules: n.setup().Rules, Deal: 1}); err != nil {
				n.options[option.Name] = added
			}
			return nil
		}}
	case builtIn != "":
		return field{label, words.OptionOn, words.MenuPartOfRules(set.Title), func(int) tea.Cmd { return nil }}
	}
	return field{label, onOff(added != ""), option.Summary + ".", func(int) tea.Cmd {
		n.options[option.Name] = name
		if added != "" {
			delete(n.options, option.Name)
		}
		return nil
	}}
}
