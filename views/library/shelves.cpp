#include "views/library/shelves.h"

#include "model/report/formats.h"

#include <QFileInfo>

namespace pairbench {

Shelves shelvesOf(std::vector<CampaignEntry> entries, const QStringList& plans) {
    Shelves all{std::move(entries)};
    QHash<QString, size_t> places;
    const auto shelfFor = [&](const QString& key, const QString& title, const QString& file) -> Shelf& {
        if (!places.contains(key)) {
            places[key] = all.shelves.size();
            all.shelves.push_back({key, title, file});
        }
        return all.shelves[places[key]];
    };
    for (size_t index = 0; const CampaignEntry& entry : all.entries) {
        const QString file = entry.isImported ? QString() : entry.planFile;
        const QString title = entry.isImported         ? Text::tr("Imported").translated()
                              : entry.comparesCommands ? Text::tr("Commands").translated()
                              : entry.name.isEmpty() && entry.state != CampaignState::Unreadable
                                  ? Text::tr("Unsaved plans").translated()
                              : entry.name.isEmpty() ? entry.id
                                                     : entry.name;
        shelfFor(file.isEmpty() ? "name:" + title : file, title, file).campaigns.push_back(index++);
        all.searched << QStringList{entry.name,
                                    entry.label,
                                    entry.note,
                                    entry.commit,
                                    entry.id,
                                    file,
                                    formatMoment(entry.started),
                                    entry.statusText().translated(),
                                    entry.pinned ? Text::tr("pinned").translated() : QString()}
                            .join('\n')
                            .toCaseFolded();
    }
    for (const QString& file : plans)
        shelfFor(file, QFileInfo(file).completeBaseName(), file);
    return all;
}

} // namespace pairbench
