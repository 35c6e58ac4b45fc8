#include "model/plan/generated_input.h"

#include <QtEndian>

#include <cmath>

namespace pairbench {
namespace {

constexpr int maxCount = 1 << 28;

} // namespace

QByteArray GeneratedInput::content() const {
    const qsizetype width = pattern == InputPattern::Ramp ? 1 : 4;
    QByteArray bytes(count * width, Qt::Uninitialized);
    for (int index = 0; index < count; ++index) {
        if (pattern == InputPattern::Ramp)
            bytes[index] = static_cast<char>(static_cast<qint64>(index * step) % 256);
        else
            qToLittleEndian(static_cast<float>(std::sin(index * step) * amplitude),
                            bytes.data() + index * width);
    }
    return bytes;
}

std::vector<GeneratedInput> readGeneratedInputs(const Field& list, const PlanValues& values) {
    std::vector<GeneratedInput> inputs;
    for (const Field& field : list.items()) {
        field.allowKeys({"file", "pattern", "count", "step", "amplitude"});
        for (const char* key : {"file", "pattern", "count"})
            field[key].requiredText();
        inputs.push_back(
            {values.path(field["file"]), field["pattern"].choice<InputPattern>().value_or(InputPattern::Ramp),
             field["count"].integer(1, maxCount).value_or(0), field["step"].number(0, 1e6).value_or(1),
             field["amplitude"].number(0, 1e30).value_or(1)});
    }
    return inputs;
}

} // namespace pairbench
