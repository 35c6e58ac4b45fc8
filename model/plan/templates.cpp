#include "model/plan/templates.h"

#include "model/plan/placeholders.h"
#include "model/plan/yaml_document.h"

#include <QDir>

namespace pairbench {

QStringList templateNames() {
    return QDir(":/templates").entryList(QDir::Files, QDir::Name).replaceInStrings(".yaml", "");
}

namespace {

QString embeddedText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("there is no resource " + path.toStdString());
    return QString::fromUtf8(file.readAll());
}

} // namespace

QString templateText(const QString& name, const QString& home) {
    QString text = embeddedText(":/templates/" + name + ".yaml");
    const Node document = parseYamlDocument(text).value();
    for (const Node& variable :
         document.find("variables") ? document.find("variables")->children : std::vector<Node>()) {
        if (variable.text.startsWith("~/"))
            text.replace(
                ": " + variable.text,
                ": " + QString::fromUtf8(
                           toJsonLine(QString(Placeholders::escape(home) + variable.text.mid(1))).trimmed()));
    }
    return text;
}

QString starterPlan(const QStringList& command) {
    const auto wordsOf = [&](const char* seconds) {
        QStringList words = command.isEmpty() ? QStringList{"sleep", seconds} : command;
        std::ranges::transform(words, words.begin(), Placeholders::escapeUnknown);
        return writeYamlFlow(Node::list(words));
    };
    return embeddedText(":/examples/starter.txt").arg(wordsOf("0.04"), wordsOf("0.02"));
}

PlanSource loadTemplate(const QString& name, const QString& folder, const QString& home) {
    return {parseYamlDocument(templateText(name, home)).value(), folder};
}

} // namespace pairbench
