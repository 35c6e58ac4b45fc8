#include "model/campaign/input_files.h"

#include "model/core/file_lock.h"

#include <QFileInfo>
#include <sys/file.h>

namespace pairbench {

namespace {

QString registerOf(const Store& store) {
    return store.root() + "/generated-inputs.sha256";
}

QByteArray lineFor(const QString& hash, const QString& file) {
    return QString(hash + "  " + realPathOf(file) + '\n').toUtf8();
}

Result<void> checkOurs(const GeneratedInput& input, const Plan& plan, const Store& store) {
    const QFileInfo file(input.file);
    if (!file.exists() && !file.isSymLink())
        return {};
    const QString found = file.isFile() ? sha256OfFile(input.file).value_or(QString()) : QString();
    if (!found.isEmpty() &&
        (found == sha256(input.content()) ||
         readFile(registerOf(store)).value_or(QByteArray()).contains(lineFor(found, input.file))))
        return {};
    return std::unexpected(
        Problem{Text::tr("%1 is there already, and Pairbench did not generate it; move it away, or "
                         "choose another name")
                    .with(input.file),
                plan.file, 0, "inputs"});
}

} // namespace

Result<void> checkInputs(const Plan& plan, const Store& store) {
    for (const GeneratedInput& input : plan.inputs)
        PAIRBENCH_TRY(checkOurs(input, plan, store));
    return {};
}

Result<std::vector<FileDescriptor>> provideInputs(const Plan& plan, const Workbench& workbench) {
    std::vector<FileDescriptor> locks;
    for (const GeneratedInput& input : plan.inputs) {
        const QByteArray content = input.content();
        const QString lockFile = lockFileFor(workbench.lockFolder, input.file);
        // Where no lock can be made, nobody else has one.
        Result<std::optional<FileDescriptor>> alone = tryLock(lockFile, LockKind::Exclusive);
        if (alone && !*alone) {
            Result<FileDescriptor> shared = waitForLock(lockFile, LockKind::Shared);
            PAIRBENCH_TRY(shared);
            if (readFile(input.file, content.size()) != content)
                return failure(Text::tr("a running campaign uses this input with other content; wait for it, "
                                        "or choose another name"),
                               input.file);
            locks.push_back(std::move(*shared));
            continue;
        }
        PAIRBENCH_TRY(checkOurs(input, plan, workbench.store));
        const QByteArray line = lineFor(sha256(content), input.file);
        PAIRBENCH_TRY(makeFolder(workbench.store.root()));
        if (!readFile(registerOf(workbench.store)).value_or(QByteArray()).contains(line))
            PAIRBENCH_TRY(appendLines(registerOf(workbench.store), line));
        PAIRBENCH_TRY(makeFolder(QFileInfo(input.file).path()));
        if (readFile(input.file, content.size()) != content)
            PAIRBENCH_TRY(replaceFile(realPathOf(input.file), content));
        if (alone) {
            ::flock((*alone)->get(), LOCK_SH);
            locks.push_back(std::move(**alone));
        }
    }
    return locks;
}

} // namespace pairbench
