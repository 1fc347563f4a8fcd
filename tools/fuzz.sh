#!/usr/bin/env bash
# Runs the fuzzer in the build folder $1 on each further argument, or on every parser. It goes on after a find, and fails at the
# end if there was any.
set -euo pipefail

build=$1
shift
inputs=$(dirname "$0")/../tests/fuzz/inputs
(($# > 0)) || mapfile -t all < <(ls "$inputs")
status=0
for name in "${@:-${all[@]}}"; do
    folder=$build/fuzz/$name
    rm -rf "$folder/finds"
    mkdir -p "$folder/corpus" "$folder/finds"
    export SINEW_FUZZ_PARSER=$name ASAN_OPTIONS=allocator_may_return_null=1
    SINEW_FUZZ_SEEDS=$folder/corpus "$build/bin/fuzzer" -runs=0 >"$folder/log" 2>&1
    "$build/bin/fuzzer" "$folder/corpus" "$inputs/$name" -artifact_prefix="$folder/finds/" \
        -max_total_time="${SINEW_FUZZ_SECONDS:-600}" -timeout=30 -rss_limit_mb=4096 -entropic_scale_per_exec_time=1 \
        -fork=1 -ignore_crashes=1 >>"$folder/log" 2>&1 || true
    echo "$name: $(grep '^#[0-9]*: cov' "$folder/log" | tail -1)"
    if find "$folder/finds" -type f ! -name 'slow-unit-*' | grep .; then
        status=1
    fi
done
exit "$status"
