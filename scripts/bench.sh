#!/usr/bin/env bash
# Times every program against the floor. See --help.
exec "$BASH" "$(dirname -- "$0")/judge/launch.sh" bench "$@"
