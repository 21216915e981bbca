package drive

// A selector is CSS, or "text=New game" for a control with exactly that text
// or aria-label. It selects only what is rendered. findAll is the JavaScript
// that gives the elements for the selector $1.
const findAll = `($1.startsWith("text=")
	? [...document.querySelectorAll("button, a, label, summary, [role], [aria-label]")]
		.filter((e) => [e.ariaLabel, e.textContent.trim()].includes($1.slice("text=".length)))
		.filter((e, i, all) => !e.contains(all[i + 1] ?? null))
	: [...document.querySelectorAll($1)]
).filter((e) => e.checkVisibility({visibilityProperty: true}))`

// Count returns how many rendered elements match. Here and in every method, a
// selector is CSS, or "text=New game" for a control with that text or aria-label.
func (p *Page) Count(selector string) int {
	p.t.Helper()
	return Eval[int](p, findAll+`.length`, selector)
}

// WaitFor waits until a rendered element matches.
func (p *Page) WaitFor(selector string) {
	p.t.Helper()
	p.Wait(findAll+`.length > 0`, selector)
}

// WaitGone waits until no rendered element matches.
func (p *Page) WaitGone(selector string) {
	p.t.Helper()
	p.Wait(findAll+`.length === 0`, selector)
}

// WaitText waits until the text of a matching element contains part.
func (p *Page) WaitText(selector, part string) {
	p.t.Helper()
	p.Wait(findAll+`.some((e) => e.textContent.includes($2))`, selector, part)
}

// Text waits for an element, and returns its text.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, findAll+`[0].textContent.trim()`, selector)
}

// Texts returns the text of each rendered element that matches.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Eval[[]string](p, findAll+`.map((e) => e.textContent.trim())`, selector)
}

// Attr waits for an element, and returns an attribute of it, or "".
func (p *Page) Attr(selector, name string) string {
	p.t.Helper()
	p.WaitFor(selector)
	return Eval[string](p, findAll+`[0].getAttribute($2)`, selector, name)
}

// Style waits for an element, and returns the computed value of a CSS property
// once the element's transitions have ended.
func (p *Page) Style(selector, property string) string {
	p.t.Helper()
	p.WaitFor(selector)
	p.WaitStill()
	return Eval[string](p, `getComputedStyle(`+findAll+`[0]).getPropertyValue($2)`, selector, property)
}

// WaitStill waits until every animation that has an end has ended.
func (p *Page) WaitStill() {
	p.t.Helper()
	p.Wait(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getComputedTiming().endTime === Infinity)`)
}

// A Point is a place in the viewport, in CSS pixels.
type Point struct{ X, Y float64 }

// Centre waits for an element, scrolls it into view and returns its centre.
func (p *Page) Centre(selector string) Point {
	p.t.Helper()
	return p.NthCentre(selector, 0)
}

// NthCentre is [Page.Centre] for the match at index n.
func (p *Page) NthCentre(selector string, n int) Point {
	p.t.Helper()
	p.Wait(findAll+`.length > $2`, selector, n)
	return Eval[Point](p, `(async (e) => {
		// What is sliding into place would be gone from where it is now.
		const moving = document.getAnimations().filter((a) => a.effect.target.contains(e) && a.effect.getComputedTiming().endTime < 1000);
		await Promise.allSettled(moving.map((a) => a.finished));
		e.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const box = e.getBoundingClientRect();
		return {x: box.x + box.width / 2, y: box.y + box.height / 2};
	})(`+findAll+`[$2])`, selector, n)
}

// Focus waits for an element and gives it the focus.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.WaitFor(selector)
	p.Do(findAll+`[0].focus()`, selector)
}

// Select gives a <select> or an <input> a value, with the events of a player's choice.
func (p *Page) Select(selector, value string) {
	p.t.Helper()
	p.Focus(selector)
	p.Do(`const e = `+findAll+`[0];
		e.value = $2;
		if (e.value !== $2) throw new Error($1 + " cannot take the value " + $2);
		for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true}))`, selector, value)
	p.settle()
}
