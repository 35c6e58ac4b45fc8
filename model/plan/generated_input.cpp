#include "model/plan/generated_input.h"

#include <QtEndian>

#include <cmath>

namespace pairbench {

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
        field.allowKeys();
        for (const char* key : {"file", "pattern", "count"})
            field[key].requiredText();
        inputs.push_back({values.path(field["file"]),
                          field["pattern"].choice<InputPattern>().value_or(InputPattern::Ramp),
                          field["count"].integer().value_or(0), field["step"].number().value_or(1),
                          field["amplitude"].number().value_or(1)});
    }
    return inputs;
}

} // namespace pairbench
