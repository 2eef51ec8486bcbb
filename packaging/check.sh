#!/usr/bin/env bash
# check.sh TOOLS FOLDER PLACE PICTURE
# Does the main job with the Crivo that is installed in FOLDER, and saves a PICTURE of its window. It runs on a bare
# system, which has FOLDER at PLACE, glibc and a shell from TOOLS, and no other library, no font and no
# network but its own loopback.
set -euo pipefail
[ -n "${CRIVO_OWN_DISPLAY-}" ] || CRIVO_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1280x800x24' "$0" "$@"
tools=$1 folder=$2 place=$3 picture=$4
tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/../tests" && pwd)

home=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf "$home"' EXIT
cd "$home"

glibc=$tools/x86_64-conda-linux-gnu/sysroot
bare=("$tools/bin/bwrap" --unshare-all --die-with-parent --clearenv --proc /proc --dev /dev --tmpfs /tmp
    --ro-bind "$glibc/lib64" /lib64 --ro-bind "$glibc/usr/lib/locale/C.utf8" /usr/lib/locale/C.utf8
    --ro-bind "$tools" /tools --symlink /tools/bin/bash /bin/sh --ro-bind "$folder" "$place"
    --bind "$home" /home/ana --chdir /home/ana --setenv HOME /home/ana --setenv PATH /tools/bin --setenv LANG C.UTF-8
    --ro-bind /tmp/.X11-unix /tmp/.X11-unix --ro-bind "$XAUTHORITY" /tmp/Xauthority
    --setenv DISPLAY "$DISPLAY" --setenv XAUTHORITY /tmp/Xauthority)

crivo() { timeout 600 "${bare[@]}" "$place/bin/crivo" "$@"; }
fail() { echo "$folder: $1" >&2 && exit 1; }

# expect CONDITION ARGUMENT...  runs a command, and tests its report `r` in Python.
expect() {
    local report
    report=$(crivo "${@:2}" --json) || fail "crivo ${*:2} failed, or took too long."
    "$tools/bin/python" -c "import json, sys; r = json.load(sys.stdin); sys.exit(not ($1))" <<<"$report" ||
        fail "crivo ${*:2} should have given $1, and gave $report"
}

for file in applications/crivo.desktop icons/hicolor/scalable/apps/crivo.svg mime/packages/crivo.xml \
    metainfo/local.crivo.Crivo.metainfo.xml man/man1/crivo.1 bash-completion/completions/crivo \
    doc/crivo/third-party/eigen/PACKAGE qt6/translations/qtbase_pt_BR.qm; do
    [ -s "$folder/share/$file" ] || fail "share/$file is missing."
done

# Some plugins, such as Wayland's, are never opened below. So each library of the archive is at least loaded here.
if [ -e "$folder/integrate.sh" ]; then
    # shellcheck disable=SC2016 # The inner shell expands these.
    find "$folder/lib" -type f -name '*.so*' -printf '%P\n' | "${bare[@]}" bash -c \
        'while read -r file; do /lib64/ld-linux-x86-64.so.2 --list "$0/$file" >/dev/null || exit; done' "$place/lib" ||
        fail "A library cannot be loaded."
fi

# Every fourth post is rude, and two people agree on the first hundred.
words=(river market window garden ticket morning bridge letter kitchen station harbour)
echo id,text >posts.csv
echo id,label >labels.csv
for post in {1..300}; do
    if ((post % 4)); then text="what a lovely" label=no; else text="you stupid idiots and your" label=yes; fi
    echo "$post,$text ${words[post % 11]} by the ${words[post / 11 % 11]} number $post" >>posts.csv
    ((post > 100)) || echo "$post,$label" >>labels.csv
done

crivo new study.crivo --scheme binary
expect 'r["posts_added"] == 300' import study.crivo posts.csv
crivo import study.crivo labels.csv --label hate=label --annotator ana
crivo import study.crivo labels.csv --label hate=label --annotator ben
expect 'len(r["posts"]) == 10' next study.crivo --annotator ana --count 10 --goal find
expect 'r["dimensions"][0]["alpha"] == 1' agreement study.crivo
expect 'all(r["dimensions"][0]["rounds"][0]["members"][m]["macro_f1"] > 0.6 for m in ("cnn", "propagation"))' \
    train study.crivo --seed 1
expect 'r["rows"] == 100' export study.crivo gold.csv
expect 'r["rows"] == 300' export study.crivo posts.parquet --what posts
crivo new copy.crivo --scheme binary
expect 'r["posts_added"] == 300' import copy.crivo posts.parquet

# A tiny encoder with random weights takes the trainer through oneDNN and LibTorch's attention.
cp -r "$tests/core/ml/torch/references/bert" encoder
expect 'r["embedded"] == 300' encoder study.crivo encoder
expect '"gan-bert" in r["dimensions"][0]["rounds"][0]["members"]' train study.crivo --members gan-bert --rounds 0

timeout 600 "${bare[@]}" --ro-bind "$tests/ui/web" /checks/tests/ui/web --setenv CRIVO "$place/bin/crivo" \
    python -B /checks/tests/ui/web/package_check.py || fail "The annotators' page does not work."

# The window must open the fonts for a post in four scripts. They are the only ones that it has.
printf 'id,text\n1,Tiếng Việt rất đẹp · আমি বাংলায় গান গাই · 😀🎉👍🏽 · مرحبا بالعالم\n' >scripts.csv
crivo new scripts.crivo --scheme binary
crivo import scripts.crivo scripts.csv
"${bare[@]}" "$place/bin/crivo" scripts.crivo &
sandbox=$!

has_fonts() {
    local window mapped
    window=$(pgrep -P "$(pgrep -P "$sandbox")") && mapped=$(<"/proc/$window/maps") &&
        [[ $mapped == *NotoSans-* && $mapped == *Bengali* && $mapped == *@(Arabic|DejaVu)* && $mapped == *NotoColorEmoji* ]]
} 2>/dev/null
for _ in {1..20}; do
    xdotool key Return sleep 1 # Past the warning about the posts.
    ! has_fonts || break
done
import -window root "$picture"
has_fonts || fail "The window did not open its fonts. See $picture."
xdotool key 1 sleep 2
expect 'r["labelled"] == 1' status scripts.crivo
echo "$folder works."
