#include "model/process/equal_start.h"

#include "model/process/program_search.h"

#include <ranges>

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

void padToMatch(LaunchRequest& request, std::vector<LaunchRequest> others) {
    others.push_back(request);
    const auto largest = [&](const auto& sizeOf) {
        return std::ranges::max(others | std::views::transform(sizeOf));
    };
    const auto pathBytes = [](const LaunchRequest& one) { return one.program.toUtf8().size(); };
    for (const qsizetype longest = largest(pathBytes); LaunchRequest & one : others)
        one.program = lengthened(one.program, longest - pathBytes(one));
    request = others.back();
    if (std::ranges::all_of(others,
                            [own = loadOf(request)](const LaunchRequest& one) { return loadOf(one) == own; }))
        return;
    for (const qsizetype most = largest([](const LaunchRequest& one) { return loadOf(one).strings; });
         LaunchRequest & one : others) {
        for (qsizetype index = 0, fewer = most - loadOf(one).strings; index < fewer; ++index)
            one.environment << paddingName + QByteArray::number(index) + '=';
    }
    request = others.back();
    const qsizetype lacking =
        std::min(largest([](const LaunchRequest& one) { return loadOf(one).bytes; }) - loadOf(request).bytes,
                 mostPadding);
    request.environment << paddingName + ('=' + QByteArray(lacking, 'x'));
}

} // namespace pairbench
