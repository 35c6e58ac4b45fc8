#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QWidget>

namespace pairbench {

/// A page of the window. While it has nothing to show, it says what to do next.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const QString& emptyHint);

protected:
    QVBoxLayout* body() const { return m_body; }

    void setEmpty(bool empty);

private:
    QLabel* m_hint;
    QWidget* m_content = new QWidget;
    QVBoxLayout* m_body = new QVBoxLayout(m_content);
};

} // namespace pairbench
