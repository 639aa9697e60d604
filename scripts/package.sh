# Makes the archive that runs on a computer with none of the build's tools.

build_package() {
  [[ $(uname -s) == Linux ]] || fail "The archive can only be made on Linux."
  build_product
  say "Making the archive"
  node scripts/package/main.ts "$build_tools" "$wasm_tools"
}
