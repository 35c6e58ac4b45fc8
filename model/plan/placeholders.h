#pragma once

#include "model/core/problem.h"

#include <QMap>

#include <utility>

namespace pairbench {

inline const QString buildDirPlaceholder = QStringLiteral("{build_dir}");

/// The placeholders that differ from run to run.
struct RunValues {
    QString outputDir = "{output_dir}";
    QString scratchDir = "{scratch_dir}";
    QString pair = "{pair}";
    QStringList cases{"{cases}"}; // several arguments, or none, where it stands alone as a word
    QString casesVariable{};      // of the environment, which gets them too
    QString port = "{port}";
};

/// Text whose placeholders are all expanded, but for those of RunValues.
class RunText {
public:
    RunText() = default;

    QString fill(const RunValues& values = {}) const;
    bool dependsOnRun() const { return m_marked.contains(QChar::Null); }
    bool usesScratchFolder() const;
    bool usesCases() const;
    bool usesPort() const;
    /// Apart from {port}, which a server that is kept has for good.
    bool variesWithRun() const {
        return m_marked.count(QChar::Null) > m_marked.count(QString(QChar::Null) + 'P');
    }
    bool isEmpty() const { return m_marked.isEmpty(); }
    bool operator==(const RunText&) const = default;

private:
    friend class Placeholders;
    friend QStringList fillAll(const std::vector<RunText>& texts, const RunValues& values);
    explicit RunText(QString marked) : m_marked(std::move(marked)) {}

    QString m_marked; // NUL, which no plan may hold, and a letter mark each remaining placeholder
};

using RunTexts = std::vector<RunText>;

QStringList fillAll(const RunTexts& texts, const RunValues& values = {});

/// A variable's value. It may hold placeholders itself.
struct VariableValue {
    QStringList words; // just one, unless it is a list
    bool isList = false;

    bool operator==(const VariableValue&) const = default;
};

using Variables = QMap<QString, VariableValue>;

/// The names that one workload knows under one arm.
class Placeholders {
public:
    Placeholders(const QString& planDir, const QString& arm);

    static bool isIdentifier(const QString& name);
    static bool isBuiltIn(const QString& name);
    /// Escapes every placeholder that is not built in, for commands that come with no variables.
    static QString escapeUnknown(const QString& text);

    /// A later layer wins. Layers are shared, not copied: every workload and arm has the plan's.
    void define(const Variables& layer) { m_layers.prepend(layer); }
    qsizetype variableCount() const;
    /// Since the last call. They take time even where they come to no text.
    qint64 takeReplacementCount() { return std::exchange(m_replacements, 0); }
    void offerPort() { m_offersPort = true; }
    void setRuntime(const QString& folder) { m_literals.insert("runtime", folder); }
    void setBuildFolder(const QString& folder) { m_literals.insert("build_dir", folder); }

    /// Escapes text so that it expands to itself, but for the placeholders in `kept`.
    static QString escape(const QString& text, const QStringList& kept = {});

    Result<RunText> expand(const QString& text) const;
    /// The same for a word of a command, which becomes several, or none, when it is a list's placeholder
    /// alone.
    Result<RunTexts> expandWord(const QString& word) const;

private:
    Result<QString> expand(const QString& text, QStringList& expanding, int& budget) const;
    Result<void> expandWord(const QString& word, QStringList& expanding, int& budget, RunTexts& words) const;
    Result<QString> valueOf(const QString& name, QStringList& expanding, int& budget) const;

    const VariableValue* variable(const QString& name) const;

    QMap<QString, QString> m_literals;
    QList<Variables> m_layers;
    mutable qint64 m_replacements = 0;
    bool m_offersPort = false;
};

} // namespace pairbench
