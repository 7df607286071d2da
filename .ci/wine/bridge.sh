#!/usr/bin/env bash
# The Linux half of bridge.c: bridge.sh JOB TOOL ARGUMENT...
job=$1 tool=${2%.exe}
shift 2
arguments=("${@//Z:\\//}")
arguments=("${arguments[@]//\\//}")
# Macros are built for Linux, and so land in another folder than they would on Windows.
[ "$tool" = cargo ] || arguments+=(--target "$CARGO_BUILD_TARGET" -Ldependency="$CARGO_TARGET_DIR/debug/deps")
env --unset=CARGO "$tool" "${arguments[@]}" >"$job.out" 2>"$job.err"
echo $? >"$job.draft"
mv "$job.draft" "$job.status"
