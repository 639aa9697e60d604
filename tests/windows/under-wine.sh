#!/bin/sh
# Runs the .exe of its own name under Wine, so that tests can start it as they do on Linux.
# Wine has a Visual C++ runtime of its own, and Windows may not, so it is hidden unless asked for.
[ -n "$VISUAL_CPP" ] || hidden=vcruntime140,vcruntime140_1,msvcp140,msvcp140_1,
export WINEDLLOVERRIDES="${hidden}winebrowser.exe="
export WINEPREFIX="@WINEPREFIX@" WINEDEBUG=-all LC_ALL=C.UTF-8
exec wine "$0.exe" "$@"
