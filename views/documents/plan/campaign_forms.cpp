#include "views/documents/plan/campaign_forms.h"

#include "views/forms/plan_form.h"
#include "views/widgets/fold.h"

namespace pairbench {

QWidget* CampaignForms::folds(PlanDocument& document) {
    // A key of the other kind of plan stays in sight while it is set, since it is then an error.
    auto* judging = new PlanForm(document);
    for (const FormPart part : {FormPart::Judging, FormPart::Sweep}) {
        for (const PlanKey* key : keysOf(part)) {
            judging->addKey(*key);
            judging->showOnlyIf([&document, part, key] {
                return (document.at({"arms"}) == nullptr) == (part == FormPart::Sweep) ||
                       document.at({key->name});
            });
        }
    }
    const auto both = [&](FormPart one, FormPart other) {
        return stackOf({formOf(document, one), formOf(document, other)});
    };
    return stackOf({formFold(tr("Name, stopping and judging"),
                             stackOf({formOf(document, FormPart::Counts), judging}), document),
                    formFold(tr("Machine"), both(FormPart::Device, FormPart::Idle), document),
                    formFold(tr("SSH and Slurm"), both(FormPart::Host, FormPart::Cluster), document),
                    formFold(tr("Shared variables, set-up, secrets and inputs"),
                             both(FormPart::Variables, FormPart::Extras), document)});
}

} // namespace pairbench
