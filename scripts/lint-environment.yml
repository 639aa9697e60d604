# The linters. They stand apart so that a teacher's first start does not download them.
name: quizisles-lint
channels: [conda-forge, nodefaults]
dependencies:
  - clang-19 # The headers that clang-tidy needs.
  - clang-format=19
  - clang-tools=19
  - shellcheck
  - ruff=0.16
  - mypy=2.3
