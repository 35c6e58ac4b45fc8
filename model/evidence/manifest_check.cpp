#include "model/evidence/manifest_check.h"

namespace pairbench {
namespace {

class EntryCheck {
public:
    explicit EntryCheck(const Json& entry) : m_entry(entry) {}

    std::vector<ManifestFault> run(const Json& runs) {
        for (const Arm arm : pairedArms) {
            checkComplete(arm);
            for (const Json& record : runs) {
                if (memberOf(record, "arm") == Json(nameOf(arm)))
                    checkRun(arm, record);
            }
        }
        for (const QString& field : comparisonFields) {
            if (!isStated(memberOf(m_entry, field)))
                m_faults.push_back(
                    {"missing comparison identity: " + field, {field}, Text::tr("This is required."), true});
        }
        for (const Arm arm : pairedArms) {
            if (!of(arm, "build_environment").is_object())
                m_faults.push_back({"missing " + nameOf(arm) + " build environment",
                                    {place(arm, "build_environment")},
                                    Text::tr("State the build's variables, even if there are none.")});
        }
        checkToolchain();
        checkEqual("comparison changed ", "build_environment",
                   Text::tr("Both arms must be built with the same variables."));
        checkKind();
        return m_faults;
    }

private:
    static QString place(Arm arm, const QString& field) { return nameOf(arm) + '.' + field; }
    const Json& of(Arm arm, const QString& field) const {
        return memberOf(memberOf(m_entry, nameOf(arm)), field);
    }
    bool namesToolchain(Arm arm) const { return isStated(of(arm, "toolchain_identity")); }
    bool hasNoRuntime(Arm arm) const {
        return namesToolchain(arm) && of(arm, "native_hashes") == Json::object();
    }

    void checkComplete(Arm arm) {
        const auto require = [&](const QString& field, bool excused = false) {
            if (!excused && !isStated(of(arm, field)))
                m_faults.push_back({"incomplete " + nameOf(arm) + " build identity",
                                    {place(arm, field)},
                                    Text::tr("This is required."),
                                    true});
        };
        for (const char* field :
             {"source_revision", "source_tree_sha256", "binary_sha256", "compiler_sha256"})
            require(field);
        require("native_hashes", hasNoRuntime(arm));
        require("toolchain_identity", isStated(of(arm, "rustc_identity")));
    }

    void checkRun(Arm arm, const Json& record) {
        const Json& binary = memberOf(record, "binary_sha256");
        if (!isSameValue(binary, of(arm, "binary_sha256")))
            m_faults.push_back({nameOf(arm) + " binary does not match its build identity",
                                {place(arm, "binary_sha256")},
                                Text::tr("The manifest has %1, and the build is %2.")
                                    .with(plainText(of(arm, "binary_sha256")),
                                          binary.is_null() ? Text::tr("unknown") : plainText(binary))});
        const Json& libraries = memberOf(record, "runtime_sha256");
        if (!isSameValue(libraries, of(arm, "native_hashes")) && !(hasNoRuntime(arm) && libraries.is_null()))
            m_faults.push_back(
                {librariesMismatchReason(arm),
                 {place(arm, "native_hashes")},
                 libraries.is_null()
                     ? Text::tr("The arm has no runtime folder.")
                     : Text::tr("The runtime folder holds %1.").with(excerpt(plainText(libraries), 400))});
    }

    void checkEqual(const QString& reason, const QString& field, const Text& hint) {
        if (!isSameValue(of(Arm::Baseline, field), of(Arm::Candidate, field)))
            m_faults.push_back(
                {reason + field, {place(Arm::Baseline, field), place(Arm::Candidate, field)}, hint});
    }

    // Either name will do for the toolchain, and the arms need not use the same one.
    void checkToolchain() {
        const Text hint = Text::tr("Both arms must be built with the same toolchain.");
        const auto bothState = [&](const char* field) {
            return isStated(of(Arm::Baseline, field)) && isStated(of(Arm::Candidate, field));
        };
        const auto toolchainOf = [&](Arm arm) {
            return of(arm, namesToolchain(arm) ? "toolchain_identity" : "rustc_identity");
        };
        if (bothState("rustc_identity"))
            checkEqual("comparison changed ", "rustc_identity", hint);
        if ((bothState("toolchain_identity") || !bothState("rustc_identity")) &&
            !isSameValue(toolchainOf(Arm::Baseline), toolchainOf(Arm::Candidate)))
            m_faults.push_back(
                {"comparison changed toolchain_identity",
                 {place(Arm::Baseline, "toolchain_identity"), place(Arm::Candidate, "toolchain_identity")},
                 hint});
    }

    void checkKind() {
        const Json& kind = memberOf(m_entry, "comparison_kind");
        if (kind == "application") {
            for (const char* field : {"native_hashes", "compiler_sha256"})
                checkEqual("application comparison changed ", field,
                           Text::tr("In an application comparison this may not differ."));
        } else if (kind == "runtime") {
            for (const char* field : {"source_revision", "source_tree_sha256"})
                checkEqual("runtime comparison changed the application ", field,
                           Text::tr("In a runtime comparison this may not differ."));
        } else {
            m_faults.push_back({"comparison_kind must be application or runtime",
                                {"comparison_kind"},
                                Text::tr("Choose application or runtime.")});
        }
    }

    const Json& m_entry;
    std::vector<ManifestFault> m_faults;
};

} // namespace

std::vector<ManifestFault> findManifestFaults(const Json& entry, const Json& runs) {
    return EntryCheck(entry).run(runs);
}

std::vector<ManifestFault> findReportFaults(const Json& entry, const PerArm<QualityReport>& reports) {
    std::vector<ManifestFault> faults;
    for (const Arm arm : pairedArms) {
        const Json& stated = memberOf(entry, nameOf(arm));
        const size_t known = faults.size();
        for (const char* field : {"quality_report", "quality_report_sha256"}) {
            if (!isStated(memberOf(stated, field)))
                faults.push_back({"missing " + nameOf(arm) + ' ' + field,
                                  {nameOf(arm) + '.' + field},
                                  Text::tr("This is required."),
                                  true});
        }
        if (faults.size() > known)
            continue;
        const QualityReport& report = reports[arm];
        if (!report.sha256.isEmpty() && Json(report.sha256) != stated["quality_report_sha256"])
            faults.push_back({"quality report changed after manifest capture",
                              {nameOf(arm) + ".quality_report_sha256"},
                              Text::tr("The report has changed; its hash is now %1.").with(report.sha256)});
        else if (!report.error.isEmpty())
            faults.push_back({"unreadable " + nameOf(arm) + " quality report: " + report.error,
                              {nameOf(arm) + ".quality_report"},
                              report.error});
    }
    return faults;
}

Text findQualityFault(const Json& entry, Arm arm, const Json& report) {
    if (memberOf(report, "passed") != true)
        return Text::tr("it does not say “passed”: true");
    if (const Json& binary = memberOf(report, "binary_sha256");
        !isSameValue(binary, memberOf(memberOf(entry, nameOf(arm)), "binary_sha256")))
        return Text::tr("it is about another binary (%1)").with(excerpt(plainText(binary), 70));
    if (const Json& oracle = memberOf(report, "oracle_identity");
        !isSameValue(oracle, memberOf(entry, "oracle_identity")))
        return Text::tr("it was checked against another oracle (%1)").with(excerpt(plainText(oracle), 70));
    return {};
}

QString librariesMismatchReason(Arm arm) {
    return nameOf(arm) + " native libraries do not match their build identity";
}

bool isStated(const Json& value) {
    return !value.empty() && value != Json("") && value != false && value != 0;
}

} // namespace pairbench
