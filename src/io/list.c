#include "io/list.h"

#include <stdlib.h>
#include <string.h>

#include "core/base.h"

void list_add(NameList *list, const char *name)
{
    list->at = mem_grow(list->at, list->count, sizeof *list->at);
    list->at[list->count++] = mem_string(name);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void list_sort(NameList *list)
{
    if (list->count > 1)
        qsort(list->at, (size_t)list->count, sizeof *list->at, by_text);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (kept > 0 && strcmp(list->at[i], list->at[kept - 1]) == 0)
            free(list->at[i]);
        else
            list->at[kept++] = list->at[i];
    }
    list->count = kept;
}

int list_count(const NameList *list, const char *name)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += strcmp(list->at[i], name) == 0;
    return count;
}

void list_free(NameList *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->at[i]);
    free(list->at);
    *list = (NameList){0};
}
