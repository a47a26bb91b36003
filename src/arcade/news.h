/* What has happened lately on a shared box, as one player would want to hear it. It is worked out
 * from the boards, so there is no log to keep or to forge. */
#ifndef ARCADE_NEWS_H
#define ARCADE_NEWS_H

#include "arcade/board.h"

#define NEWS_ITEMS 4

typedef struct {
    int count;
    struct {
        char who[PLAYER_NAME_SIZE];
        char what[64];   /* the rest of the sentence */
    } items[NEWS_ITEMS]; /* the most interesting first */
} News;

/* Like board_read, it may run on another thread. A board that cannot be read gives no news. */
void news_read(News *news, const Profile *profile, const Runner *runner);

#endif
