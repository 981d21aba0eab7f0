#!/usr/bin/env bash
# Runs cases through grep -E. test-engines.c describes the exchange.
LC_ALL=C
while IFS= read -r pattern && read -r count; do
  mapfile -t -n "$count" words
  printf '%s\n' "${words[@]}" | LC_ALL=C.UTF-8 grep -aE -e "$pattern"
  echo END
done
