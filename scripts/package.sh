# Makes the downloads that run on a computer with none of the build's tools.

build_package() {
  case ${1:-} in
    "") build_archive ;;
    windows) build_windows_package ;;
    *) fail "./run package takes \"windows\", or nothing for this computer's own system." ;;
  esac
}

build_archive() {
  build_product
  say "Making the archive"
  node scripts/package/archive.ts "$build_tools" "$wasm_tools"
}

build_windows_package() {
  need_debian_program makensis nsis
  build_windows_targets quizisles launcher
  build_pages
  say "Making the zip and the installer"
  node scripts/package/windows.ts "$build_tools" "$wasm_tools" "$windows_tools" \
    "$windows_libraries" "$windows_source"
}
