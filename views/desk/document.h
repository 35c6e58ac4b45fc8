#pragma once

#include "views/desk/desk.h"

#include <QWidget>

namespace pairbench {

/// What fills the window beside the sidebar. Its actions() make its menu, and act on nothing else.
class Document : public QWidget {
    Q_OBJECT
public:
    Document(Desk& desk, QString menuTitle);

    const QString& menuTitle() const { return m_menuTitle; }
    /// Its file or folder, where it has one.
    const QString& key() const { return m_key; }
    const QString& title() const { return m_title; }
    /// Whether work of its own runs or waits.
    bool isBusy() const;
    /// Whether it stays open while another is shown.
    virtual bool isKept() const { return isBusy(); }
    virtual bool isModified() const { return false; }
    /// It may ask.
    virtual bool mayClose() { return true; }

signals:
    void renamed();

protected:
    Desk& desk() const { return m_desk; }
    /// An empty key leaves the one that it has.
    void rename(const QString& title, const QString& key = {});
    QAction* addCommand(const char* name, const QString& text, const std::function<void()>& act,
                        const QKeySequence& keys = {}, const QString& icon = {});
    void addSeparator();

private:
    Desk& m_desk;
    QString m_menuTitle;
    QString m_key;
    QString m_title;
};

} // namespace pairbench
