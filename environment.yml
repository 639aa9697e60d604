# Everything that ./run builds and checks with. Tried on Linux x86-64.
name: quizisles
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1.13
  - pkg-config
  - ccache=4.14
  # Emscripten 3.1.58, which the action games will need, links only with the LLVM tools at 19.
  - clang-format=19
  - clang-tools=19
  - lld=19
  - shellcheck
  - gtest=1.17
  - benchmark=1.9
  - libboost-devel=1.91
  - libsqlite=3.54 # Earlier releases can corrupt a write-ahead log.
  - nlohmann_json=3.12
  - cli11=2.7
  - spdlog=1.17
  - icu=78
  - libsodium=1.0.22
  - nodejs=26
