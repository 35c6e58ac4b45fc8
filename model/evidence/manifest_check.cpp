#include "model/evidence/manifest_check.h"

namespace pairbench {
namespace {

class EntryCheck {
public:
    explicit EntryCheck(const ManifestEntry& entry) : m_entry(entry) {}

    std::vector<ManifestFault> run(const std::vector<RanBuild>& runs) {
        for (const Arm& arm : pairedArms) {
            checkComplete(arm);
            for (const RanBuild& ran : runs) {
                if (ran.arm == arm)
                    checkRun(ran);
            }
        }
        for (const QString& name : allNames<ComparisonField>()) {
            if (const ComparisonField field = *fromName<ComparisonField>(name);
                field != ComparisonField::Kind && !m_entry.states(field))
                m_faults.push_back(
                    {"missing comparison identity: " + name, {field}, Text::tr("This is required."), true});
        }
        for (const Arm& arm : pairedArms) {
            if (!m_entry[{arm, Environment}].is_object())
                m_faults.push_back({"missing " + arm.name() + " build environment",
                                    {{arm, Environment}},
                                    Text::tr("State the build's variables, even if there are none.")});
        }
        checkToolchain();
        checkEqual("comparison changed ", Environment,
                   Text::tr("Both arms must be built with the same variables."));
        checkKind();
        return m_faults;
    }

private:
    using enum BuildField;

    static std::vector<ManifestKey> inBoth(BuildField field) {
        return {{Arm::Baseline, field}, {Arm::Candidate, field}};
    }
    bool hasNoRuntime(const Arm& arm) const {
        return m_entry.states({arm, Toolchain}) && m_entry[{arm, NativeHashes}] == Json::object();
    }

    void checkComplete(const Arm& arm) {
        const auto require = [&](BuildField field, bool excused = false) {
            if (!excused && !m_entry.states({arm, field}))
                m_faults.push_back({"incomplete " + arm.name() + " build identity",
                                    {{arm, field}},
                                    Text::tr("This is required."),
                                    true});
        };
        for (const BuildField field : {SourceRevision, SourceTree, Binary, Compiler})
            require(field);
        require(NativeHashes, hasNoRuntime(arm));
        require(Toolchain, m_entry.states({arm, Rustc}));
    }

    void checkRun(const RanBuild& ran) {
        const auto& [arm, binary, libraries] = ran;
        if (!isSameValue(binary, m_entry[{arm, Binary}]))
            m_faults.push_back({arm.name() + " binary does not match its build identity",
                                {{arm, Binary}},
                                Text::tr("The manifest has %1, and the build is %2.")
                                    .with(m_entry.text({arm, Binary}),
                                          binary.is_null() ? Text::tr("unknown") : plainText(binary))});
        if (!isSameValue(libraries, m_entry[{arm, NativeHashes}]) &&
            !(hasNoRuntime(arm) && libraries.is_null()))
            m_faults.push_back(
                {librariesMismatchReason(arm),
                 {{arm, NativeHashes}},
                 libraries.is_null()
                     ? Text::tr("The arm has no runtime folder.")
                     : Text::tr("The runtime folder holds %1.").with(excerpt(plainText(libraries), 400))});
    }

    void checkEqual(const QString& reason, BuildField field, const Text& hint) {
        if (!isSameValue(m_entry[{Arm::Baseline, field}], m_entry[{Arm::Candidate, field}]))
            m_faults.push_back({reason + nameOf(field), inBoth(field), hint});
    }

    // Either name will do for the toolchain, and the arms need not use the same one.
    void checkToolchain() {
        const Text hint = Text::tr("Both arms must be built with the same toolchain.");
        const auto bothState = [&](BuildField field) {
            return m_entry.states({Arm::Baseline, field}) && m_entry.states({Arm::Candidate, field});
        };
        const auto toolchainOf = [&](const Arm& arm) {
            return m_entry[{arm, m_entry.states({arm, Toolchain}) ? Toolchain : Rustc}];
        };
        if (bothState(Rustc))
            checkEqual("comparison changed ", Rustc, hint);
        if ((bothState(Toolchain) || !bothState(Rustc)) &&
            !isSameValue(toolchainOf(Arm::Baseline), toolchainOf(Arm::Candidate)))
            m_faults.push_back({"comparison changed toolchain_identity", inBoth(Toolchain), hint});
    }

    void checkKind() {
        if (m_entry.kind() == ComparisonKind::Application) {
            for (const BuildField field : {NativeHashes, Compiler})
                checkEqual("application comparison changed ", field,
                           Text::tr("In an application comparison this may not differ."));
        } else if (m_entry.kind() == ComparisonKind::Runtime) {
            for (const BuildField field : {SourceRevision, SourceTree})
                checkEqual("runtime comparison changed the application ", field,
                           Text::tr("In a runtime comparison this may not differ."));
        } else {
            m_faults.push_back({"comparison_kind must be application or runtime",
                                {ComparisonField::Kind},
                                Text::tr("Choose application or runtime.")});
        }
    }

    const ManifestEntry& m_entry;
    std::vector<ManifestFault> m_faults;
};

} // namespace

QString ManifestFault::paths() const {
    QStringList all;
    for (const ManifestKey& field : fields)
        all << field.path();
    return all.join(", ");
}

std::vector<ManifestFault> findManifestFaults(const ManifestEntry& entry, const std::vector<RanBuild>& runs) {
    return EntryCheck(entry).run(runs);
}

std::vector<ManifestFault> findReportFaults(const ManifestEntry& entry,
                                            const PerArm<QualityReport>& reports) {
    std::vector<ManifestFault> faults;
    for (const Arm& arm : pairedArms) {
        const ManifestKey path(arm, BuildField::QualityReport);
        const ManifestKey hash(arm, BuildField::QualityReportHash);
        const size_t known = faults.size();
        for (const ManifestKey& key : {path, hash}) {
            if (!entry.states(key))
                faults.push_back(
                    {"missing " + arm.name() + ' ' + key.name, {key}, Text::tr("This is required."), true});
        }
        if (faults.size() > known)
            continue;
        const QualityReport& report = reports[arm];
        if (!report.sha256.isEmpty() && Json(report.sha256) != entry[hash])
            faults.push_back({"quality report changed after manifest capture",
                              {hash},
                              Text::tr("The report has changed; its hash is now %1.").with(report.sha256)});
        else if (!report.error.isEmpty())
            faults.push_back(
                {"unreadable " + arm.name() + " quality report: " + report.error, {path}, report.error});
    }
    return faults;
}

Text findQualityFault(const ManifestEntry& entry, const Arm& arm, const Json& report) {
    if (memberOf(report, "passed") != true)
        return Text::tr("it does not say “passed”: true");
    if (const Json& binary = memberOf(report, "binary_sha256");
        !isSameValue(binary, entry[{arm, BuildField::Binary}]))
        return Text::tr("it is about another binary (%1)").with(excerpt(plainText(binary), 70));
    if (const Json& oracle = memberOf(report, "oracle_identity");
        !isSameValue(oracle, entry[ComparisonField::Oracle]))
        return Text::tr("it was checked against another oracle (%1)").with(excerpt(plainText(oracle), 70));
    return {};
}

QString librariesMismatchReason(const Arm& arm) {
    return arm.name() + " native libraries do not match their build identity";
}

} // namespace pairbench
