#include "model/plan/templates.h"

#include "model/plan/placeholders.h"
#include "model/plan/yaml_document.h"

#include <QDir>

namespace pairbench {

QStringList templateNames() {
    return QDir(":/templates").entryList(QDir::Files, QDir::Name).replaceInStrings(".yaml", "");
}

PlanSource loadTemplate(const QString& name, const QString& folder, const QString& home) {
    QFile file(":/templates/" + name + ".yaml");
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("there is no template " + name.toStdString());
    Node document = parseYamlDocument(QString::fromUtf8(file.readAll())).value();
    if (document.find("variables")) {
        for (Node& variable : document.entry("variables").children) {
            if (variable.text.startsWith("~/"))
                variable.text.replace(0, 1, Placeholders::escape(home));
        }
    }
    return {std::move(document), folder};
}

} // namespace pairbench
