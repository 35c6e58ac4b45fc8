#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/archive/verification.h"
#include "model/report/sentences.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace pairbench {
namespace {

Result<Verification> verify(const QString& reference, const Store& store) {
    if (QFileInfo(reference).isFile()) {
        const QTemporaryDir unpacked;
        if (!unpacked.isValid())
            return failure(Text::tr("cannot create the folder: %1").with(unpacked.errorString()),
                           QDir::tempPath());
        return verifyBundle(reference, unpacked.path());
    }
    const Result<CampaignFolder> folder = store.find(reference);
    PAIRBENCH_TRY(folder);
    Verification result = verifyCampaign(*folder);
    if (folder->isHeaderless() && !result.isSealed)
        result.faults.push_back(
            {Text::tr("a script wrote this campaign, so it has no checksums to check"), folder->path()});
    return result;
}

} // namespace

int verifyCommand(const Arguments& arguments, const Workbench& workbench) {
    const Result<Verification> result = verify(arguments.campaign, workbench.store);
    if (!result)
        return refuse({result.error()}, arguments.json, exitCode::invalid);
    const bool intact = result->faults.empty();
    printProblems(result->faults);
    if (arguments.json) {
        printJson({{"intact", intact},
                   {"verdict", intact ? Json(nameOf(result->summary->verdict())) : Json()},
                   {"problems",
                    arrayOf(result->faults, [](const Problem& fault) { return fault.describe().english(); })},
                   {"note", checksumsCaution().english()}});
    } else if (intact) {
        printParagraph({},
                       (result->isSealed
                            ? Text::tr("Intact: the checksums match, and the runs give the stored verdict.")
                            : Text::tr("The runs are consistent. The campaign was cut off before its "
                                       "checksums were written."))
                           .translated());
        printParagraph("  ", headline(*result->summary).translated());
        printParagraph({}, checksumsCaution().translated());
    } else {
        print(Text::tr("Not intact: do not rely on it.").translated());
    }
    return intact ? exitCode::passed : exitCode::invalid;
}

} // namespace pairbench
