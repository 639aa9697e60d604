#!/bin/sh
# A double click in the Finder runs this in Terminal.
exec "$(dirname "$0")/bin/quizisles" start
