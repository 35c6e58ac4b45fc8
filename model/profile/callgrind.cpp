#include "model/core/files.h"
#include "model/formats/text_scan.h"
#include "model/profile/profiler.h"

#include <QDir>

namespace pairbench {
namespace {

// With its callers in its name, a function's cost is known for each stack.
QStringList callgrindArguments(const ProfiledRun& run) {
    return {"--tool=callgrind",
            "--quiet",
            "--trace-children=yes",
            "--vgdb=no",
            "--separate-callers=16",
            "--separate-recs=1",
            "--callgrind-out-file=" + QString(run.folder).replace('%', "%%") + "/callgrind.out.%p"};
}

// A name stands once, as "(12) name", and after that as "(12)".
std::string_view expanded(std::string_view reference, std::map<std::string_view, std::string_view>& known) {
    if (!reference.starts_with('(') || !isWholeNumber(reference.substr(1, 1)))
        return reference;
    return known.try_emplace(reference.substr(0, reference.find(')')), textAfter(reference, ")"))
        .first->second;
}

// "callee'caller'its caller"
QStringList stackOfContext(std::string_view context, std::string_view file) {
    QStringList stack;
    for (; !context.empty(); context = textAfter(context, "'")) {
        const std::string_view symbol = context.substr(0, context.find('\''));
        if (stack.isEmpty() || !symbol.starts_with("0x"))
            stack.prepend(functionName(symbol, file));
    }
    return stack;
}

void addCallgrindFile(std::string_view text, Profile& profile) {
    std::map<std::string_view, std::string_view> functions;
    std::map<std::string_view, std::string_view> files;
    std::string_view file;
    double* cost = nullptr;
    bool isOfCall = false;
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string_view key = line->substr(0, line->find('='));
        const std::string_view value = textAfter(*line, "=");
        if (key == "ob")
            file = expanded(value, files);
        else if (key == "cob" || key == "cfn")
            expanded(value, key == "cob" ? files : functions);
        else if (key == "fn")
            cost = &profile.costs[stackOfContext(expanded(value, functions), file)];
        else if (key == "calls")
            isOfCall = true; // the next line is the callee's cost
        else if (cost && line->find_first_of("0123456789+-*") == 0 && !std::exchange(isOfCall, false))
            *cost += numberIn(textAfter(*line, " ")).value_or(0);
    }
}

Result<Profile> collectCallgrind(const ProfiledRun& run) {
    Profile profile;
    for (const QFileInfo& file : QDir(run.folder).entryInfoList({"callgrind.out.*"}, QDir::Files)) {
        const Result<QByteArray> text = readFile(file.filePath());
        PAIRBENCH_TRY(text);
        addCallgrindFile({text->begin(), text->end()}, profile);
    }
    profile.costs.removeIf([](const auto& entry) { return entry.key().isEmpty(); });
    return profile;
}

} // namespace

const Profiler callgrindProfiler{"callgrind",
                                 "valgrind",
                                 Text::tr("install the package valgrind"),
                                 Profiler::Sees::Instructions,
                                 callgrindArguments,
                                 collectCallgrind};

} // namespace pairbench
