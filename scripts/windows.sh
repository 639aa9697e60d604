# Builds for Windows on Linux, makes its downloads, and tests them under Wine.

# These have no package for Windows that GCC can link, so they are compiled from Debian 13's sources.
windows_sources=(boost1.88 giflib googletest libzip)
onnx_runtime=onnxruntime-node@1.24.2

# Asks the mirror that this computer already uses, with lists of its own, so it needs no root.
download_debian_sources() {
  local mirror keys=/usr/share/keyrings/debian-archive-keyring.gpg
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o "APT::Sandbox::User=$(id -un)")
  # shellcheck disable=SC2016 # apt fills it in.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' \
    "Release: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" | sed -n 1p)
  [[ -n $mirror ]] || fail "The Windows build needs Debian 12 or later."
  mkdir -p lists/partial
  echo "deb-src [signed-by=$keys] $mirror trixie main" >sources.list
  "${apt[@]}" update
  "${apt[@]}" source --download-only "$@"
}

unpack_windows_sources() {
  local name
  mkdir -p download boost onnxruntime
  cd download || exit
  download_debian_sources "${windows_sources[@]}"
  for name in giflib googletest libzip; do
    dpkg-source --no-check --extract "$name"_*.dsc "../$name" >/dev/null
  done
  tar -xf boost*.orig.tar.* -C ../boost --strip-components=1 --wildcards \
    '*/libs/url/src' '*/libs/url/include' '*/LICENSE_1_0.txt'
  tar -xf "$(npm pack --silent "$onnx_runtime")" -C ../onnxruntime --strip-components=5 --wildcards \
    'package/bin/*/win32/x64/onnxruntime.dll'
  cd .. && rm -r download
}

use_windows_compiler() {
  [[ $(uname -sm) == "Linux x86_64" ]] || fail "The Windows build is made on Linux x86-64."
  use_build_tools
  windows_tools=$(ensure_environment "$root/scripts/windows-environment.yml" "GCC for Windows") || exit
}

use_windows_libraries() {
  use_windows_compiler
  windows_libraries=$(CONDA_SUBDIR=win-64 ensure_environment "$root/scripts/windows-libraries.yml" \
    "the libraries for Windows") || exit
  windows_source=$cache/windows-$(echo "${windows_sources[*]} $onnx_runtime" | digest | cut -c 1-12)
  [[ ! -e $windows_source/.complete ]] || return 0
  need_debian_program dpkg-source dpkg-dev xz-utils
  say "Downloading the sources of ${windows_sources[*]} into $windows_source (once)"
  rm -rf "$windows_source"
  mkdir -p "$windows_source"
  (
    cd "$windows_source" || exit
    unpack_windows_sources
  )
  touch "$windows_source/.complete"
}

build_windows_targets() {
  use_windows_libraries
  configure_with=(--toolchain cmake/windows/toolchain.cmake -DWINDOWS_TOOLS="$windows_tools"
    -DWINDOWS_LIBRARIES="$windows_libraries/Library" -DWINDOWS_SOURCE="$windows_source")
  build_in build/windows "$windows_tools/bin/x86_64-w64-mingw32-g++" -O2 "$@"
  configure_with=()
}

# Starts a Wine of its own, which stops when this shell does. Its folder has a link to the whole
# disk, so it is kept out of the project, where the linters would follow that.
start_wine() {
  need_debian_program wine wine wine64
  WINEPREFIX=$(mktemp -d)
  export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
  trap 'wineserver --kill || true; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
  DISPLAY='' WINEDLLOVERRIDES='mscoree,mshtml=' wineboot --init >/dev/null 2>&1
  wineserver --wait
  wineserver --persistent
  DISPLAY='' wineboot >/dev/null 2>&1
}

# Leaves the installed program's folder in $installed, with a script in it that runs the program.
install_under_wine() {
  DISPLAY='' wine dist/*-windows-*-setup.exe /S
  installed=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Local/Programs/"Quiz Isles")
  [[ -e $installed/bin/quizisles.exe ]] || fail "The installer installed nothing."
  sed "s|@WINEPREFIX@|$WINEPREFIX|" tests/windows/under-wine.sh >"$installed/bin/quizisles"
  chmod +x "$installed/bin/quizisles"
}

check_windows() {
  build_windows_package
  build_windows_targets unit_tests stand_in_ollama
  use_chromium
  start_wine
  need_debian_program xvfb-run xvfb xauth
  xvfb-run --auto-servernum npx vitest run --project windows
  install_under_wine
  cp build/windows/bin/unit_tests.exe "$installed/bin"
  # Wine gives a program that crashes a status of 0, so only the report that it writes last is trusted.
  rm -f build/windows/unit_tests.xml
  wine "$installed/bin/unit_tests.exe" --gtest_brief=1 --gtest_output=xml:build/windows/unit_tests.xml
  grep -q '<testsuites .*failures="0"' build/windows/unit_tests.xml || fail "The unit tests did not finish."
  rm "$installed/bin/unit_tests.exe"
  PROGRAM=$installed/bin/quizisles npx vitest run --project server
  PROGRAM=$installed/bin/quizisles npx vitest run --project browser tests/browser/together.test.ts \
    -t "a class plays a lesson together"
}
