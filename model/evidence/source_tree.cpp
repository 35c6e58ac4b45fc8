#include "model/evidence/source_tree.h"

#include "model/core/hashing.h"
#include "model/process/tool.h"

#include <QFileInfo>

#include <filesystem>

namespace pairbench {
namespace {

namespace fs = std::filesystem;

Result<QString> revParse(const QString& folder, const Environment& environment, const QString& what) {
    const Result<QByteArray> answer = askTool({{"git", "rev-parse", what}, folder, environment});
    PAIRBENCH_TRY(answer);
    return QString::fromUtf8(answer->chopped(std::min<qsizetype>(answer->size(), 1)));
}

Result<void> addFiles(const QString& root, const QString& prefix, const Environment& environment,
                      nlohmann::json& files) {
    const Result<QByteArray> listing =
        askTool({{"git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"},
                 root + '/' + prefix,
                 environment});
    PAIRBENCH_TRY(listing);
    for (const QByteArray& listed : listing->split('\0')) {
        if (listed.isEmpty())
            continue;
        const QString name = prefix + QString::fromUtf8(listed);
        const QString path = root + '/' + name;
        if (!listed.isValidUtf8())
            return failure(Text::tr("this file's name is not UTF-8; rename it, or have git ignore it"), path);
        std::error_code error;
        const fs::file_status status = fs::symlink_status(path.toStdString(), error);
        if (status.type() == fs::file_type::none)
            return failure(Text::tr("cannot read: %1").with(systemError(error.value())), path);
        if (fs::is_symlink(status)) {
            files[name.toStdString()] = {{"symlink", fs::read_symlink(path.toStdString(), error).string()}};
        } else if (fs::is_regular_file(status)) {
            const Result<QString> digest = sha256OfFile(path);
            PAIRBENCH_TRY(digest);
            constexpr fs::perms executable =
                fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
            files[name.toStdString()] = {
                {"executable", (status.permissions() & executable) != fs::perms::none},
                {"sha256", digest->toStdString()}};
        } else if (QFileInfo::exists(path + "/.git")) { // a submodule's files are source too
            PAIRBENCH_TRY(addFiles(root, name.endsWith('/') ? name : name + '/', environment, files));
        } else {
            files[name.toStdString()] = {{"deleted", true}};
        }
    }
    return {};
}

} // namespace

QString SourceTree::sha256() const {
    return pairbench::sha256(
        QByteArray::fromStdString(files.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)));
}

QStringList SourceTree::filesChangedSince(const SourceTree& before) const {
    QStringList names;
    for (const auto& [one, other] : {std::pair{&files, &before.files}, {&before.files, &files}}) {
        for (const auto& [name, state] : one->items()) {
            if (other->value(name, nlohmann::json()) != state)
                names << QString::fromStdString(name);
        }
    }
    names.removeDuplicates();
    return names;
}

Result<SourceTree> readSourceTree(const QString& folder, const Environment& environment) {
    const Result<QString> root = revParse(folder, environment, "--show-toplevel");
    if (!root)
        return failure(Text::tr("a git checkout is needed here (%1)").with(root.error().message), folder);
    const Result<QString> revision = revParse(*root, environment, "HEAD");
    if (!revision)
        return failure(Text::tr("the checkout has no commit yet; make one"), *root);
    SourceTree tree{*root, *revision, nlohmann::json::object()};
    PAIRBENCH_TRY(addFiles(*root, {}, environment, tree.files));
    return tree;
}

} // namespace pairbench
