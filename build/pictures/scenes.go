package main

import "quartet/build/drive"

// The size that link previews are shown in.
const previewWidth, previewHeight = 1200, 630

// A scene is a page, and the console calls that set it up.
type scene struct{ name, script string }

var games = []scene{
	{"rps", `await quartet.rps.start({seed: "quartet", bestOf: 7});
		for (const move of "312") await quartet.rps.move(move)`},
	{"word", `await quartet.word.start({lang: "en", length: 5, answer: "plant"});
		for (const guess of ["tiger", "salty", "chant"]) await quartet.word.move(guess)`},
	{"mines", `await quartet.mines.start({mode: "classic", layout: [
			"*..*....*", ".....*...", "*........", ".........", "........*", "*......*.", ".........", ".*......*", "...*..*.."]});
		for (const move of ["open 3 4", "flag 1 5", "flag 2 0", "flag 5 7"]) await quartet.mines.move(move)`},
	{"2048", `await quartet.twenty48.start({seed: "quartet", grid: [[0, 0, 2, 0], [4, 8, 0, 0], [32, 16, 4, 4], [512, 256, 64, 64]]});
		await quartet.twenty48.move("left")`},
}

// takePictures saves a preview of each page, each game on a phone, and the four
// phones side by side, which is the README's picture and the home page's preview.
func (s studio) takePictures() {
	wide := drive.Viewport(previewWidth, previewHeight)
	p := drive.Serve(s.t).NewPage(drive.ReducedMotion)
	var phones [][]byte
	for _, game := range games {
		p.Set(wide)
		p.Open("/" + game.name)
		p.Do(game.script)
		s.savePNG("pictures/"+game.name+".png", p.Screenshot())

		p.Set(drive.Phone)
		p.Reload()
		phone := p.Screenshot()
		s.savePNG("pictures/"+game.name+"-phone.png", phone)
		phones = append(phones, phone)
	}
	p.Set(wide)
	for _, name := range []string{"stats", "settings", "credits", "404"} {
		p.Open("/" + name)
		s.savePNG("pictures/"+name+".png", p.Screenshot())
	}
	s.savePNG("pictures/quartet.png", s.sideBySide(phones))
}

func (s studio) sideBySide(phones [][]byte) []byte {
	p := s.blankPage(drive.Device(previewWidth, previewHeight, 1.5, false))
	p.Do(`document.body.style = "margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center; gap: 24px; background: #e9e4d8";
		for (const [i, png] of $1.entries()) {
			const image = document.body.appendChild(new Image(268));
			image.style = "border-radius: 20px; box-shadow: 0 10px 28px #1f213030; translate: 0 " + (i % 2 ? 22 : -22) + "px";
			image.src = "data:image/png;base64," + png;
			await image.decode();
		}`, phones)
	return p.Screenshot()
}
