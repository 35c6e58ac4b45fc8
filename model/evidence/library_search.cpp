#include "model/evidence/library_search.h"

#include "model/process/tool.h"

#include <QDir>
#include <QRegularExpression>
#include <elf.h>

namespace pairbench {
namespace {

// Quick runs share an answer. A library that changes in place is seen at once all the same, by its hash.
constexpr double answerSeconds = 1;

template <typename Header>
bool readAt(QFile& file, quint64 offset, Header& header) {
    return file.seek(static_cast<qint64>(offset)) &&
           file.read(reinterpret_cast<char*>(&header), sizeof header) == sizeof header;
}

// No text for a program that is linked statically.
std::optional<QString> loaderOf(const QString& program) {
    QFile file(program);
    Elf64_Ehdr header{};
    if (!file.open(QIODevice::ReadOnly) || !readAt(file, 0, header) ||
        std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_ident[EI_CLASS] != ELFCLASS64)
        return std::nullopt;
    for (quint64 index = 0; index < header.e_phnum; ++index) {
        Elf64_Phdr segment{};
        if (!readAt(file, header.e_phoff + index * header.e_phentsize, segment))
            return std::nullopt;
        if (segment.p_type == PT_INTERP && file.seek(static_cast<qint64>(segment.p_offset)))
            return QFile::decodeName(file.read(PATH_MAX).constData());
    }
    return QFileInfo(program).fileName().contains(".so") ? std::nullopt : std::optional(QString());
}

std::optional<LibraryPaths> askLoader(const QString& program, const QString& folder,
                                      Environment environment) {
    const std::optional<QString> loader = loaderOf(program);
    if (loader && loader->isEmpty())
        return LibraryPaths();
    if (!loader || !QFileInfo(*loader).fileName().startsWith("ld"))
        return std::nullopt;
    for (const char* name : {"LD_AUDIT", "LD_DEBUG", "LD_BIND_NOW", "LD_WARN", "LD_VERBOSE"})
        environment.unset(name);
    // The real path, since that is where $ORIGIN points when the kernel starts the program.
    const Result<QByteArray> listing =
        askTool({{*loader, "--list", QFileInfo(program).canonicalFilePath()}, folder, environment, 20});
    if (!listing)
        return std::nullopt;

    static const QRegularExpression row(R"(^\s*(?:(.+?) => )?(.+) \(0x[0-9a-f]+\)$)",
                                        QRegularExpression::MultilineOption);
    LibraryPaths paths;
    for (const QRegularExpressionMatch& match : row.globalMatch(QFile::decodeName(*listing))) {
        // The kernel's own vdso is listed too, and is no file.
        if (const QFileInfo file(QDir(folder).absoluteFilePath(match.captured(2))); file.isFile())
            paths[QFileInfo(match.captured(match.hasCaptured(1) ? 1 : 2)).fileName()] =
                file.dir().canonicalPath() + '/' + file.fileName();
    }
    return paths;
}

} // namespace

std::optional<LibraryPaths> LibrarySearch::find(const QString& program, const QString& folder,
                                                const Environment& environment) {
    const QStringList question{program, folder, environment.value("LD_LIBRARY_PATH"),
                               environment.value("LD_PRELOAD")};
    std::erase_if(m_answers, [](const auto& entry) { return entry.second.age.seconds() > answerSeconds; });
    const std::optional<FileStamp> stamp = stampOf(program);
    const auto known = m_answers.find(question);
    if (known != m_answers.end() && known->second.stamp == stamp)
        return known->second.paths;
    return (m_answers[question] = {stamp, askLoader(program, folder, environment)}).paths;
}

} // namespace pairbench
