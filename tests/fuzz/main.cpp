#include "tests/fuzz/parsers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    pairbench::test::parseEveryWay(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
