/* Work on another thread, so that input never waits for it. The loop wakes when it ends. */
#ifndef UI_TASK_H
#define UI_TASK_H

#include "search/runner.h"

typedef struct Task Task;

/* `context` belongs to the task until it is finished or cancelled. The runner that `work` gets
 * spreads searches over the cores, and tells them of a cancellation. */
Task *task_start(void (*work)(void *context, const Runner *runner), void *context);

/* Asks a task, if there is one, to end soon, without waiting. The loop wakes when it has. */
void task_drop(Task *task);

/* If *task has ended, releases it and sets it to NULL. True if it ran to its end without being
 * dropped. It may be NULL already. */
bool task_finish(Task **task);

/* Stops *task, if there is one, waits for it and sets it to NULL. Its result means nothing. */
void task_cancel(Task **task);

#endif
