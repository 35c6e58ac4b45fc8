#pragma once

#include "model/core/json.h"

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace pairbench {

class ErrorLabel;

/// One value of a manifest as text, with its fault below it.
class ManifestField : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Line, Lines, Pairs };

    ManifestField(const QString& name, const QString& label, Kind kind, const QString& hint);

    /// Null for a field of several lines.
    QLineEdit* line() const { return m_line; }
    void showValue(const Json& value);
    void showFault(const QString& text);

signals:
    /// Null removes the key.
    void edited(const pairbench::Json& value);

private:
    Json valueOf(const QString& text) const;

    Kind m_kind;
    QLineEdit* m_line = nullptr;
    QPlainTextEdit* m_lines = nullptr;
    ErrorLabel* m_fault;
};

} // namespace pairbench
