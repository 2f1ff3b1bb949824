/* Times M4RI on the matrices that the gf2 benchmarks make.
 *
 * Usage: m4ri product|echelon SIZE, where SIZE is a multiple of 64. Prints `SECONDS CHECKSUM`.
 */
#include <inttypes.h>
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static uint64_t scramble(uint64_t x) {
    x = (x ^ x >> 31) * 0x9e3779b97f4a7c15;
    x = (x ^ x >> 29) * 0xbf58476d1ce4e5b9;
    return x ^ x >> 32;
}

static mzd_t *matrix(int size, uint64_t seed) {
    mzd_t *made = mzd_init(size, size);
    uint64_t counter = seed << 40;
    for (int row = 0; row < size; row++)
        for (int at = 0; at < size / 64; at++) mzd_row(made, row)[at] = scramble(counter++);
    return made;
}

static uint64_t checksum(mzd_t *of) {
    uint64_t sum = 0;
    for (int row = 0; row < of->nrows; row++)
        for (int at = 0; at < of->ncols / 64; at++) sum = scramble(sum + mzd_row(of, row)[at] + 1);
    return sum;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    int size = atoi(arguments[2]);
    mzd_t *a = matrix(size, 1);
    double start, seconds;
    if (strcmp(arguments[1], "product") == 0) {
        mzd_t *b = matrix(size, 2);
        start = now();
        a = mzd_mul(NULL, a, b, 0);
        seconds = now() - start;
    } else {
        /* Which of M4RI's two eliminations is faster depends on the size: the better time counts. */
        start = now();
        mzd_echelonize_m4ri(a, 1, 0);
        double by_tables = now() - start;
        mzd_free(a);
        a = matrix(size, 1);
        start = now();
        mzd_echelonize_pluq(a, 1);
        seconds = now() - start;
        if (by_tables < seconds) seconds = by_tables;
    }
    printf("%.9f %016" PRIx64 "\n", seconds, checksum(a));
    return 0;
}
