#!/bin/sh
# Makes sure that Chromium, Firefox and WebKitGTK are there for the tests. It installs
# them where it can, as root on Debian, and otherwise says what to run.
set -eu

# found NAME... succeeds if one of the names is a program.
found() {
  for name in "$@"; do
    command -v "$name" >/dev/null && return 0
  done
  return 1
}

install() {
  apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

missing=
found "${CHROME:-chromium}" chromium-browser google-chrome \
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" || missing="$missing chromium"
found "${FIREFOX:-firefox}" firefox-esr \
  /Applications/Firefox.app/Contents/MacOS/firefox || missing="$missing firefox-esr"
if [ "$(uname)" = Linux ]; then # WebKitGTK and its driver run nowhere else.
  found WebKitWebDriver || missing="$missing webkit2gtk-driver"
  found xvfb-run || missing="$missing xvfb"
  found xauth || missing="$missing xauth"
  found dbus-run-session || missing="$missing dbus-daemon"
fi

if [ "$(id -u)" = 0 ] && found apt-get; then
  # The list is split into its words on purpose.
  [ -z "$missing" ] || install $missing fonts-dejavu-core
  found "${CHROME:-chromium-headless-shell}" || install chromium-headless-shell ||
    echo "Without chromium-headless-shell the tests run in Chromium itself, which takes longer." >&2
  exit 0
fi
[ -z "$missing" ] && exit 0

cat >&2 <<MESSAGE
The browser tests need:$missing. On Debian, run

  sudo apt-get install$missing

Elsewhere, install Chrome and Firefox, and set CHROME and FIREFOX to their programs if they are not on PATH.
On Linux, WebKitWebDriver, xvfb-run, xauth and dbus-run-session must be on PATH too.
MESSAGE
exit 1
