#!/usr/bin/env bash
# Installs the build in the folder $1 and moves it. It then packs the sample with the installed program, and plays that in a
# project that finds the installed runtime. With a git URL as $2, the project fetches the runtime from there.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/first" >/dev/null
mv "$scratch/first" "$scratch/moved"
sinew=$scratch/moved/bin/sinew
"$sinew" pack "$scratch/moved/share/sinew/samples/mannequin.sinew" -o "$scratch/hero.sinewpack"

commands=$("$sinew" --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]\+\) .*/\1/p')
[[ -n $commands ]]
for command in $commands; do
    grep -qx ".B $command" "$scratch/moved/share/man/man1/sinew.1" || { echo "The man page lacks $command" && exit 1; }
done

cmake -S "$(dirname "$0")" -B "$scratch/game" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/moved" --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Qt6,assimp,OpenGL}=ON ${2:+-DSINEW_GIT_URL="$2" -DSINEW_GIT_TAG=main}
cmake --build "$scratch/game" --parallel 2
"$scratch/game/game" "$scratch/hero.sinewpack" | grep "hand"
libraries=$(ldd "$scratch/game/game")
[[ ! $libraries =~ Qt|assimp|GL|epoxy ]]
