#pragma once

#include "model/process/environment.h"
#include "views/widgets/background.h"

#include <QComboBox>
#include <QShowEvent>

#include <vector>

namespace pairbench {

/// A git revision to type, or to pick from the repository's branches, tags and latest commits.
class RevisionBox : public QComboBox {
    Q_OBJECT

public:
    /// `special` are names of ours, each with its description. They head the list.
    RevisionBox(Environment environment, std::vector<std::pair<QString, QString>> special = {});

    /// git is asked only while the box is in sight.
    void setRepository(const QString& folder);

signals:
    void revisionEdited(const QString& revision);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();

    Environment m_environment;
    std::vector<std::pair<QString, QString>> m_special;
    QString m_folder;
    LatestRequest m_loading;
};

} // namespace pairbench
