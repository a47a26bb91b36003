/* Usage: relay PORT BYTES_A_SECOND DELAY_MS
 * A slow link between standard input and output and a loopback port, for ssh's ProxyCommand. The
 * rate and the delay apply in each direction. It takes all that it is offered, as the deep buffers
 * of a real link do, so a sender cannot tell from its writes that anything is slow. */
#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"
#include "term/tty.h"

#define PACKET_BYTES 512

typedef struct {
    Micros due;
    size_t size; /* 0 is the end */
    char bytes[PACKET_BYTES];
} Packet;

typedef struct {
    int from, to;
    Micros busy_until;
    Buffer queue; /* of Packets */
} Lane;

static void take_in(Lane *lane, long rate, Micros delay)
{
    Packet packet;
    ssize_t got = read(lane->from, packet.bytes, sizeof packet.bytes);
    Micros now = tty_now();
    if (got <= 0)
        lane->from = -1;
    packet.size = got > 0 ? (size_t)got : 0;
    lane->busy_until =
        (lane->busy_until > now ? lane->busy_until : now) + (Micros)packet.size * SECOND / rate;
    packet.due = lane->busy_until + delay;
    buffer_add(&lane->queue, (const char *)&packet, sizeof packet);
}

/* Passes on what is due, and shortens `timeout` to what is next. False at the end. */
static bool hand_out(Lane *lane, int *timeout)
{
    for (Packet packet; lane->queue.size > 0; buffer_drop(&lane->queue, sizeof packet)) {
        memcpy(&packet, lane->queue.bytes, sizeof packet);
        Micros left = packet.due - tty_now();
        if (left > 0) {
            *timeout = int_min(*timeout, (int)(left / MILLISECOND) + 1);
            break;
        }
        if (packet.size == 0 || !file_write_all(lane->to, packet.bytes, packet.size))
            return false;
    }
    return true;
}

static int connect_to(long port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) != 0)
        return -1;
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return fd;
}

int main(int argc, char **argv)
{
    long rate = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    if (rate <= 0) {
        fputs("usage: relay PORT BYTES_A_SECOND DELAY_MS\n", stderr);
        return 2;
    }
    Micros delay = strtol(argv[3], NULL, 10) * MILLISECOND;
    int server = connect_to(strtol(argv[1], NULL, 10));
    if (server < 0) {
        perror("relay");
        return 1;
    }
    Lane lanes[] = {{.from = STDIN_FILENO, .to = server}, {.from = server, .to = STDOUT_FILENO}};
    for (int timeout = INT32_MAX; hand_out(&lanes[0], &timeout) && hand_out(&lanes[1], &timeout);
         timeout = INT32_MAX) {
        struct pollfd watch[] = {{lanes[0].from, POLLIN, 0}, {lanes[1].from, POLLIN, 0}};
        poll(watch, 2, timeout);
        for (int i = 0; i < 2; i++)
            if (watch[i].revents)
                take_in(&lanes[i], rate, delay);
    }
    buffer_free(&lanes[0].queue);
    buffer_free(&lanes[1].queue);
    return 0;
}
