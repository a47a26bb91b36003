/* A list of names or paths. */
#ifndef IO_LIST_H
#define IO_LIST_H

/* Starts as {0}, and owns them. */
typedef struct {
    char **at;
    int count;
} NameList;

void list_add(NameList *list, const char *name);
void list_sort(NameList *list); /* and drops repeats */
int list_count(const NameList *list, const char *name);
void list_free(NameList *list);

#endif
