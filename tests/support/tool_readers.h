#pragma once

#include "model/core/numbers.h"
#include "model/formats/tool_output.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {

class ToolReaders : public Sandbox {
protected:
    /// The reader, each case's main value as "name=value unit ×samples", and the problems.
    QString digest(const QByteArray& content, const FileReading& how = {},
                   const QString& name = "results") const {
        const Result<ToolResults> results = readResultFile(write(name, content), how);
        if (!results)
            return "refused: " + results.error().message.english();
        QStringList parts{results->format->name};
        for (const ToolCase& known : results->cases) {
            const ToolValue& main = known.values.front();
            parts << QString("%1=%2 %3 ×%4")
                         .arg(known.name, numberText(main.value), results->metrics[main.metric].unit)
                         .arg(main.allSamples().size());
        }
        for (const Omission& omission : results->omissions)
            parts << describeOmission(omission).english();
        return parts.join("; ");
    }
};

} // namespace pairbench::test
