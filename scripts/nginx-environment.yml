# The proxy that the tests put in front of the program.
name: quizisles-nginx
channels: [conda-forge, nodefaults]
dependencies:
  - nginx=1.30
