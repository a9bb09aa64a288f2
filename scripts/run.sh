#!/usr/bin/env bash
# Judges solutions against cases. See --help.
exec "$BASH" "$(dirname -- "$0")/judge/launch.sh" run "$@"
