#!/bin/sh
# Looks for an input that a solution gets wrong. See --help.
mode=stress self=$0
while [ -L "$self" ]; do
    link=$(readlink -- "$self")
    case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
scripts=$(dirname -- "$self")
# shellcheck source=scripts/judge/launch.sh
. "$scripts/judge/launch.sh"
