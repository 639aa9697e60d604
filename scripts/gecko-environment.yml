# The program through which the tests drive Firefox.
name: quizisles-gecko
channels: [conda-forge, nodefaults]
dependencies:
  - geckodriver=0.37
