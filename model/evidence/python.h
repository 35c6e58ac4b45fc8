#pragma once

#include "model/core/files.h"
#include "model/process/environment.h"

#include <map>

namespace pairbench {

/// What Python environments hold. It remembers, so that each interpreter is asked once.
class PythonSearch {
public:
    /// Where an interpreter looks for modules. Empty when it gives no answer.
    QStringList importPathOf(const QString& interpreter, const QString& folder,
                             const Environment& environment);

    /// Name to version. The version ends with a short hash of the package's own list of files, which tells
    /// two builds of one version apart.
    std::map<QString, QString> packagesIn(const QStringList& importPath);

private:
    std::map<QStringList, QStringList> m_paths;
    std::map<QString, std::pair<qint64, std::map<QString, QString>>> m_packages; // by folder, with its time
};

/// The files and package folders that these lines import, and those import in turn, from outside the folders
/// of installed packages.
QStringList findLocalImports(const QString& code, const QStringList& importPath);

} // namespace pairbench
