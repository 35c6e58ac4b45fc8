#include "views/widgets/revision_box.h"

#include "model/builds/repository.h"

#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace pairbench {

RevisionBox::RevisionBox(Environment environment, std::vector<std::pair<QString, QString>> special)
    : m_environment(std::move(environment)), m_special(std::move(special)) {
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    lineEdit()->setPlaceholderText(tr("a branch, a tag or a commit"));
    connect(lineEdit(), &QLineEdit::textEdited, this,
            [this](const QString& text) { emit revisionEdited(text.trimmed()); });
    connect(this, &QComboBox::activated, this, [this](int index) {
        setEditText(itemData(index).toString());
        emit revisionEdited(currentText());
    });
}

void RevisionBox::setRepository(const QString& folder) {
    if (std::exchange(m_folder, folder) != folder && isVisible())
        load();
}

void RevisionBox::showEvent(QShowEvent* event) {
    QComboBox::showEvent(event);
    load();
}

void RevisionBox::load() {
    const auto list = [folder = m_folder, environment = m_environment, special = m_special] {
        auto choices = special;
        if (const Result<Repository> repository = Repository::open(folder, environment))
            std::ranges::copy(repository->choices(), std::back_inserter(choices));
        return choices;
    };
    m_loading.run(list, [this](const std::vector<std::pair<QString, QString>>& choices) {
        const QString typed = currentText();
        clear();
        for (const auto& [name, description] : choices)
            addItem(name + "   " + excerpt(description, 80), name);
        setCurrentIndex(findData(typed));
        setEditText(typed);
    });
}

} // namespace pairbench
