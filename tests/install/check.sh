#!/bin/sh
# Installs starlane from its Debian package, and from a clone under an odd prefix, and uses each with the clone and its
# build gone. The clone is built by Clang, unoptimised, and must give the same bytes as the package, which GCC built.
set -eu
top=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
as_root() { if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi; }

if dpkg-query -W -f '${Status}' starlane 2>/dev/null | grep -q 'ok installed'; then
  echo "starlane is installed here already, and this check would remove it" >&2
  exit 1
fi
trap 'as_root dpkg --purge starlane >/dev/null 2>&1; rm -rf "$work"' EXIT

# use PREFIX FOLDER: generates, draws and plays in FOLDER.
use() (
  mkdir "$2"
  cd "$2"
  PATH="$1/bin:$PATH"
  [ "$(command -v starlane)" = "$1/bin/starlane" ]
  sh "$top/samples/recipes/make-all" .
  starlane gen-sector --size 2x1 --preset settled --detail --seed 7 >region.yaml
  starlane map region.yaml -o region.pdf
  qpdf --check region.pdf >/dev/null
  starlane map cassian.yaml --subsector A -o subsector.png
  starlane simulate --ship all --games 4 --ticks 120 --seed 7 --format json >study.json
  rm ./*.pdf ./*.png
)

as_root apt-get install -y -qq "$top"/build/package/starlane_*.deb >/dev/null
# Small Debian images leave manuals and docs out when unpacking, so these are looked for in the package.
for file in man/man1/starlane.1 bash-completion/completions/starlane zsh/vendor-completions/_starlane \
  fish/vendor_completions.d/starlane.fish doc/starlane/NOTICE.md doc/starlane/OGL.txt; do
  dpkg -L starlane | grep -q "^/usr/share/$file"
done
use /usr "$work/from-package"
as_root dpkg --purge starlane >/dev/null

git clone -q "file://$top" "$work/clone"
cmake -S "$work/clone" -B "$work/clone/build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
  -DSTARLANE_TESTS=OFF -DCMAKE_BUILD_TYPE=None
cmake --build "$work/clone/build" -j "$(getconf _NPROCESSORS_ONLN)"
cmake --install "$work/clone/build" --prefix "$work/a prefix" >/dev/null

# The same clone without cairo, libedit and ncurses still draws SVG and opens the prompt, and says what it lacks.
cmake "$work/clone/build" --log-level=WARNING -DSTARLANE_CAIRO=OFF -DSTARLANE_LINE_EDITOR=OFF \
  -DSTARLANE_FULL_SCREEN=OFF
cmake --build "$work/clone/build" -j "$(getconf _NPROCESSORS_ONLN)"
(
  cd "$work/clone/build"
  ./starlane map "$top/samples/cassian.yaml" | grep -q '</svg>'
  ./starlane map "$top/samples/cassian.yaml" -o map.pdf 2>&1 | grep -q 'built without cairo'
  ./starlane play new --no-sector >/dev/null
  printf 'note It still listens.\nquit\n' | script -qec './starlane play' /dev/null | grep 'without the line editor'
  grep -q 'It still listens' starlane-save.yaml
)
rm -rf "$work/clone"
[ -s "$work/a prefix/share/man/man1/starlane-play.1" ]
use "$work/a prefix" "$work/from-clone"

diff -r "$work/from-package" "$work/from-clone"
echo "Both installs work, GCC and Clang agree, and cairo, libedit and ncurses can be left out."
