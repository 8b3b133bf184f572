#!/usr/bin/env bash
# Uses what "mvn install" made as a user would, outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work"

quiet() {
  "$@" >output 2>&1 && [ ! -s output ] && return
  cat output
  echo "not silent, or failed: $*" >&2
  return 1
}

echo "the archive, read-only, under an awkward path, through a link, by many at once on first use"
mkdir "à blank" bin
tar xzf "$root"/driver/target/clj-ptx-*.tar.gz -C "à blank"
chmod -R a-w "à blank"
ln -s "$work/à blank/clj-ptx/bin/clj-ptx" bin/clj-ptx
cp "$root/examples/matmul.cl" "matrice é.cl"
export PATH=$work/bin:$PATH XDG_CACHE_HOME=$work/cache
launchers=()
for n in 1 2 3 4; do
  LC_ALL=C clj-ptx "matrice é.cl" -o $n.ptx &
  launchers+=($!)
done
for launcher in "${launchers[@]}"; do wait "$launcher"; done
quiet env LC_ALL=tr_TR.UTF-8 clj-ptx "matrice é.cl"
for n in 1 2 3 4; do cmp $n.ptx "matrice é.ptx"; done
"$root/test/lit/ptxas.sh" 1.ptx

echo "a class-data archive that could not be made is tried again, but not at once"
archive=$(echo cache/clj-ptx/*.jsa)
rm -f "$archive"
touch "$archive"
quiet clj-ptx "matrice é.cl"
[ ! -s "$archive" ]
touch -d '2 hours ago' "$archive"
quiet clj-ptx "matrice é.cl"
[ -s "$archive" ]

for jdk in /usr/lib/jvm/*-25-*; do
  [ -x "$jdk/bin/java" ] || continue
  echo "on $jdk"
  JAVA_HOME=$jdk quiet clj-ptx "matrice é.cl" -o 25.ptx
  JAVA_HOME=$jdk quiet clj-ptx run "$root/examples/saxpy.cl" --device cpu --global 1 a=1 x=1 y=1
  cmp 25.ptx 1.ptx
done

echo "the Maven example"
cp -r "$root/examples/java" .
(cd java && mvn -B -q compile exec:exec) | grep -F '[0, 1, 4, 9, 16, 25, 36, 49]'

echo "the C example, whose PTX must follow its header"
cp -r "$root/examples/c-host" .
cmake -S c-host -B build >/dev/null
cmake --build build >/dev/null
cp build/scale.ptx before.ptx
sed -i 's/FACTOR 3/FACTOR 7/' c-host/scale.h
cmake --build build >/dev/null
if cmp -s before.ptx build/scale.ptx; then
  echo "the PTX was not remade" >&2
  exit 1
fi

echo "the README's commands, and what it says that they print"
ln -s "$root/clj-ptx" "$root/examples" .
sed -n '/^```console$/,/^```$/p' "$root/README.md" | grep -v '^```' >expected
grep '^\$ ' expected | while read -r line; do
  echo "$line"
  bash -c "${line#$ }" </dev/null 2>&1 || true
done | diff expected -
