# The ways out of the game, each taken under a shell with job control.

source [file dirname [info script]]/screens.tcl

# A shell that, unlike an interactive one, never mends the modes, and fails on any stray reply.
proc shell_start {args} {
    set sanitizer [expr {[info exists ::env(ASAN_OPTIONS)] ? $::env(ASAN_OPTIONS) : ""}]
    run {*}$args ASAN_OPTIONS=$sanitizer:handle_segv=0 sh -c {
        set -m; ulimit -c 0; trap : INT HUP
        while echo "<$?>" && IFS= read -r line; do eval "$line"; done}
    await_output <0>
    set ::sane_modes [modes]
}

proc modes {} {
    exec stty -g < $::pty(slave)
}

proc shell_status {} {
    await_output {<\d+>\r*\n$}
    lindex [regexp -inline {<(\d+)>\r*\n$} $::output] 1
}

proc shell {line} {
    set ::output ""
    type $line\r
    shell_status
}

# Starts the game from the shell, in a directory and a home of its own, and returns its pid.
proc shell_game {arguments keys event {afterwards ""}} {
    set home [pwd]/home[incr ::home_count]
    file mkdir $home
    set ::output ""
    set words [list sh -c {cd "$0" && echo $$ >../pid && HOME=$0 exec "$@"} $home \
        {*}$::GAME {*}$arguments --events [events_pipe]]
    type "[shell_quote $words]$afterwards\r"
    reach $keys $event
    set pid [string trim [read_file pid]]
    defer end_if_running $pid
    return $pid
}

proc end_if_running {pid} {
    if {[file readlink /proc/$pid/exe] eq $::SLINGSTAR} {signal KILL $pid}
}

# The private modes that the output has left changed.
proc modes_left_on {} {
    set on {}
    foreach {- mode state} [regexp -all -inline {\033\[\?(\d+)([hl])} $::output] {
        # Wrapping and the cursor start on.
        if {($state eq "h") != ($mode in {7 25})} {dict set on $mode 1} else {dict unset on $mode}
    }
    if {[regexp -all {\033\[>\d+u} $::output] > [regexp -all {\033\[<u} $::output]} {
        dict set on kitty 1
    }
    dict keys $on
}

proc assert_terminal_restored {} {
    assert_equal [modes_left_on] {}
    set renditions [regexp -all -inline {\033\[[\d;]*m} $::output]
    assert {[regexp {^(\033\[0?m)?$} [lindex $renditions end]]}
    assert_equal [modes] $::sane_modes
    assert_equal [shell "(exit 42)"] 42
}

# A name, a script that takes the way, and the status that the shell then sees.
set WAYS_OUT {
    q       {type $quit_keys}   0
    Ctrl-D  {type \004}         0
    Ctrl-C  {type \003}         130
    TERM    {signal TERM $pid}  143
    HUP     {signal HUP $pid}   129
    crash   {signal SEGV $pid}  139
}
