// FFLAS-FFPACK's side of the finite-field benchmarks; see xtask/src/bench/finite_field.rs.

#include <fflas-ffpack/fflas-ffpack.h>
#include <givaro/modular-balanced.h>

#include "field.h"

extern "C" void openblas_set_num_threads(int);

template <class Number> static void run(std::string task, int64_t p, size_t n, const char *path) {
    Givaro::ModularBalanced<Number> field(p);
    std::vector<Number> matrix(n * n), square(n * n);
    auto values = read(path, n * n);
    for (size_t at = 0; at < n * n; at++) field.init(matrix[at], values[at]);
    uint64_t answer = 0;
    double seconds = timed([&] {
        if (task == "rank")
            answer = FFPACK::Rank(field, n, n, matrix.data(), n);
        else
            FFLAS::fgemm(field, FFLAS::FflasNoTrans, FFLAS::FflasNoTrans, n, n, n, field.one,
                         matrix.data(), n, matrix.data(), n, field.zero, square.data(), n);
    });
    for (size_t at = 0; at < n * n; at++) answer += (at + 1) * ((int64_t(square[at]) + p) % p);
    std::cout << seconds << ' ' << answer << '\n';
}

int main(int argc, char **argv) {
    if (argc != 6) return 2;
    openblas_set_num_threads(1);
    int64_t p = std::stoll(argv[2]);
    (p < 256 ? run<float> : run<double>)(argv[1], p, std::stoul(argv[4]), argv[5]);
}
