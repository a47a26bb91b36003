# Real time, which only benchmarks may wait for.

set REPEAT_GAP 33 ;# milliseconds between the repeats of a held key

# Serves terminals and event streams for a while.
proc pause {milliseconds} {
    after $milliseconds {set ::paused 1}
    vwait ::paused
}

# Sends a key at a keyboard's pace. Returns the time of the last one, in milliseconds.
proc hold_key {key count} {
    set start [clock milliseconds]
    for {set i 1} {$i <= $count} {incr i} {
        pause [expr {max(0, $start + $i * $::REPEAT_GAP - [clock milliseconds])}]
        type $key
    }
    clock milliseconds
}
