# A way to reach every screen, for the tests that must hold on all of them.

source [file dirname [info script]]/game.tcl

# The shot 0,60 sinks on this hole, and 90,1 drifts for as long as a flight may last.
set EASY_COURSE $TOP/easy.course
set EASY_ROUND $TOP/easy.round
write_file $EASY_COURSE "slingstar course 1\nhole\npar 2\ntee 50 100\nblackhole 50 60\n"
exec env HOME=$TOP/recorder $SLINGSTAR play $EASY_COURSE --record $EASY_ROUND << "0,60\n"

set EASY_TRACK $TOP/easy.track
set TO_THE_FLAG "pww[string repeat . 40]"
write_file $EASY_TRACK "slingstar track 1\nstart 50 99.9 0\ngate 0 99.5 99 99.5\ngate 0 99 99 99\n"

# From the title, with --instant, to the end of the first Tour.
set TO_THE_FAR_SHORE "t[string repeat j 35]\r:351.0,68,102\r"

# A name, the arguments, the keys, and the event that shows the screen to be up. Where the name
# ends in "prompt", q is text.
set SCREENS [subst {
    title           {}                                  {}          {screen name title}
    help            {}                                  ?           {screen name help}
    ways            {}                                  w           {screen name menu}
    calendar        {}                                  wc          {screen name calendar}
    tour            {}                                  t           {screen name tour}
    stats           {}                                  a           {screen name stats}
    records         {}                                  aj          {screen name records}
    settings        {}                                  o           {screen name settings}
    bindings        {}                                  {ok\r}      {screen name keys}
    {seed prompt}   {}                                  s           {screen name prompt}
    leaderboard     {--host . --player p}               b           {screen name leaderboard}
    {door prompt}   {--host . --key k}                  {}          {screen name door}
    offer           {}                      {scode:105EaDE5I6DIz\r} {screen name offer}
    aiming          {play seed2:x}                      l           aim
    dragging        {play seed2:x}          {\033\[<0;9;9M\033\[<32;5;9M} aim
    {shot prompt}   {play seed2:x}                      l:1         aim
    flight          {play {$EASY_COURSE}}               {:90,20\r}  aim
    {golf menu}     {play seed2:x --instant}            {\033\f}    {screen name menu}
    card            {play seed2:x}                      c           {screen name card}
    friends         {play seed2:x --instant}            {\033\ff}   {screen name friends}
    {hole over}     {play {$EASY_COURSE}}               {:0,60\r }  hole
    map             {play seed2:x --practice}           m           {screen name map}
    scorecard       {play {$EASY_COURSE} --instant}     {:0,60\r}   {screen name scorecard}
    share           {play {$EASY_COURSE} --instant}     {:0,60\rc}  {screen name share}
    {tour's end}    --instant                   {$TO_THE_FAR_SHORE} {screen name scorecard}
    replay          {replay {$EASY_ROUND}}              {}          {screen name replay}
    lab             {lab car}                           {}          {screen name lab}
    lesson          {}                                  me1         {screen name lesson}
    {time trial}    {}                                  {mt\r}      {screen name trial}
    {ship flight}   {}                                  {mf\r}      {screen name flight}
    {ghost menu}    {lab ship tour}                     {\033\fc}   {screen name menu}
    {race over}     {lab {$EASY_TRACK}}                 {$TO_THE_FLAG} race
    {run replay}    {replay {$env(SRCDIR)/tests/data/lab/trial-1.run}} {} {screen name replay}
    editor          {edit new.course}                   {}          {screen name editor}
    overview        {edit new.course}                   /           {screen name overview}
    {editor code}   {edit new.course}                   {\033\fc}   {screen name code}
}]

# Takes a game that has just been started to its screen.
proc reach {keys event} {
    await screen
    set ::events_taken 0
    type $keys
    await {*}$event
}
