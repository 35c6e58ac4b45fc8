#pragma once

#include <QToolButton>

namespace pairbench {

/// A title that opens and closes what lies below it.
class Fold : public QWidget {
    Q_OBJECT
public:
    Fold(const QString& title, QWidget* content);

    void setOpen(bool open) { m_button->setChecked(open); }
    /// Stands behind the title.
    void setNote(const QString& note);

private:
    QString m_title;
    QToolButton* m_button = new QToolButton;
};

/// Widgets below each other, without margins.
QWidget* stackOf(const std::vector<QWidget*>& parts);

} // namespace pairbench
