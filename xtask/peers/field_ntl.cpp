// NTL's side of the finite-field benchmarks; see xtask/src/bench/finite_field.rs.

#include <NTL/GF2XFactoring.h>
#include <NTL/lzz_pXFactoring.h>

#include "field.h"

template <class Polynomial> static void run(std::string task, long degree, const char *path) {
    auto values = read(path, 2 * degree);
    Polynomial a, b, product;
    for (long at = degree; at >= 0; at--) {
        SetCoeff(a, at, at == degree ? 1 : long(values[at]));
        SetCoeff(b, at, at == degree ? 1 : long(values[degree + at]));
    }
    NTL::Vec<NTL::Pair<Polynomial, long>> factors;
    double seconds = timed([&] { task == "product" ? mul(product, a, b) : CanZass(factors, a); });
    uint64_t answer = 0;
    for (long at = 0; at <= deg(product); at++) answer += (at + 1) * rep(coeff(product, at));
    for (auto &factor : factors) answer += deg(factor.a) * deg(factor.a) * factor.b;
    std::cout << seconds << ' ' << answer << '\n';
}

int main(int argc, char **argv) {
    if (argc != 6) return 2;
    long p = std::stol(argv[2]);
    NTL::zz_p::init(p);
    (p == 2 ? run<NTL::GF2X> : run<NTL::zz_pX>)(argv[1], std::stol(argv[4]), argv[5]);
}
