package main

import (
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func TestNormalize(t *testing.T) {
	tests := map[string]struct {
		ui   app.UI
		want string
	}{
		"attributes are sorted": {
			app.A().Title("t").Href("/").ID("i").Class("c"),
			`<a class="c" href="/" id="i" title="t"></a>`,
		},
		"true is spelt out": {
			app.Div().Aria("hidden", true).DataSet("new", true).Aria("pressed", false),
			`<div aria-hidden="true" aria-pressed="false" data-new="true"></div>`,
		},
		"flags are present or absent": {
			app.Input().Disabled(false).Checked(true),
			`<input checked="">`,
		},
		"values are quoted for HTML": {
			app.Div().Title("say \"å\"\u202f\\ &amp; <b>"),
			"<div title=\"say &#34;å&#34;\u202f\\ &amp;amp; &lt;b&gt;\"></div>",
		},
		"layout goes and the text's own spaces stay": {
			app.Div().Body(app.P().Body(app.Text("a "), app.B().Text("b"), app.Text(" "), app.Br(), app.Text(""), app.Text("  c"), app.Text("\"d\"\ne"))),
			"<div><p>a <b>b</b> <br>  c&#34;d&#34;\ne</p></div>",
		},
		"a lone text is untouched": {
			app.Div().Body(app.Pre().Text("if a {\n  b\n}")),
			"<div><pre>if a {\n  b\n}</pre></div>",
		},
		"raw markup": {
			app.Div().Body(app.Raw(`<svg width="1"><use href="#a"/></svg>`), app.Text("x")),
			`<div><svg width="1"><use href="#a"/></svg>x</div>`,
		},
	}
	for name, test := range tests {
		if got := normalize(app.HTMLString(test.ui)); got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", name, got, test.want)
		}
	}
}
