# What ./run builds with. Tried on Linux x86-64.
name: quizisles
channels: [conda-forge, nodefaults]
dependencies:
  - cxx-compiler=2.0
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - gtest=1.17
  - benchmark=1.9
  - libboost-devel=1.91
  - libsqlite=3.54 # Older releases can corrupt a write-ahead log.
  - nlohmann_json=3.12
  - cli11=2.7
  - spdlog=1.17
  - icu=78
  - libsodium=1.0.22
  - openssl=3.6
  - libcurl=8.23
  - libjpeg-turbo=3.2
  - libpng=1.6
  - giflib=6.1
  - zlib=1.3 # FindPNG needs it.
  - libxml2-devel=2.15
  - libzip=1.12
  - libwebp-base=1.6
  - ollama=0.24.0=cpu*
  - onnxruntime-cpp=1.24.2=*cpu
  - nodejs=26
