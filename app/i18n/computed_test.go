package i18n

// These tests cover the keys that no call spells out: those that pass through a
// variable, and those that are joined from a prefix and a value.

import (
	"go/ast"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const (
	ends          = "won lost"
	minesDrills   = "full satisfied 1-1 1-2 1-2-1 1-2-2-1 reduce count odds away"
	slideDrills   = "keep-corner full-row snake merge-chain small-corner regain-corner forced-move"
	minesMistakes = "poor-guess needless-guess misread wrong-flag"
	throws        = "scissors paper rock"
	opponents     = "random adaptive"
	slideFaults   = "dead-end left-corner one-move stayed-out loose-row buried-tile missed-merge split-tiles missed-pair less-room out-of-order"
	wordDrills    = "opener clues doubles fit trap spend"
	wordFaults    = "trapped repeated unlikely weak"
)

const minesClicks = "plain jump waste guess 1-1 1-2 1-2-1 1-2-2-1 chain count"

// endings lists what can follow a prefix, where that is not every constant of the value's type.
var endings = map[string]string{
	"mines.campo.end.":       ends,
	"mines.cost.":            minesMistakes,
	"mines.drill.lesson.":    minesDrills,
	"mines.drill.title.":     minesDrills,
	"mines.hint.":            "first guess luck",
	"mines.mistake.":         minesMistakes,
	"mines.next.":            minesMistakes,
	"mines.range.":           "width height mines",
	"mines.file.ends.":       "won lost playing",
	"mines.speed.part.":      minesClicks,
	"mines.speed.tip.":       minesClicks,
	"mines.why.":             "1-1 1-2 1-2-1 1-2-2-1",
	"rps.about.":             opponents,
	"rps.beats.":             throws + " nothing forfeit",
	"rps.hint.throw.":        throws,
	"rps.match.":             ends,
	"rps.mistake.":           "foreseen forfeit",
	"rps.mode.":              opponents + " endless-random endless-adaptive",
	"rps.opponent.":          opponents,
	"rps.play.computer.":     throws,
	"rps.play.match.":        ends,
	"rps.play.round.":        ends + " drawn",
	"rps.play.you.":          throws,
	"rps.result.":            ends + " drawn",
	"rps.shareText.":         ends,
	"rps.side.":              "player computer",
	"rps.throw.":             throws,
	"theme.":                 "system light dark",
	"twenty48.direction.":    "up down left right",
	"twenty48.drill.lesson.": slideDrills,
	"twenty48.drill.title.":  slideDrills,
	"twenty48.mistake.":      slideFaults + " tight-spot slow-merge early-merge fewer-merges far-twins jammed-tile",
	"twenty48.speed.":        "slow brisk full",
	"twenty48.task.":         slideFaults,
	"word.advice.":           "ignored start few " + wordFaults,
	"word.drill.lesson.":     wordDrills,
	"word.drill.title.":      wordDrills,
	"word.ignored.":          "absent tooMany notHere moved missing tooFew",
	"word.mistake.":          "ignored " + wordFaults,
	"word.review.":           "guess before after best",
}

// jobNames begin as keys do, but are none.
var jobNames = []string{"mines.loss", "rps.replies", "twenty48.hint", "word.read"}

// A keySet holds the English keys, and the stems of those with plural forms.
type keySet map[string]bool

func englishKeys(t *testing.T) keySet {
	keys := keySet{}
	for key := range textsOf(English, textFolders(t)...) {
		keys[strings.TrimSuffix(strings.TrimSuffix(key, ".one"), ".other")] = true
	}
	return keys
}

func (keys keySet) hasPrefix(prefix string) bool {
	for key := range keys {
		if strings.HasPrefix(key, prefix) {
			return true
		}
	}
	return false
}

func TestEveryStringThatLooksLikeAKeyHasItsText(t *testing.T) {
	keys := englishKeys(t)
	literals, _ := readSource(t)
	for text := range literals {
		group, rest, _ := strings.Cut(text, ".")
		isKey := rest != "" && token.IsIdentifier(strings.ReplaceAll(rest, ".", "")) && keys.hasPrefix(group+".")
		isFile := slices.Contains([]string{".txt", ".js", ".html", ".css", ".svg"}, path.Ext(text))
		if isKey && !isFile && !slices.Contains(jobNames, text) && !keys[text] && !keys.hasPrefix(strings.TrimSuffix(text, ".")+".") {
			t.Errorf("there is no text for %s", text)
		}
	}
}

func TestEveryJoinedKeyHasItsText(t *testing.T) {
	program, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo}, "./app/...")
	if err != nil {
		t.Fatal(err)
	}
	keys := englishKeys(t)
	for _, p := range program {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				join, ok := node.(*ast.BinaryExpr)
				if !ok || join.Op != token.ADD {
					continue
				}
				prefix, _ := literal(join.X)
				if !strings.HasSuffix(prefix, ".") || !keys.hasPrefix(prefix) {
					continue
				}
				values := strings.Fields(endings[prefix])
				if len(values) == 0 {
					values = constantsOf(p.TypesInfo, join.Y)
				}
				if len(values) == 0 {
					t.Errorf("%s: list in endings what can follow %s", p.Fset.Position(join.Pos()), prefix)
				}
				for _, value := range values {
					if !keys[prefix+value] {
						t.Errorf("%s: there is no text for %s", p.Fset.Position(join.Pos()), prefix+value)
					}
				}
			}
		}
	}
}

// constantsOf returns, for an expression such as string(status), the values of the constants of that type.
func constantsOf(info *types.Info, expression ast.Expr) (values []string) {
	conversion, ok := expression.(*ast.CallExpr)
	if !ok || !info.Types[conversion.Fun].IsType() {
		return nil
	}
	named, ok := types.Unalias(info.TypeOf(conversion.Args[0])).(*types.Named)
	if !ok {
		return nil
	}
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && types.Identical(c.Type(), named) {
			if value, _ := strconv.Unquote(c.Val().ExactString()); value != "" {
				values = append(values, value)
			}
		}
	}
	return values
}
