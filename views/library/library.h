#pragma once

#include "views/desk/desk.h"
#include "views/library/shelves.h"
#include "views/widgets/background.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace pairbench {

/// The sidebar: plans with their campaigns and results. It lists only as many as are asked for.
class Library : public QWidget {
    Q_OBJECT
public:
    struct OpenDocument {
        QString key;
        QString title;
        bool operator==(const OpenDocument&) const = default;
    };

    explicit Library(Desk& desk);

    void reload();
    /// Those that lie on no shelf are listed at the top.
    void setDocuments(const std::vector<OpenDocument>& documents, const QString& currentKey);

signals:
    /// A document's key, which for a plan or a campaign is its path.
    void chosen(const QString& key);
    void compareRequested(const QString& before, const QString& after);

private:
    void present();
    void addShelf(const Shelf& shelf, const std::vector<size_t>& matches, bool startsOpen);
    void choose(const QTreeWidgetItem* item);
    QStringList selectedCampaigns() const;
    void trash(const QStringList& folders);

    Desk& m_desk;
    std::shared_ptr<const Shelves> m_shelves;
    std::vector<OpenDocument> m_documents;
    QString m_current;
    QHash<QString, bool> m_opened;
    QHash<QString, size_t> m_listed; // by shelf; by no key, the shelves themselves
    QLineEdit* m_search;
    QTreeWidget* m_tree;
    QLabel* m_hint;
    QPushButton* m_compare;
    LatestRequest m_loading;
    LatestRequest m_changing;
};

} // namespace pairbench
