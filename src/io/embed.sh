#!/bin/sh
# Usage: embed.sh DIRECTORY FILE...
# Prints the C source that defines builtin_files (see builtin.h) for these files.
set -eu
cd "$1"
shift

echo '#include "io/builtin.h"'
number=0
for file; do
    number=$((number + 1))
    test -r "$file"
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'const Builtin builtin_files[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "{\"${file##*/}\", (const char *)file$number, sizeof file$number - 1},"
done
echo '{NULL, NULL, 0}};'
