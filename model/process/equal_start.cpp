#include "model/process/equal_start.h"

#include "model/process/program_search.h"

namespace pairbench {

namespace {

constexpr qsizetype mostPadding = 100'000; // Linux takes no much longer variable
constexpr const char* paddingName = "PAIRBENCH_PADDING";

struct Load {
    qsizetype strings = 0;
    qsizetype bytes = 0;

    bool operator==(const Load&) const = default;
};

// A script's own name gives way to its interpreter and its path.
Load loadOf(const LaunchRequest& request) {
    const QByteArray interpreter = interpreterLineOf(request.program);
    Load load{request.arguments.size() + request.environment.size(),
              request.arguments.join(' ').toUtf8().size() + 1};
    if (!interpreter.isEmpty()) {
        load.strings += interpreter.contains(' ') ? 2 : 1;
        load.bytes += interpreter.size() + 1 + request.program.toUtf8().size() -
                      request.arguments.front().toUtf8().size();
    }
    for (const QByteArray& variable : request.environment)
        load.bytes += variable.size() + 1;
    return load;
}

} // namespace

QString lengthened(QString path, qsizetype bytes) {
    return path.insert(path.lastIndexOf('/'), QString(std::max<qsizetype>(bytes, 0), '/'));
}

void padToMatch(LaunchRequest& request, LaunchRequest other) {
    const qsizetype shortfall = other.program.toUtf8().size() - request.program.toUtf8().size();
    request.program = lengthened(request.program, shortfall);
    other.program = lengthened(other.program, -shortfall);
    const Load own = loadOf(request);
    const Load theirs = loadOf(other);
    if (own == theirs)
        return;
    for (qsizetype index = 0; index < std::abs(own.strings - theirs.strings); ++index)
        (own.strings < theirs.strings ? request : other).environment
            << paddingName + QByteArray::number(index) + '=';
    const qsizetype lacking =
        std::clamp<qsizetype>(loadOf(other).bytes - loadOf(request).bytes, 0, mostPadding);
    request.environment << paddingName + ('=' + QByteArray(lacking, 'x'));
}

} // namespace pairbench
