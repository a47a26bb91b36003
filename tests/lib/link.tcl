# The game at the far end of OpenSSH and a slow relay.

source [file dirname [info script]]/screens.tcl

set LINK_RATE 5000 ;# bytes a second
set LINK_DELAY 150 ;# milliseconds, in each direction

# Returns the command that plays the game over the link, inside tmux if `where` is "tmux", and
# with 24-bit colour if it is "direct". The events come by a shorter way.
proc link_command {where args} {
    set ssh [sshd_start]
    set game [list env HOME=[pwd] LANG=C.UTF-8]
    foreach name [array names ::env *SAN_OPTIONS] {lappend game $name=$::env($name)}
    if {$where eq "direct"} {lappend game COLORTERM=truecolor}
    if {$where eq "tmux"} {
        need tmux
        lappend game tmux -f /dev/null -S [pwd]/far new-session
        defer exec tmux -S [pwd]/far kill-server
    }
    lappend game {*}$::GAME {*}$args --events [events_pipe]
    set relay [shell_quote [list $::TOOLS/relay %p $::LINK_RATE $::LINK_DELAY]]
    linsert [lappend ssh [shell_quote $game]] 1 -t -o ProxyCommand=$relay
}
