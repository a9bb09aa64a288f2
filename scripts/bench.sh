#!/bin/sh
# Times every program against the floor. See --help.
mode=bench self=$0
while [ -L "$self" ]; do
    link=$(readlink -- "$self")
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
scripts=$(dirname -- "$self")
# shellcheck source=scripts/judge/launch.sh
. "$scripts/judge/launch.sh"
