# Clang and its libFuzzer, which only ./run fuzz needs.
name: quizisles-fuzz
channels: [conda-forge, nodefaults]
dependencies:
  - clangxx=22
  - compiler-rt=22
  - llvm-tools=22 # Names the functions in a report.
