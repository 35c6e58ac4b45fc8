#include "model/core/text_file.h"

#include <QStringDecoder>

namespace pairbench {

QString exactText(std::string_view utf8) {
    return (utf8.starts_with("\xef\xbb\xbf") ? QString(QChar::ByteOrderMark) : QString()) +
           QString::fromUtf8(QByteArrayView(utf8));
}

Result<QString> decodeTextFile(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    const qsizetype bad = text.indexOf(decoder.hasError() ? QChar::ReplacementCharacter : QChar::Null);
    if (bad >= 0)
        return failure(Text::tr("this is not UTF-8 text; save the file as UTF-8"), {},
                       static_cast<int>(text.left(bad).count('\n')) + 1);
    return text;
}

} // namespace pairbench
