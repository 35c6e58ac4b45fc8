#pragma once

#include <QPlainTextEdit>

namespace pairbench {

/// What a program printed, as plain text in a fixed font.
class LogView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit LogView(const QString& accessibleName);
    /// Keeps to the end, unless the user has scrolled up.
    void showText(const QString& text);

private:
    QString m_text;
};

} // namespace pairbench
