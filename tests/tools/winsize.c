/* Usage: winsize COLUMNS ROWS WIDTH HEIGHT
 * Sets the size of the terminal on standard input, with the pixels that stty cannot. */
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    unsigned short numbers[4] = {0};
    for (int i = 0; i < 4 && i + 1 < argc; i++)
        numbers[i] = (unsigned short)strtol(argv[i + 1], NULL, 10);
    struct winsize size = {numbers[1], numbers[0], numbers[2], numbers[3]};
    return ioctl(STDIN_FILENO, TIOCSWINSZ, &size) != 0;
}
