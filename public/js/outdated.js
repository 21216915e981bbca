// Puts a notice in place of the page in a browser that is too old for it.
// It stands apart from boot.js, and keeps to ES2015, so that such a browser can read it.

// color-mix() came with Safari 16.2 and Chrome 111, and :has() with Firefox 121.
if (!(window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))"))) {
  document.documentElement.setAttribute("data-outdated", "");
  document.addEventListener("DOMContentLoaded", () => {
    const wanted = (navigator.languages || [navigator.language]).map((tag) => tag.split("-")[0].toLowerCase());
    const notice = document.createElement("main");
    notice.className = "boot-outdated";
    notice.lang = wanted.find((lang) => lang in tooOld) || "en";
    notice.textContent = tooOld[notice.lang];
    document.body.appendChild(notice);
  });
}
