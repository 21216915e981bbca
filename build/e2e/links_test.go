package e2e

import (
	"encoding/json"
	"strings"
	"testing"

	"quartet/app/link"
	"quartet/build/drive"
	"quartet/rules/game"
)

// withShareSheet gives the browser a share sheet and a clipboard of its own. They leave
// their text in window.sheet and window.copied, and the sheet is closed unused while window.closes is set.
var withShareSheet = drive.InitScript(`navigator.share = async ({text}) => {
		window.sheet = text;
		if (window.closes) throw new DOMException("closed", "AbortError");
	};
	if (navigator.clipboard) navigator.clipboard.writeText = async (text) => { window.copied = text }`)

// copyBy clicks a button that shares on a desktop, and returns what is copied.
func copyBy(p *drive.Page, button string) string {
	p.Do(`window.copied = ""`)
	p.Click(button)
	p.Wait(`copied`)
	return drive.Eval[string](p, `copied`)
}

func fragmentOf(t *testing.T, record game.Record) string {
	t.Helper()
	fragment, err := link.Encode(record)
	if err != nil {
		t.Fatal(err)
	}
	return fragment
}

func TestDesktopCopiesAnInvitationOrThePosition(t *testing.T) {
	t.Parallel()
	p, o := drive.Open(t, "/", withShareSheet), twenty48Opening
	o.play(p, 0)
	o.move(p, 0)
	position := o.move(p, 1)
	p.Click("#menu")
	invitation := copyBy(p, "#share")
	p.WaitText(".dialog-body .dialog-status", "Copied")
	withMoves := copyBy(p, "#share-moves")
	if drive.Eval[bool](p, `"sheet" in window`) {
		t.Error("a desktop's share sheet was opened")
	}

	p.Do(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"))`)
	p.Click("#share-copy")
	p.WaitText(".dialog-body .dialog-status", "copy it")
	p.Wait(`document.getElementById("shared").value === $1`, withMoves)

	friend := p.Server.NewPage()
	friend.Open(lastLine(invitation))
	o.awaitMoves(friend, 0)
	friend.Open(lastLine(withMoves))
	o.awaitPosition(friend, position)
}

func TestAFinishedChallengeLeadsToFreePlayOnALowScreen(t *testing.T) {
	t.Parallel()
	start := game.Record{Game: "word", Setup: json.RawMessage(`{"lang":"en","answer":"STONE","rule":"normal"}`)}
	p := drive.Open(t, "/word#"+fragmentOf(t, start), drive.Device(640, 360, 1, true))
	p.Do(`await quartet.word.move("stone")`)
	p.WaitFor(`#result[data-purpose="challenge"]`)
	clickInMenu(p, "#free-play")
	p.Wait(`quartet.word.state().then((s) => s.status === "playing")`)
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
		{"3" + good[1:], "newer version"},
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
