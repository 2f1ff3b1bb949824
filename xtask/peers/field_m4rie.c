/* M4RIE's side of the finite-field benchmarks; see xtask/src/bench/finite_field.rs. */

#include <inttypes.h>
#include <m4rie/m4rie.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

static uint64_t checksum(const mzed_t *matrix) {
    uint64_t sum = 0, place = 0;
    for (rci_t row = 0; row < matrix->nrows; row++)
        for (rci_t column = 0; column < matrix->ncols; column++)
            sum += ++place * mzed_read_elem(matrix, row, column);
    return sum;
}

int main(int argc, char **argv) {
    FILE *file = argc == 6 ? fopen(argv[5], "rb") : NULL;
    if (!file) return 2;
    gf2e *field = gf2e_init(strtoull(argv[3], NULL, 10));
    rci_t size = atoi(argv[4]);
    mzed_t *matrix = mzed_init(field, size, size);
    for (rci_t index = 0; index < size * size; index++) {
        unsigned char bytes[4];
        if (fread(bytes, sizeof bytes, 1, file) != 1) return 2;
        mzed_write_elem(matrix, index / size, index % size, bytes[0] | bytes[1] << 8);
    }

    mzed_t *result = NULL;
    rci_t rank = 0;
    double start = now();
    if (strcmp(argv[1], "rank") == 0)
        rank = mzed_echelonize(matrix, 0);
    else if (strcmp(argv[1], "inverse") == 0)
        result = mzed_invert_newton_john(NULL, matrix);
    else
        result = mzed_mul(NULL, matrix, matrix);
    double seconds = now() - start;
    printf("%.9f %" PRIu64 "\n", seconds, result ? checksum(result) : (uint64_t)rank);
    return 0;
}
