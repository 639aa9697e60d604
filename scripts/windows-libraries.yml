# The libraries of the Windows build, from conda-forge's win-64 packages. The compiler is GCC, so
# only their C interfaces can be called.
name: quizisles-windows-libraries
channels: [conda-forge, nodefaults]
dependencies:
  - icu=78
  - libsqlite=3.53
  - libsodium=1.0.20
  - openssl=3.6
  - libjpeg-turbo=3.2
  - libpng=1.6
  - zlib=1.3
  - libzlib=1.3
  - libwebp-base=1.6
  - libxml2-16=2.15
  - libiconv=1.18
  - liblzma=5.8
  - libcurl=8.21
  - libssh2=1.11
  - libpsl=0.23
