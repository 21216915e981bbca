package main

import (
	"strings"

	"golang.org/x/net/html"

	"quartet/app/apptest"
)

// A page is what a tab shows: its elements by their ids, and its main element as "main".
type page map[string]*html.Node

// open shows an address afresh, even if it is the tab's present one.
func open(tab *apptest.Tab, at string) page { return read(tab.Visit("/credits").Visit(at)) }

func read(tab *apptest.Tab) page {
	root, err := html.Parse(strings.NewReader(tab.HTML()))
	tab.Device.Must(err)
	p := page{}
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && node.Data == "main" {
			p["main"] = node
		}
		for _, a := range node.Attr {
			if a.Key == "id" {
				p[a.Val] = node
			}
		}
	}
	return p
}

// text returns the words in an element, with single spaces between them, or "" if there is no such element.
func (p page) text(id string) string {
	if p[id] == nil {
		return ""
	}
	var words []string
	for node := range p[id].Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// shows reports whether an element has a text, however it is spaced.
func (p page) shows(id, text string) bool { return strings.Contains(p.text(id), spaced(text)) }

func spaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// attribute returns one of an element's, or "".
func (p page) attribute(id, name string) string {
	if p[id] == nil {
		return ""
	}
	for _, a := range p[id].Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}
