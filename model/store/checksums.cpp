#include "model/store/checksums.h"

#include "model/core/hashing.h"

#include <QFileInfo>

namespace pairbench {

QByteArray checksumsText(const Checksums& sums) {
    QByteArray text;
    for (const auto& [name, hash] : sums)
        text += QString(hash + "  " + name + '\n').toUtf8();
    return text;
}

Result<Checksums> readChecksums(const CampaignFolder& folder) {
    const Result<QByteArray> bytes = readFile(folder.checksums());
    PAIRBENCH_TRY(bytes);
    Checksums sums;
    int number = 0;
    for (const QString& line : QString::fromUtf8(*bytes).remove('\r').split('\n', Qt::SkipEmptyParts)) {
        ++number;
        if (line.indexOf(' ') != 64 || !isContainedPath(line.mid(66)))
            return failure(Text::tr("expected a hash and the name of a file of the campaign"),
                           folder.checksums(), number);
        sums[line.mid(66)] = line.left(64);
    }
    return sums;
}

Result<void> sealCampaign(const CampaignFolder& folder) {
    Checksums sums;
    for (const QString& path : {folder.header(), folder.journal(), folder.summary()}) {
        const Result<QString> hash = sha256OfFile(path);
        PAIRBENCH_TRY(hash);
        sums[QFileInfo(path).fileName()] = *hash;
    }
    return replaceFile(folder.checksums(), checksumsText(sums));
}

bool isContainedPath(const QString& path) {
    const QStringList parts = path.split('/');
    return !parts.contains("") && !parts.contains("..") && !parts.contains(".") && !path.contains('\\') &&
           std::ranges::none_of(path, [](QChar letter) { return letter.category() == QChar::Other_Control; });
}

} // namespace pairbench
