package main

import "quartet/build/drive"

// The size that link previews are shown in.
const previewWidth, previewHeight = 1200, 630

// takePictures saves a preview of each page, each game on a phone, and those phones and
// a review side by side, which is the README's picture and the home page's preview.
func (s studio) takePictures() {
	wide := drive.Viewport(previewWidth, previewHeight)
	p := drive.Serve(s.t).NewPage(drive.ReducedMotion)
	var phones [][]byte
	for _, game := range games {
		p.Set(wide)
		p.Open("/" + game.name)
		game.play(p)
		p.WaitStill()
		s.savePNG("pictures/"+game.name+".png", p.Screenshot())

		p.Set(drive.Phone)
		p.Reload()
		phone := p.Screenshot()
		s.savePNG("pictures/"+game.name+"-phone.png", phone)
		phones = append(phones, phone)
	}
	reviewALoss(p)
	phones = append(phones, p.Screenshot())

	p.Set(wide)
	for _, name := range []string{"practice", "friends", "stats", "settings", "paste", "devices", "credits", "404"} {
		p.Open("/" + name)
		s.savePNG("pictures/"+name+".png", p.Screenshot())
	}
	s.savePNG("pictures/quartet.png", s.sideBySide(phones))
}

func (s studio) sideBySide(phones [][]byte) []byte {
	p := s.blankPage(drive.Device(previewWidth, previewHeight, 1.25, false))
	p.Do(`document.body.style = "margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center; gap: 16px; background: #e9e4d8";
		for (const [i, png] of $1.entries()) {
			const image = document.body.appendChild(new Image(220));
			image.style = "border-radius: 16px; box-shadow: 0 10px 28px #1f213030; translate: 0 " + (i % 2 ? 48 : -48) + "px";
			image.src = "data:image/png;base64," + png;
			await image.decode();
		}`, phones)
	return p.Screenshot()
}
