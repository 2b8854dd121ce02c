#!/bin/sh
# Starts the game on the Java runtime beside this file. Relative paths stay relative to the caller's folder.
path=$0
while [ -L "$path" ]; do
  link=$(readlink -- "$path")
  case $link in /*) path=$link ;; *) path=$(dirname -- "$path")/$link ;; esac
done
here=$(CDPATH='' cd -P -- "$(dirname -- "$path")" && pwd -P)
if [ "$(uname -s)" = Linux ]; then
  # In the C locale Java cannot open a file whose name is not ASCII.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac
  # With no desktop session, Mesa's layer for choosing a device prints a harmless "error".
  [ -n "${XDG_RUNTIME_DIR:-}" ] || export NODEVICE_SELECT=1
fi
set -f
# shellcheck disable=SC2086 # one word for each flag
exec "$here/runtime/bin/java" "@$here/lib/jvm.flags" "-Dorg.lwjgl.librarypath=$here/natives" \
  "-Dbasalt.shaders=$here/shaders" ${BASALT_JAVA_OPTS:-} -jar "$here/lib/game.jar" "$@"
