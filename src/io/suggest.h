/* "Did you mean ...?" for files and for the command line. */
#ifndef IO_SUGGEST_H
#define IO_SUGGEST_H

/* The candidate that `word` is most likely a slip for, or NULL if none is close. */
const char *suggest_nearest(const char *word, const char *const *candidates, int count);

#endif
