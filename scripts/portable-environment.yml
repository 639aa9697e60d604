# Clang with libc++, which are what macOS builds with, and the check of the release workflow.
name: quizisles-portable
channels: [conda-forge, nodefaults]
dependencies:
  - clangxx=22
  - libcxx-devel=22
  - actionlint
