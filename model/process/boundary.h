#pragma once

#include "model/process/environment.h"

#include <QStringList>

namespace pairbench {

/// Where a command's work happens.
enum class Reach { OwnTree, Unsure, Elsewhere };

/// The place in a command line beyond which the environment does not pass, such as `docker run`.
class Boundary {
public:
    /// The first `wrapperWords` of the words are a wrapper's.
    explicit Boundary(QStringList words, qsizetype wrapperWords = 0);

    Reach reach() const { return m_reach; }
    bool isContainer() const { return m_kind == Kind::Flags || m_kind == Kind::Prefix; }
    /// The program that drops variables and cannot be told to keep them; empty when there is none.
    QString obstacle() const { return m_kind == Kind::Closed ? m_program : QString(); }
    /// A command that only starts the container, where that is meant to outlive the runs; else empty.
    QStringList starter() const;
    /// The command line with these variables carried across.
    QStringList carrying(const QStringList& names, const Environment& environment) const;

private:
    enum class Kind { None, Flags, Prefix, Closed };

    void examine(qsizetype index);

    QStringList m_words;
    Reach m_reach = Reach::OwnTree;
    Kind m_kind = Kind::None;
    QString m_program;
    qsizetype m_place = 0;       // where the variables go
    qsizetype m_keeperWords = 0; // up to the command that runs in a toolbox or a distrobox
    bool m_needsValues = false;
};

} // namespace pairbench
