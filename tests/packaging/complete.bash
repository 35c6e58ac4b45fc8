#!/usr/bin/env bash
# Prints what Tab makes of a line's last word. Usage: complete.bash SHARE_FOLDER LINE
. "$1/bash-completion/completions/pairbench"
read -ra COMP_WORDS <<<"$2"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_pairbench
echo "${COMPREPLY[@]}"
