package drive

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
)

// A Node is a node of the accessibility tree: what a screen reader is told.
type Node struct {
	Role, Name, Value, Description string
	// States holds the rest by the browser's names: "focused", "disabled", "checked", "live" and so on.
	States   map[string]string
	Children []*Node
}

// Tree returns the accessibility tree, without the nodes that screen readers pass over.
func (p *Page) Tree() *Node {
	p.t.Helper()
	nodes := Call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes
	byID := map[accessibility.NodeID]*accessibility.Node{}
	for _, n := range nodes {
		byID[n.NodeID] = n
	}
	var convert func(n *accessibility.Node) []*Node
	convert = func(n *accessibility.Node) []*Node {
		if n == nil || plain(n.Role) == "InlineTextBox" {
			return nil
		}
		var children []*Node
		for _, id := range n.ChildIDs {
			children = append(children, convert(byID[id])...)
		}
		if n.Ignored {
			return children
		}
		node := &Node{plain(n.Role), plain(n.Name), plain(n.Value), plain(n.Description), map[string]string{}, children}
		for _, property := range n.Properties {
			node.States[string(property.Name)] = plain(property.Value)
		}
		return []*Node{node}
	}
	return convert(nodes[0])[0]
}

func plain(v *accessibility.Value) string {
	var value any
	if v == nil || json.Unmarshal(v.Value, &value) != nil {
		return ""
	}
	return fmt.Sprint(value)
}

// Filter returns the nodes below n that match, in reading order.
func (n *Node) Filter(match func(*Node) bool) []*Node {
	var found []*Node
	for _, child := range n.Children {
		if match(child) {
			found = append(found, child)
		}
		found = append(found, child.Filter(match)...)
	}
	return found
}

// All returns the nodes below n that have a role, such as "button" or "gridcell".
func (n *Node) All(role string) []*Node {
	return n.Filter(func(node *Node) bool { return node.Role == role })
}

// Focused returns the node below n that has the focus, or nil.
func (n *Node) Focused() *Node {
	if found := n.Filter(func(node *Node) bool { return node.States["focused"] == "true" }); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Text returns the text below n.
func (n *Node) Text() string {
	var parts []string
	for _, node := range n.All("StaticText") {
		parts = append(parts, node.Name)
	}
	return strings.Join(parts, " ")
}

// String returns the tree as an indented outline.
func (n *Node) String() string {
	var outline strings.Builder
	fmt.Fprintf(&outline, "%s %q", n.Role, n.Name)
	for _, child := range n.Children {
		outline.WriteString(strings.ReplaceAll("\n"+child.String(), "\n", "\n  "))
	}
	return outline.String()
}

// Axe returns a line for each fault that axe-core finds on the page as it is,
// by its default rules and those of WCAG 2.2.
func (p *Page) Axe() []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(filepath.Join(Root(p.t), "build", "node_modules", "axe-core", "axe.min.js"))
		if err != nil {
			p.fail("axe-core is missing (`make lint` installs it): %v", err)
		}
		must(p.t, p.evaluate("{"+string(source)+"\n}", nil, nil))
	}
	p.WaitStill()
	return Eval[[]string](p, `(await axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})).violations
		.flatMap((v) => v.nodes.map((n) => v.id + " at " + n.target + ": " + n.failureSummary.replace(/\s+/g, " ")))`)
}
