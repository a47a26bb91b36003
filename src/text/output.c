#include "text/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "io/file.h"

static Micros patience;
static bool stalled;

void output_set_patience(Micros limit)
{
    patience = limit;
}

/* Other programs may share the descriptor, so it is left as it was found. */
static ssize_t write_without_waiting(int fd, const char *bytes, size_t size)
{
    int flags = fcntl(fd, F_GETFL);
    fcntl(fd, F_SETFL, flags | O_NONBLOCK);
    ssize_t wrote = write(fd, bytes, size);
    int cause = errno;
    fcntl(fd, F_SETFL, flags);
    errno = cause;
    return wrote;
}

bool output_write(int fd, const Buffer *text)
{
    if (!patience)
        return file_write_all(fd, text->bytes, text->size);
    for (size_t done = 0; done < text->size;) {
        ssize_t wrote = write_without_waiting(fd, text->bytes + done, text->size - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EAGAIN && errno != EINTR)
            return false;
        else if (stalled)
            break;
        else
            stalled = poll(&(struct pollfd){fd, POLLOUT, 0}, 1, (int)(patience / MILLISECOND)) == 0;
    }
    return true;
}

bool output_has_stalled(void)
{
    return stalled;
}
