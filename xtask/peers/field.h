// What the C++ peers of the finite-field benchmarks share.

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static std::vector<uint32_t> read(const char *path, size_t count) {
    std::vector<uint32_t> values(count);
    std::ifstream(path, std::ios::binary).read(reinterpret_cast<char *>(values.data()), 4 * count);
    return values;
}

template <class Work> static double timed(Work work) {
    auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}
