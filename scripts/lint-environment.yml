# The linters. They stand apart so that a teacher's first start does not download them.
name: quizisles-lint
channels: [conda-forge, nodefaults]
dependencies:
  - clang-22 # The headers that clang-tidy needs.
  - clang-format=22
  - clang-tools=22
  - shellcheck
  - ruff=0.16
  - mypy=2.3
