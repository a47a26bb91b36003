# Plays the terminal's part for one program on a pty, and reads the game's --events.
#
#   source $env(SRCDIR)/tests/lib/game.tcl
#   test "Right turns the aim" {
#       start play $SEED --instant
#       set angle [dict get [await ready] angle]
#       type $RIGHT
#       assert {[dict get [await aim] angle] == $angle + 1}
#       quit
#   }

source [file dirname [info script]]/tap.tcl
log_user 0

lassign "\033\[A \033\[B \033\[C \033\[D \033" UP DOWN RIGHT LEFT ESC
set ENTER \r

# The game believes that it is noon on TODAY. That DAILY, the one before it and SEED are generator
# 2's, and quick to generate.
set TODAY 2027-01-20
set SEED seed2:9
set OLD_SEED seed:14 ;# of generator 1, which players' older rounds still use
set GAME [list $SLINGSTAR --now ${TODAY}T12:00]

set STATUS_QUESTION "\033\[5n"
set STATUS_ANSWER "\033\[0n"

# `output` holds the bytes that the terminal has got; a test may empty it. `pty(pid)` is the
# program's, and `pty(closed)` says that it has let go of the terminal. `events` holds every event
# so far, as dictionaries.

proc json_to_dict {line} {
    if {[regexp {^\{"event":"dump","lines":\[(.*)\]\}$} $line - rows]} {
        return [list event dump lines [lmap {- row} [regexp -all -inline {"((?:[^"\\]|\\.)*)"} $rows] {
            subst -nocommands -novariables $row
        }]]
    }
    set pairs {}
    set value {"((?:[^"\\]|\\.)*)"|(\[[^:]*\])|([^,\}]+)}
    foreach {- key text list word} [regexp -all -inline "\"(\\w+)\": ?(?:$value)" $line] {
        set list [string map {{",} {" }} $list]
        regsub -all {([0-9\]]),(?=[\[ ])} $list {\1 } list
        lappend pairs $key $text[string map {[ \{ ] \}} [string range $list 1 end-1]]$word
    }
    return $pairs
}

proc pty_read {} {
    global pty
    set ::activity 1
    if {[catch {read $pty(channel)} bytes] || [eof $pty(channel)]} {
        fileevent $pty(channel) readable {}
        set pty(closed) 1
        if {![eof $pty(channel)]} return
    }
    append ::output $bytes
    set bytes $pty(tail)$bytes
    set pty(tail) [string range $bytes end-2 end]
    set count [regexp -all {\033\[5n} $bytes]
    if {$pty(answers) && $count} {catch {type_bytes [string repeat $::STATUS_ANSWER $count]}}
}

proc events_read {channel} {
    set ::activity 1
    while {[gets $channel line] >= 0} {lappend ::events [json_to_dict $line]}
}

# Makes the named pipe that `await` reads, and returns its path.
proc events_pipe {} {
    set path [pwd]/events[incr ::pipe_count]
    exec mkfifo $path
    set channel [open $path {RDWR NONBLOCK}]
    fconfigure $channel -blocking 0 -encoding utf-8
    fileevent $channel readable [list events_read $channel]
    defer close $channel
    set ::events {}
    set ::events_taken 0
    set ::events_channel $channel
    return $path
}

# Takes leading options off a list: -size {COLUMNS ROWS}, -env {arguments of env(1)}, and
# -answers 0 for a terminal that never answers a status question.
proc take_options {list_name} {
    upvar $list_name words
    set options {-size {80 24} -env {} -answers 1}
    while {[dict exists $options [lindex $words 0]]} {
        set words [lassign $words name value]
        dict set options $name $value
    }
    return $options
}

# Runs any command on a new pty, after options as for take_options.
proc run {args} {
    global pty
    set options [take_options args]
    lassign [dict get $options -size] columns rows
    pty_end
    set stty_init "sane columns $columns rows $rows"
    set pid [spawn -noecho env {*}[dict get $options -env] {*}$args]
    array set pty [list id $spawn_id pid $pid slave $spawn_out(slave,name) closed 0 tail "" \
        channel [exp_open -leaveopen -i $spawn_id] answers [dict get $options -answers]]
    fconfigure $pty(channel) -blocking 0 -buffering none -translation binary
    set ::output ""
    reading on
    defer pty_end
}

# Runs the game with these arguments and --events.
proc start {args} {
    set options [take_options args]
    run {*}$options {*}$::GAME {*}$args --events [events_pipe]
}

# Off is a terminal that has stalled.
proc reading {on} {
    fileevent $::pty(channel) readable [expr {$on ? "pty_read" : ""}]
}

# Closes the terminal's end.
proc hang_up {} {
    catch {close $::pty(channel)}
    catch {exp_close -i $::pty(id)}
    set ::pty(closed) 1
}

proc pty_end {} {
    if {![info exists ::pty(pid)]} return
    catch {signal KILL $::pty(pid)}
    hang_up
    catch {exp_wait -i $::pty(id)}
    unset ::pty
}

proc signal {name pid} {
    exec sh -c {kill -s "$0" "$1"} $name $pid
}

# Waits for the program's end. Returns its exit status, or the name of the signal that ended it.
proc finish {} {
    wait_until {$::pty(closed)} {set ::output}
    set result [exp_wait -i $::pty(id)]
    hang_up
    unset ::pty
    if {[info exists ::events_channel]} {catch {events_read $::events_channel}}
    lindex $result [expr {[llength $result] > 4 ? 5 : 3}]
}

proc quit {} {
    type q
    set status [finish]
    assert {$status eq "0"} "$status $::output"
}

proc type_bytes {bytes} {
    puts -nonewline $::pty(channel) $bytes
}

proc type {text} {
    type_bytes [encoding convertto utf-8 $text]
}

# `what` is press, drag or release, of the left button. Cells count from 1.
proc mouse {what column row} {
    lassign [dict get {press {0 M} drag {32 M} release {0 m}} $what] code final
    type "\033\[<$code;$column;$row$final"
}

proc resize {columns rows} {
    exec stty columns $columns rows $rows < $::pty(slave)
}

proc take_event {kind values} {
    while {$::events_taken < [llength $::events]} {
        set event [lindex $::events $::events_taken]
        incr ::events_taken
        if {[dict get $event event] in [split $kind |] && [dict merge $event $values] eq $event} {
            return $event
        }
    }
}

# Returns the next event of a kind, with these values if any are given, and passes over those
# before it. The kind may be several, as in "ready|round".
proc await {kind args} {
    wait_until {[set event [take_event $kind $args]] ne ""} {
        format "no %s %s after %s" $kind $args [lrange $::events end-3 end]
    }
    return $event
}

# Every event of a kind so far.
proc events_of {kind} {
    lmap event $::events {expr {[dict get $event event] eq $kind ? $event : [continue]}}
}

# The screen as text, once all that has been typed has had its effect.
proc dump {} {
    type "\033\[24~"
    join [dict get [await dump] lines] \n
}

proc assert_shows {pattern} {
    assert_says [dump] $pattern
}

# Passes over messages until one matches, and returns it.
proc await_message {pattern} {
    while {![regexp -- $pattern [set text [dict get [await message] text]]]} {}
    return $text
}

proc await_output {pattern} {
    wait_until {[regexp -- $pattern $::output]} {format "no %s in %s" $pattern $::output}
}

# Drops what was sent before the screen was last cleared.
proc keep_last_picture {} {
    set ::output [string range $::output [string last "\033\[2J" $::output] end]
}

# A list of shots for each hole.
proc solution {course} {
    if {[file exists $course] || ![info exists ::solutions($course)]} {
        set ::solutions($course) [lmap line [split [exec {*}$::GAME solve $course --json] \n] {
            dict get [json_to_dict $line] shots
        }]
    }
    return $::solutions($course)
}

proc ask_clock {milliseconds} {
    set answer {\036(\d+)\036}
    type \036$milliseconds\036
    wait_until {[regexp $answer $::output - wakeups]} {set ::output}
    regsub $answer $::output "" ::output
    events_read $::events_channel
    return $wakeups
}

# Lets time pass for a game that has --manual-clock, and returns how often it woke up meanwhile.
# The first request gets every question of the game's answered, so that no answer seems late.
proc elapse {milliseconds} {
    ask_clock 0
    ask_clock $milliseconds
}

# As await, while time passes. The event is then less than 50 ms old.
proc elapse_until {kind args} {
    set limit [expr {[clock milliseconds] + $::PATIENCE}]
    while {[set event [take_event $kind $args]] eq ""} {
        assert {[clock milliseconds] < $limit} "no $kind $args after [lrange $::events end-3 end]"
        elapse 50
    }
    return $event
}

# For a minute of a manual clock, the game neither wakes up nor sends anything.
proc assert_sleeps {} {
    elapse 0
    set ::output ""
    assert_equal [elapse 60000] 0
    assert_equal $::output ""
}

proc date_in {days} {
    set moment [clock scan $::TODAY -format %Y-%m-%d -gmt 1]
    clock format [expr {$moment + $days * 86400}] -format %Y-%m-%d -gmt 1
}

# A tmux server of this case's own.
proc tmux {args} {
    exec tmux -u -f /dev/null -S $::env(HOME)/tmux {*}$args
}

# Runs a command in a window of tmux, after -size and -env as for take_options.
proc tmux_run {args} {
    need tmux
    set options [take_options args]
    lassign [dict get $options -size] columns rows
    file delete $::env(HOME)/tmux ;# a server that is on its way out would still answer there
    tmux new-session -d -x $columns -y $rows env {*}[dict get $options -env] {*}$args \
        {;} set status off {;} set escape-time 0 {;} resize-window -x $columns -y $rows
    defer exec tmux -S $::env(HOME)/tmux kill-server
}

proc tmux_start {args} {
    set options [take_options args]
    tmux_run {*}$options {*}$::GAME {*}$args --events [events_pipe]
}

# Waits until tmux's screen matches, and returns it.
proc await_screen {pattern} {
    wait_until {[regexp -- $pattern [set screen [tmux capture-pane -p]]]} {
        format "no %s in\n%s" $pattern $screen
    }
    return $screen
}

# Starts an OpenSSH server, as tests/lib/sshd describes. Returns the command that logs in to it.
proc sshd_start {args} {
    if {[exec id -u] != 0 && [file readable /proc/mounts] &&
        ![regexp -line {^\S+ /dev/pts .*gid=} [read_file /proc/mounts]]} {
        skip "only root's sshd can give out a pty here, as /dev/pts is mounted without gid"
    }
    if {[catch {exec $::LIB/sshd [pwd]/ssh {*}$args} why details]} {
        if {[lindex [dict get $details -errorcode] 2] == 77} {skip [lindex [split $why \n] 0]}
        error $why
    }
    defer signal TERM [string trim [read_file ssh/pid]]
    list ssh -F [pwd]/ssh/ssh_config box
}
