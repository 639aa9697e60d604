# The compiler that builds for Windows on Linux.
name: quizisles-windows
channels: [conda-forge, nodefaults]
dependencies:
  - gxx_impl_win-64=15.2
