# What compiles the isles to WebAssembly. This Emscripten's linker fails with LLVM tools after 19.
name: quizisles-wasm
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=3.1.58
  - lld=19
  - clang=19
