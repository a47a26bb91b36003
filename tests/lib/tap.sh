# shellcheck shell=bash
# Test cases for shell scripts, which print TAP lines.

# check NAME COMMAND... passes if the command does. What it printed is shown only if it fails.
check() {
    local name=$1 said
    shift
    if said=$("$@" 2>&1); then
        echo "ok - $name"
    else
        echo "not ok - $name"
        echo "# ${said//$'\n'/$'\n'# }"
    fi
}

# need NAME TOOL... says that NAME is skipped, and fails, if a tool is missing.
need() {
    local name=$1 tool
    shift
    for tool; do
        command -v "$tool" >/dev/null || { echo "ok - $name # SKIP $tool is missing"; return 1; }
    done
}
