#!/usr/bin/env bash
# Looks for an input that a solution gets wrong. See --help.
exec "$BASH" "$(dirname -- "$0")/judge/launch.sh" stress "$@"
