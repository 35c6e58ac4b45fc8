#include "model/formats/plain_output.h"

#include <QStringDecoder>

namespace pairbench {
namespace {

// The length of the control sequence that starts at `at`, or 0.
qsizetype controlSequenceLength(const QByteArray& text, qsizetype at) {
    qsizetype end = at + 2;
    while (end < text.size() && text[end] >= ' ' && text[end] <= '?')
        ++end;
    return end < text.size() && text[end] >= '@' && text[end] <= '~' ? end + 1 - at : 0;
}

QByteArray withoutByteOrderMark(const QByteArray& bytes) {
    if (bytes.startsWith("\xef\xbb\xbf"))
        return bytes.mid(3);
    // Binary noise can start like a mark too; text in UTF-16 ends with a wide newline or bracket.
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding || !bytes.right(2).contains('\0') || bytes.right(2) == QByteArray(2, '\0'))
        return bytes;
    QStringDecoder decoder(*encoding);
    const QString text = decoder(bytes);
    return decoder.hasError() ? bytes : text.toUtf8();
}

} // namespace

QByteArray plainOutput(const QByteArray& bytes) {
    QByteArray text = withoutByteOrderMark(bytes);
    QByteArray plain;
    qsizetype copied = 0;
    for (qsizetype at = text.indexOf("\x1b["); at >= 0; at = text.indexOf("\x1b[", at + 1)) {
        plain.append(text.constData() + copied, at - copied);
        copied = at + controlSequenceLength(text, at);
    }
    return copied == 0 ? text : plain + text.mid(copied);
}

} // namespace pairbench
