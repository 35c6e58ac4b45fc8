#include "model/core/files.h"
#include "model/formats/text_scan.h"
#include "model/plan/shell_words.h"
#include "model/profile/profiler.h"

#include <QDir>

namespace pairbench {
namespace {

// With its callers in its name, a function's cost is known for each stack.
QStringList commandWithCallers(const ProfiledRun& run) {
    return callgrindCommand(run.program, run.folder, run.folder.section('/', 0, -2) + "/callgrind.sh") +
           QStringList{"--separate-callers=16", "--separate-recs=1"};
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

// Left alone, Valgrind loses what a process did before an exec, and counts a parent's work again in its fork.
// So counts are written out before both. An exec keeps the pid, and its files would replace the earlier ones;
// but Valgrind starts itself again through VALGRIND_LAUNCHER, where the script gives them a new name.
QStringList callgrindCommand(const QString& valgrind, const QString& folder, const QString& script) {
    const QString text = "#!/bin/sh\nread -r PAIRBENCH_IMAGE </proc/sys/kernel/random/uuid\n"
                         "export PAIRBENCH_IMAGE VALGRIND_LAUNCHER=\"$0\"\nexec " +
                         joinShellWords({valgrind}) + " \"$@\"\n";
    if (makeFolder(QFileInfo(script).path()) &&
        replaceFile(script, text.toUtf8())) // else the run cannot start, and says so
        QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {script,
            "--tool=callgrind",
            "--quiet",
            "--trace-children=yes",
            "--vgdb=no",
            "--dump-before=execve",
            "--dump-before=fork",
            "--dump-before=vfork",
            "--dump-before=posix_spawn*",
            "--callgrind-out-file=" + QString(folder).replace('%', "%%") +
                "/callgrind.out.%p.%q{PAIRBENCH_IMAGE}"};
}

const Profiler callgrindProfiler{"callgrind",
                                 "valgrind",
                                 Text::tr("install the package valgrind"),
                                 Profiler::Sees::Instructions,
                                 commandWithCallers,
                                 collectCallgrind};

} // namespace pairbench
