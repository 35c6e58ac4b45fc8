#include "views/documents/manifest/manifest_field.h"

#include "views/widgets/first_focus.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace pairbench {
namespace {

// Empty for a value that lines of NAME=value could not give back.
std::optional<QString> pairLines(const Json& value) {
    QStringList lines;
    for (const auto& [name, item] : value.items()) {
        if (!value.is_object() || !item.is_string() || item.get<QString>().contains('\n'))
            return std::nullopt;
        lines << QString::fromStdString(name) + '=' + item.get<QString>();
    }
    return lines.join('\n');
}

} // namespace

ManifestField::ManifestField(const QString& name, const QString& label, Kind kind, const QString& hint)
    : m_kind(kind), m_fault(new ErrorLabel) {
    QWidget* editor = nullptr;
    if (kind == Kind::Line) {
        editor = m_line = new QLineEdit;
        m_line->setMaxLength(INT_MAX);
        m_line->setPlaceholderText(hint);
        connect(m_line, &QLineEdit::textEdited, this,
                [this](const QString& text) { emit edited(valueOf(text)); });
    } else {
        editor = m_lines = new QPlainTextEdit;
        m_lines->setPlaceholderText(hint);
        m_lines->setTabChangesFocus(true);
        m_lines->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_lines->setFixedHeight(fontMetrics().lineSpacing() * 2 + 14);
        connect(m_lines, &QPlainTextEdit::textChanged, this,
                [this] { emit edited(valueOf(m_lines->toPlainText())); });
    }
    editor->setObjectName(name);
    editor->setAccessibleName(label);
    editor->setToolTip(name.section('.', -1));
    m_fault->setObjectName(name + "Error");
    setFirstFocus(*this, editor);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(editor);
    layout->addWidget(m_fault);
    layout->addStretch();
}

// A value that is a list or an object is shown as JSON, and stays one while it parses.
Json ManifestField::valueOf(const QString& text) const {
    const QString trimmed = text.trimmed();
    if (Result<Json> structured = parseJson(trimmed.toUtf8()); structured && structured->is_structured())
        return std::move(*structured);
    if (m_kind != Kind::Pairs)
        return orNull(trimmed);
    Json pairs = Json::object();
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty())
            pairs[line.section('=', 0, 0).trimmed().toStdString()] = line.section('=', 1);
    }
    return pairs;
}

void ManifestField::showValue(const Json& value) {
    const QString text = (m_kind == Kind::Pairs ? pairLines(value) : std::nullopt).value_or(plainText(value));
    if (m_line) {
        m_line->setText(text);
        m_line->setCursorPosition(0);
    } else {
        const QSignalBlocker loading(m_lines);
        m_lines->setPlainText(text);
    }
}

void ManifestField::showFault(const QString& text) {
    m_fault->setError(text);
}

} // namespace pairbench
