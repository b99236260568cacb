/* The plain way to find a shortest solution on four pegs: breadth-first search from the start, with
 * a byte for each position and a queue, until it meets the goal.
 *
 * Usage: search FROM TO, each a peg for every disk, largest first. Prints the number of moves.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PEGS = 4, MOST_DISKS = 15 };

/* Two bits for each disk's peg, with the smallest disk lowest. */
static uint32_t position_of(const char *text) {
    uint32_t position = 0;
    for (; *text; text++)
        position = position << 2 | ((uint32_t)(*text - '1') & 3);
    return position;
}

int main(int argc, char **argv) {
    if (argc != 3 || strlen(argv[1]) != strlen(argv[2]) || strlen(argv[1]) > MOST_DISKS) {
        fputs("usage: search FROM TO\n", stderr);
        return 2;
    }
    int disks = (int)strlen(argv[1]);
    uint32_t start = position_of(argv[1]), goal = position_of(argv[2]);
    size_t position_count = (size_t)1 << 2 * disks, head = 0, tail = 0;
    /* One more than the distance from the start, or 0 for a position not yet seen. */
    uint8_t *seen = calloc(position_count, 1);
    uint32_t *queue = malloc(position_count * sizeof *queue);
    if (!seen || !queue)
        return 2;

    seen[start] = 1;
    queue[tail++] = start;
    while (!seen[goal]) {
        uint32_t position = queue[head++];
        int top[PEGS] = {disks, disks, disks, disks};
        for (int disk = disks - 1; disk >= 0; disk--)
            top[position >> 2 * disk & 3] = disk;
        for (uint32_t from = 0; from < PEGS; from++)
            for (uint32_t to = 0; to < PEGS; to++) {
                if (top[from] >= top[to])
                    continue;
                uint32_t next = position ^ (from ^ to) << 2 * top[from];
                if (!seen[next]) {
                    seen[next] = seen[position] + 1;
                    queue[tail++] = next;
                }
            }
    }
    printf("%d\n", seen[goal] - 1);
    free(queue);
    free(seen);
    return 0;
}
