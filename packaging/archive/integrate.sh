#!/bin/sh
# ./integrate.sh           puts this copy of Crivo in your menu and in ~/.local/bin, and has it open .crivo files
# ./integrate.sh --remove  takes that back
set -eu
root=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/crivo.desktop

each_link() {
    "$1" "$root/bin/crivo" "$HOME/.local/bin/crivo"
    for file in mime/packages/crivo.xml icons/hicolor/scalable/apps/crivo.svg metainfo/local.crivo.Crivo.metainfo.xml \
        man/man1/crivo.1 bash-completion/completions/crivo zsh/site-functions/_crivo fish/vendor_completions.d/crivo.fish; do
        "$1" "$root/share/$file" "$data/$file"
    done
}
add() { mkdir -p "$(dirname "$2")" && ln -sf "$1" "$2"; }
remove() { [ ! -L "$2" ] || rm "$2"; }

case "${1-}" in
"")
    each_link add
    mkdir -p "$data/applications"
    # A menu's PATH may lack ~/.local/bin. The escapes are those of the Desktop Entry Specification.
    program=$(printf '%s\n' "$root/bin/crivo" | sed 's/["`$\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    grep -v '^Exec=' "$root/share/applications/crivo.desktop" >"$entry"
    printf 'Exec="%s" %%f\n' "$program" >>"$entry"
    ;;
--remove)
    each_link remove
    rm -f "$entry"
    ;;
*)
    echo "Usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
# A desktop that lacks these tools has no such caches.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
