#!/bin/sh
# Double-click this to start Game Night. Terminal keeps its window open, so an error can be read.
exec "$(dirname "$0")/bin/start" --open "$@"
