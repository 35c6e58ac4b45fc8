#include "model/plan/arms_reader.h"

#include "model/plan/secrets.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr int longestArmName = 100; // it names folders

void addMatrixArms(const Field& document, const Field& matrix, const CredentialFinder& secrets,
                   std::vector<ArmFields>& arms) {
    std::vector<MatrixCell> cells = MatrixExpander(&secrets).expand(matrix, document["arms"]["exclude"]);
    for (const Field& axis : matrix.entries())
        checkVariableName(axis);
    for (MatrixCell& cell : cells) {
        const QString name = cell.idSuffix.mid(1);
        // A cell has no entry of its own.
        if (!cell.values.empty())
            arms.push_back(
                {Arm(name.isEmpty() ? "none" : name), document["arms"][QString()], std::move(cell)});
    }
}

void checkNames(const Field& written, const std::vector<ArmFields>& arms) {
    QStringList taken;
    for (const auto& [arm, own, cell] : arms) {
        const Field place = cell.values.empty() ? own : written["matrix"];
        if ((cell.values.empty() && !isValidId(arm.name())) || arm.name().size() > longestArmName)
            place.fail(Text::tr("an arm's name takes up to %1 of A-Z, a-z, digits, _ and -, and starts with "
                                "a letter or a digit")
                           .with(longestArmName));
        else if (taken.contains(arm.name()))
            place.fail(Text::tr("two arms would be called “%1”; change a name or a value").with(arm.name()));
        taken << arm.name();
    }
}

bool hasMatrix(const Node& node) {
    return node.key == "matrix" || std::ranges::any_of(node.children, hasMatrix);
}

} // namespace

CredentialFinder secretsInNames(const Node& document) {
    if (!hasMatrix(document))
        return CredentialFinder();
    Problems none;
    const Field root(document, none);
    return Secrets(document,
                   {.hiddenNames = root["secrets"].texts(), .shownNames = root["not_secret"].texts()}, {})
        .finder();
}

bool isArmEntry(const QString& name, const QStringList& allEntries) {
    QStringList others = allEntries;
    others.removeIf(isUsersOwnKey);
    others.sort();
    return name != "matrix" && name != "exclude" &&
           !(isUsersOwnKey(name) && others == QStringList{"baseline", "candidate"});
}

std::vector<ArmFields> armsOf(const Node& document, Problems& problems) {
    const bool needsSecrets = document.find("arms") && hasMatrix(*document.find("arms"));
    return readArms(Field(document, problems), {},
                    needsSecrets ? secretsInNames(document) : CredentialFinder());
}

bool isValidId(const QString& id) {
    static const QRegularExpression valid(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
    return id.contains(valid);
}

void checkVariableName(const Field& entry) {
    if (Placeholders::isBuiltIn(entry.key()))
        entry.fail(Text::tr("{%1} is a built-in placeholder; choose another name").with(entry.key()));
    else if (!Placeholders::isIdentifier(entry.key()))
        entry.fail(Text::tr("a variable's name takes letters, digits and _, and starts with no digit"));
}

Variables readVariables(const Field& variables) {
    Variables read;
    for (const Field& entry : variables.entries()) {
        checkVariableName(entry);
        read.insert(entry.key(), readVariable(entry));
    }
    return read;
}

Variables ArmFields::variables() const {
    Variables all = readVariables(own["variables"]);
    for (const auto& [name, value] : cell.values)
        all.insert(name, value);
    return all;
}

std::vector<ArmFields> readArms(const Field& document, const RunOptions& options,
                                const CredentialFinder& secrets) {
    const Field written = document["arms"];
    const auto fieldsOf = [&](const Arm& arm) { return ArmFields{arm, written[arm.name()]}; };
    std::vector usual{fieldsOf(Arm::Baseline), fieldsOf(Arm::Candidate)};
    if (!written)
        return options.revisions.contains(Arm::Baseline) ? usual : std::vector{fieldsOf(Arm::Current)};

    QStringList names;
    for (const Field& entry : written.entries())
        names << entry.key();
    std::vector<ArmFields> arms;
    for (const Field& entry : written.entries()) {
        if (entry.key() == "matrix") {
            addMatrixArms(document, entry, secrets, arms);
        } else if (entry.key() == "exclude") {
            if (entry && !written["matrix"])
                entry.fail(Text::tr("this needs a “matrix” beside it; no arm may be called “exclude”"));
        } else if (arms.size() <= maxArms && isArmEntry(entry.key(), names)) {
            entry.allowKeys();
            arms.push_back({Arm(entry.key()), entry});
        }
    }
    if (arms.size() < 2 || arms.size() > maxArms) {
        written.fail(
            arms.size() < 2
                ? Text::tr("a plan takes 2 to %1 arms; write “NAME: {}” for an arm that needs no settings")
                      .with(maxArms)
                : Text::tr("a plan takes at most %1 arms; leave some out, or split it").with(maxArms));
        return usual;
    }
    checkNames(written, arms);
    if (arms.size() == 2 && arms[0].arm == Arm::Candidate && arms[1].arm == Arm::Baseline)
        std::swap(arms[0], arms[1]);
    return arms;
}

Lineup readLineup(const Field& document, const std::vector<ArmFields>& fields) {
    std::vector<Arm> arms;
    QStringList names;
    for (const ArmFields& one : fields)
        names << arms.emplace_back(one.arm).name();
    const Goal goal = document["goal"].choice<Goal>().value_or(Goal::Gate);
    if (arms.size() == 1 && (goal == Goal::Best || document["against"])) {
        document[goal == Goal::Best ? "goal" : "against"].fail(Text::tr("this key needs a plan with “arms”"));
        return {arms.front()};
    }
    const QString usual = names.contains(Arm::Baseline.name()) ? Arm::Baseline.name() : names.front();
    Lineup lineup(arms, Arm(document["against"].oneOf(names).value_or(usual)), goal);
    for (const ArmFields& one : fields)
        lineup.setTitle(one.arm, one.own["title"].text().value_or(QString()));
    return lineup;
}

Node entryOfArm(const Node& document, const Arm& arm) {
    Problems none;
    Node entry = Node::map();
    for (const ArmFields& fields : armsOf(document, none)) {
        if (fields.arm != arm)
            continue;
        if (fields.own)
            return *document.find("arms")->find(arm.name());
        for (const auto& [name, value] : fields.cell.values)
            entry.entry("variables")
                .set(name, value.isList ? Node::list(value.words) : Node::scalar(value.words.front()));
    }
    return entry;
}

} // namespace pairbench
