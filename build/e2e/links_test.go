package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"quartet/app/link"
	"quartet/build/drive"
	"quartet/rules/game"
)

// withShareSheet gives the browser a share sheet, which leaves its text in window.sheet.
var withShareSheet = drive.InitScript(`navigator.share = async ({text}) => { window.sheet = text }`)

// shareBy clicks a button that shares, and returns what the share sheet is given.
func shareBy(p *drive.Page, button string) string {
	p.Do(`window.sheet = ""`)
	p.Click(button)
	p.Wait(`sheet`)
	p.WaitGone("#dialog[open]")
	return drive.Eval[string](p, `sheet`)
}

func fragmentOf(t *testing.T, record game.Record) string {
	t.Helper()
	fragment, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestEveryGameIsSharedAsAGameAndAsAPuzzle(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/", withShareSheet)
	friend := p.Server.NewPage()
	for _, o := range openings {
		o.play(p, 0)
		o.move(p, 0)
		position := o.move(p, 1)
		clickInMenu(p, "#share")
		gameURL := shareBy(p, "#share-game")
		clickInMenu(p, "#share")
		puzzleURL := shareBy(p, "#share-puzzle")
		if gameURL != o.link(p) || !strings.HasPrefix(gameURL, p.Server.URL+o.path+"#1.") {
			t.Errorf("the game is shared as %s, and link() gives %s", gameURL, o.link(p))
		}

		friend.Open(gameURL)
		o.awaitPosition(friend, position)
		friend.Open(puzzleURL)
		friend.Wait(`(await quartet[$1].state()).moves === 0`, o.name)
		friend.Do(`for (const move of $2) await quartet[$1].move(move)`, o.name, o.moves[:2])
		o.awaitPosition(friend, position)
	}
}

func TestLinkGoesToTheClipboardOrIsShown(t *testing.T) {
	p := drive.Open(t, "/2048", drive.Clipboard, drive.InitScript(`delete Navigator.prototype.share`))
	url := twenty48Opening.link(p)
	clickInMenu(p, "#share")
	p.Click("#share-game")
	p.WaitText(".dialog-status", "Copied")
	if copied := drive.Eval[string](p, `navigator.clipboard.readText()`); copied != url {
		t.Errorf("the clipboard has %q, want %q", copied, url)
	}

	p.Press("Escape")
	p.Do(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))`)
	clickInMenu(p, "#share")
	p.Click("#share-game")
	p.WaitText(".dialog-status", "copy it")
	p.Wait(`document.getElementById("shared").value === $1`, url)
}

func TestWordIsSetForAFriend(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/word", withShareSheet)
	clickInMenu(p, "#options")
	p.Select("#friend-word", "Zaphod")
	url := shareBy(p, "#friend-share")

	friend := p.Server.NewPage()
	friend.Open(url)
	if seen := url + wordOpening.position(friend) + drive.Eval[string](friend, `document.body.innerHTML`); strings.Contains(strings.ToLower(seen), "zaphod") {
		t.Error("the word shows before it is found")
	}
	guessUnaided(friend, "zaphod")
	friend.WaitText("#caption", "You won")
}

func TestBadLinkSaysSoAndChangesNothing(t *testing.T) {
	t.Parallel()
	const altered = "has been altered"
	o := twenty48Opening
	p := drive.Open(t, o.path)
	position := o.play(p, 2)
	_, good, _ := strings.Cut(o.link(p), "#")
	for _, c := range []struct{ fragment, says string }{
		{good[:len(good)-3], "cut short"},
		{"2" + good[1:], "newer version"},
		{fragmentOf(t, game.Record{Game: "word"}), altered},
		{"1." + strings.Repeat("A", 300_000), "256 kB"},
		{"0" + good[1:], altered},
		{fragmentOf(t, game.Record{Game: o.name, Seed: strings.Repeat("a", 5_000_000)}), "10,000 bytes"},
		{"9.x", "newer version"},
		{fragmentOf(t, game.Record{Game: o.name, Moves: []string{"sideways"}}), altered},
	} {
		p.Do(`location.hash = $1`, c.fragment)
		p.WaitText("#caption", c.says)
		o.awaitPosition(p, position)
	}

	stranger := p.Server.NewPage()
	stranger.Open("/2048#%")
	stranger.WaitText("#caption", altered)
	o.awaitMoves(stranger, 0)
}

func TestMarkupInALinkStaysText(t *testing.T) {
	t.Parallel()
	const markup = `<img id=planted src=x>"><b id=planted>`
	quoted, _ := json.Marshal(markup)
	p := drive.Open(t, "/")
	for path, record := range map[string]game.Record{
		"/word":  {Game: "word", Setup: json.RawMessage(`{"lang":"en","answer":` + string(quoted) + `}`)},
		"/rps":   {Game: "rps", Setup: json.RawMessage(`{"bestOf":3}`), Moves: []string{markup}},
		"/mines": {Game: markup},
	} {
		p.Open(path + "#" + fragmentOf(t, record))
		p.WaitText("#caption", "altered")
		checkNothingPlanted(t, p)
	}
	p.Open("/2048#" + fragmentOf(t, game.Record{Game: "twenty48", Seed: markup}))
	if seed := recordIn(t, twenty48Opening.link(p)).Seed; seed != markup {
		t.Errorf("the seed is %q", seed)
	}
	checkNothingPlanted(t, p)
}

func checkNothingPlanted(t *testing.T, p *drive.Page) {
	t.Helper()
	if drive.Eval[bool](p, `document.getElementById("planted") !== null`) {
		t.Error("text from outside has become an element")
	}
}

func TestReplayStepsPlaysScrubsAndPlaysOn(t *testing.T) {
	t.Parallel()
	const tiles = `document.querySelector("[data-board]").textContent`
	o := twenty48Opening
	p := drive.Open(t, o.path)
	positions, boards := []string{o.play(p, 0)}, []string{drive.Eval[string](p, tiles)}
	for i := range o.moves {
		positions, boards = append(positions, o.move(p, i)), append(boards, drive.Eval[string](p, tiles))
	}
	friend := p.Server.NewPage()
	friend.Open(o.link(p))
	shows := func(n int) {
		t.Helper()
		friend.Wait(`document.getElementById("scrubber").value == $1 && `+tiles+` === $2`, n, boards[n])
	}

	clickInMenu(friend, "#review")
	friend.Click("#review-moves")
	friend.Select("#scrubber", "3")
	shows(3)
	friend.Click("#replay-first")
	shows(0)
	friend.Click("#replay-forward")
	shows(1)
	friend.Press("ArrowRight")
	shows(2)
	friend.Click("#replay-play")
	shows(3)
	friend.Click("#replay-back")
	shows(2)
	friend.Select("#scrubber", "1")
	shows(1)
	o.awaitPosition(friend, positions[3])

	friend.Click("#play-on")
	friend.WaitGone("#scrubber")
	o.awaitPosition(friend, positions[1])
	friend.WaitText(".top-title", "Practice")
}

func TestEveryLinkedGameHasAReplay(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/")
	friend := p.Server.NewPage()
	for _, o := range []opening{rpsOpening, wordOpening, minesOpening} {
		position := o.play(p, 3)
		friend.Open(o.link(p))
		clickInMenu(friend, "#review")
		friend.Click("#review-moves")
		friend.Select("#scrubber", "1")
		friend.WaitText("#verdict", "2 of 3")
		friend.Click("#review-close")
		o.awaitPosition(friend, position)
	}
}
