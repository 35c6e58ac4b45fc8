#!/usr/bin/env zsh
# Prints what Tab makes of a line's last word, in a real terminal. Usage: complete.zsh SHARE_FOLDER LINE
zmodload zsh/zpty
export COMPLETIONS=$1/zsh/vendor-completions
zpty shell zsh -f
zpty -w shell 'fpath=($COMPLETIONS $fpath); autoload compinit; compinit -uD; tell() { print "<<${${(z)BUFFER}[-1]}>>"; exit }; zle -N tell; bindkey "^T" tell; echo re""ady'
zpty -r shell line '*ready*'
zpty -wn shell "$2"$'\t\x14'
zpty -r shell line '*<<*>>*'
print -r -- ${${line##*<<}%%>>*}
