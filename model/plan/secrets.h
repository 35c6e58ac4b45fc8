#pragma once

#include "model/plan/credentials.h"
#include "model/plan/node.h"
#include "model/plan/plan.h"
#include "model/plan/plan_key.h"
#include "model/plan/spellings.h"

#include <QByteArrayList>

namespace pairbench {

/// The credentials that a campaign knows of. Whatever is stored has an alias in their place, such as
/// •••HF_TOKEN•••, and no two share one.
class Secrets {
public:
    /// `inherited` holds NAME=value.
    explicit Secrets(const QByteArrayList& inherited = {}) : Secrets({}, {}, inherited) {}
    Secrets(const Node& document, const Plan& plan, const QByteArrayList& inherited);

    /// One that knows which of the plan's variables stand for credentials.
    const CredentialFinder& finder() const { return m_finder; }

    /// Takes up the evident credentials of a program's output, so that they are hidden wherever else they
    /// stand.
    void learnFrom(const QByteArray& output);
    /// Takes up those of a file such as .env.
    void learnAssignments(const QByteArray& lines);

    QByteArray mask(const QByteArray& bytes) const;
    QString mask(const QString& text) const;
    /// Of a document of ours: its own words stay, so that it can still be read.
    Json maskJson(Json json) const;
    /// A plan with the same workloads and gates.
    Node maskPlan(Node document) const;

    /// By the name in their aliases: those that restoreSecrets() would ask for.
    std::map<QString, QString> neededBy(const Node& masked) const;
    /// The name of one that has an alias in the text, and is not known here.
    QString lacksOneIn(const QString& text) const;

private:
    struct Secret {
        QString name;
        QString value;
        std::vector<Spellings> spellings{}; // none for one too short to be told from ordinary text
    };

    void add(const QString& name, const QString& value, bool isLearnt = false);
    void addUnder(const QString& name, const QString& value);
    void addTyped(const QString& name, const QString& text);
    void collect(const Node& node, const PlanKey* key, const PlanKey* parent);
    const Secret* find(const QString& value) const;
    void maskJson(Json& json, const std::string& key, bool isUsers) const;
    void maskPlan(Node& node, const PlanKey* key, const PlanKey* parent, const QString& before) const;
    QString maskBesidePlaceholders(const QString& text) const;

    CredentialFinder m_finder;
    std::vector<Secret> m_secrets;
    int m_learnt = 0;
    bool m_hasNewStandIn = false;
};

/// Puts the values back into a stored plan. Fails with the name of a variable that `valueOf` does not know.
Result<Node> restoreSecrets(Node document,
                            const std::function<std::optional<QString>(const QString&)>& valueOf);

} // namespace pairbench
