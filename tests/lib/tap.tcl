# Test cases that print TAP lines. Each runs in an empty directory, which is also its HOME.

set SLINGSTAR $env(SLINGSTAR)
set LIB [file dirname [file normalize [info script]]]
set TOOLS $env(BUILDDIR)/tests/tools
set PATIENCE 30000 ;# milliseconds before a wait fails; no test depends on it otherwise
set TOP [pwd]
set cleanups {}

# Has a command run when the case ends, however it ends.
proc defer {args} {
    lappend ::cleanups $args
}

proc tidy_up {} {
    foreach command [lreverse $::cleanups] {
        catch {uplevel #0 $command}
    }
    set ::cleanups {}
}

# CASE=PATTERN in the environment picks cases by name.
proc test {name body} {
    if {[info exists ::env(CASE)] && ![string match *$::env(CASE)* $name]} return
    set ::env(HOME) $::TOP/[incr ::case_count]
    file mkdir $::env(HOME)
    cd $::env(HOME)
    try {
        uplevel #0 $body
        puts "ok - $name"
    } trap SKIP why {
        puts "ok - $name # SKIP $why"
    } on error why {
        puts "not ok - $name\n# [string map {\n "\n# "} $why]"
    } finally {
        tidy_up
    }
}

proc skip {why} {
    throw SKIP $why
}

proc need {args} {
    foreach tool $args {
        if {[auto_execok $tool] eq ""} {skip "$tool is missing"}
    }
}

proc assert {condition {detail ""}} {
    if {![uplevel 1 [list expr $condition]]} {error "not true: $condition [visible $detail]"}
}

proc assert_equal {got wanted} {
    if {$got ne $wanted} {error "got \"[visible $got]\", wanted \"[visible $wanted]\""}
}

proc assert_says {said pattern} {
    assert {[regexp -- $pattern $said]} "no $pattern in\n$said"
}

proc visible {text} {
    string map {\033 \\e \r \\r} [string range $text end-3000 end]
}

proc shell_quote {words} {
    join [lmap word $words {format '%s' [string map {' '\\''} $word]}]
}

proc read_file {path} {
    set file [open $path]
    fconfigure $file -encoding utf-8
    try {read $file} finally {close $file}
}

proc write_file {path text} {
    file mkdir [file dirname $path]
    set file [open $path w]
    fconfigure $file -encoding utf-8
    try {puts -nonewline $file $text} finally {close $file}
}

# Serves terminals and event streams until an expression is true. `detail` is a script, for the
# message if it never is.
proc wait_until {condition {detail ""}} {
    set limit [expr {[clock milliseconds] + $::PATIENCE}]
    while {![uplevel 1 [list expr $condition]]} {
        if {[clock milliseconds] > $limit} {
            error "never true: $condition\n[visible [uplevel 1 $detail]]"
        }
        set timer [after 10 {set ::activity 1}]
        vwait ::activity
        after cancel $timer
    }
}
