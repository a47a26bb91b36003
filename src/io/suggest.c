#include "io/suggest.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/base.h"

#define LONGEST 32

static bool same(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Counts the insertions, deletions, changes and swaps of neighbours that turn one word into the
 * other. */
static int edit_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST);
    int columns = (int)strnlen(b, LONGEST);
    int cost[LONGEST + 1][LONGEST + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = cost[i - 1][j - 1] + !same(a[i - 1], b[j - 1]);
            best = int_min(best, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
                best = int_min(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

const char *suggest_nearest(const char *word, const char *const *candidates, int count)
{
    const char *nearest = NULL;
    int least = LONGEST;
    for (int i = 0; i < count; i++) {
        int distance = edit_distance(word, candidates[i]);
        /* A word that begins a long candidate counts as near to it, however much is missing. */
        if (strlen(word) >= 5 && strncasecmp(word, candidates[i], strlen(word)) == 0)
            distance = int_min(distance, 2);
        if (distance < least && 2 * distance <= (int)strlen(candidates[i])) {
            least = distance;
            nearest = candidates[i];
        }
    }
    return nearest;
}
