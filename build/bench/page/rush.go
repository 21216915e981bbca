package main

import "quartet/build/drive"

// measureRush times Minesweeper's pattern rush from the tap on the Practice page to its first board, with
// Start pressed as soon as it is drawn. The engine has loaded, as it has once that page lists its lessons.
func measureRush(t drive.T) {
	const runs = 41
	p := drive.Open(t, "/practice", probes)
	settle(p)
	var toStart, toBoard []float64
	for range runs {
		p.WaitFor("#course-mines")
		times := drive.Eval[[]float64](p, `(async () => {
			const press = (id, shown) => timed(async () => {
				document.getElementById(id).click();
				await until(() => document.getElementById(shown));
			});
			return [await press("practice-rush", "rush-start"), await press("rush-start", "minefield")];
		})()`)
		toStart, toBoard = append(toStart, times[0]), append(toBoard, times[0]+times[1])
		p.Do(`goappNav("/practice"); await pause(200)`)
	}
	reportTimes("the pattern rush, until Start is shown", toStart)
	reportTimes("the same, until its first board is", toBoard)
}
