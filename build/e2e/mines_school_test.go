package e2e

import (
	"testing"

	"quartet/build/drive"
)

// rushCell waits until a rush takes an answer, and selects the first covered cell that is sure to be safe, or else a risky one.
func rushCell(p *drive.Page, safe bool) (row, column int) {
	p.WaitFor(`#minefield [tabindex="0"]`)
	place := drive.Eval[[]int](p, `(async () => {
		await new Promise((resolve) => setTimeout(resolve, 300));
		const cells = [...document.querySelectorAll("#minefield [role=row]")].map((row) => [...row.querySelectorAll("[role=gridcell]")]);
		const rows = cells.map((row) => row.map((c) => c.matches(".flag") ? "F" : c.matches(".shut") ? "." : c.textContent || "0").join(""));
		const left = Number(document.querySelector(".mines-left").textContent.match(/\d+/));
		const odds = (await quartet.mines.odds(rows, left + rows.join("").split("F").length - 1)).flat();
		const i = [...rows.join("")].findIndex((mark, i) => mark === "." && (odds[i] === 0) === $1);
		return [Math.floor(i / rows[0].length), i % rows[0].length];
	})()`, safe)
	return place[0], place[1]
}

func TestRushIsPlayedOfflineByTouchAndKeys(t *testing.T) {
	t.Parallel()
	p := drive.Open(t, "/practice", drive.Phone, drive.OfflineCopy, drive.ReducedMotion)
	p.GoOffline()
	p.Tap("#practice-rush")
	p.Tap("#rush-start")
	p.Tap(minesCell(rushCell(p, true)))
	p.WaitText("#announcer", "Board 2")

	row, column := rushCell(p, false)
	p.Press("PageUp", "Home")
	for range row {
		p.Press("ArrowDown")
	}
	for range column {
		p.Press("ArrowRight")
	}
	p.Press("Enter")
	p.WaitText(wrongTry, "not a safe choice")
	p.Wait(`document.activeElement.id === "rush-on"`)
	p.Press("Enter")
	p.WaitText("#announcer", "Board 3")
	p.Tap("#rush-stop")
	p.WaitText("#rush-verdict", "A new record")
}

// schoolScreens goes through a mistake in the pattern rush, its outcome, and the account of a replay's time.
func schoolScreens() []screen {
	return []screen{
		{"rush-mistake", func(p *drive.Page) {
			p.Do(`goappNav("/mines?view=rush&seed=1&show=12")`)
			p.Click("#rush-start")
			p.Click(minesCell(rushCell(p, true)))
			p.WaitText("#announcer", "2.")
			p.Click(minesCell(rushCell(p, false)))
			p.WaitFor("#rush-on")
		}},
		{"rush-outcome", func(p *drive.Page) {
			p.Click("#rush-stop")
			p.WaitFor("#rush-lesson")
		}},
		{"mines-account", func(p *drive.Page) {
			p.Do(`const click = (i) => ["lc", "lr"].map((kind) => i + ".00 " + kind + " (" + (32 * i + 8) + " 8)\n").join("");
				const {link} = await quartet.mines.read("Width: 9\nHeight: 1\nBoard:\n0*0*0*0*0\n" + [0, 1, 2, 3, 4].map(click).join(""));
				goappNav(link.replace(location.origin, "").replace("#", "&view=speed#"))`)
			p.WaitFor("#account-key")
		}},
	}
}
