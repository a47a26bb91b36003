/* The static binary leaves out its libraries' unwind tables, which take 100 kB. Only pthread_cancel
 * and pthread_exit would read them, so Makefile.am wraps those two and defines no wrapper: a call
 * of either does not link. The compiler's start-up files refer to their own part, which stays. */
SECTIONS
{
    /DISCARD/ : { EXCLUDE_FILE(*crtbegin* *crtend*) *(.eh_frame .gcc_except_table*) }
}
INSERT AFTER .text;
