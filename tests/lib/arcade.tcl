# Rounds on a shared box, for its tests and its benchmark.

source [file dirname [info script]]/game.tcl

# A tee shot that is lost, and so leaves the solver's shots as good as they were.
proc lost_shot {course hole} {
    for {set angle 0} {$angle < 360} {incr angle 17} {
        set result [exec $::SLINGSTAR sim $course --hole $hole --json $angle,70]
        if {[dict get [json_to_dict $result] outcome] eq "lost"} {return $angle,70}
    }
    error "no shot is lost on hole $hole of $course"
}

# The shots of a whole round: the solver's, after as many lost ones on each hole as `losses` lists.
proc round_shots {{losses {}} {days 0}} {
    set course daily:[date_in $days]
    set all {}
    foreach shots [solution $course] count $losses {
        incr hole
        if {$count ne "" && ![info exists ::lost($course,$hole)]} {
            set ::lost($course,$hole) [lost_shot $course $hole]
        }
        if {$count ne ""} {lappend all {*}[lrepeat $count $::lost($course,$hole)]}
        lappend all {*}$shots
    }
    return $all
}

# Types lines at the text mode of the box in ./box, and returns all that it said.
proc visit {player lines args} {
    file mkdir box
    exec -keepnewline {*}$::GAME --host box --player $player {*}$args << [join $lines \n]\n 2>@1
}

# The entries, as dictionaries. What is said of refused files is left in `complaint`.
proc board {args} {
    set lines [exec env -u USER -u LOGNAME {*}$::GAME board --host box --json {*}$args \
        2> complaint]
    lmap line [split $lines \n] {json_to_dict $line}
}

proc board_column {key args} {
    lmap entry [board {*}$args] {dict get $entry $key}
}

proc entry_path {name {days 0}} {
    return box/board/[date_in $days]/$name.round
}

# A course of one costly hole, on which the shot 0,50 loops through a wormhole until it times out.
# It has 5 objects, and as many more as are asked for.
proc costly_course {orbits belts {more ""}} {
    set text "slingstar course 2\nhole\ntee 50 80\nblackhole 50 6\nwormhole 50 60 50 100\n"
    append text "planet 50 35 14\nrepulsor 50 125 14\n"
    for {set i 0} {$i < $orbits} {incr i} {
        append text "repulsor [lindex {4 96 13 87} [expr {$i % 4}]] [expr {8 + $i / 4 * 9}] 2 orbit 1 9 0\n"
    }
    for {set i 0} {$i < $belts} {incr i} {
        append text [lindex {"belt 76 20 76 140 -1\n" "belt 24 20 24 140 1\n"} [expr {$i % 2}]]
    }
    return $text$more
}

proc code_of {text} {
    string trim [exec $::SLINGSTAR code - << $text]
}
