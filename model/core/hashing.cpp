#include "model/core/hashing.h"

#include <fcntl.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <unistd.h>

#include <memory>

namespace pairbench {
namespace {

EVP_MD_CTX* newContext() {
    // OpenSSL's clean-up at exit would race with threads that are still ending.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    return EVP_MD_CTX_new();
}

class Sha256 {
public:
    Sha256() { require(m_context && EVP_DigestInit_ex(m_context.get(), EVP_sha256(), nullptr) == 1); }

    void add(QByteArrayView bytes) {
        require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()) == 1);
    }

    QString finish() {
        std::array<unsigned char, 32> digest{};
        require(EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr) == 1);
        return QString::fromLatin1(QByteArrayView(digest).toByteArray().toHex());
    }

private:
    // Going on would make all files look identical.
    static void require(bool succeeded) {
        if (!succeeded)
            throw std::runtime_error("OpenSSL cannot compute SHA-256");
    }

    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> m_context{newContext(), EVP_MD_CTX_free};
};

} // namespace

QString sha256(QByteArrayView bytes) {
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

Result<QString> sha256OfFile(const QString& path, const std::stop_token& stop) {
    const Result<FileDescriptor> file = openFile(path, O_RDONLY);
    PAIRBENCH_TRY(file);
    Sha256 hash;
    QByteArray buffer(mebibyte / 4, Qt::Uninitialized);
    while (const ssize_t count = ::read(file->get(), buffer.data(), buffer.size())) {
        if (count < 0 && errno != EINTR)
            return failure(Text::tr("cannot read: %1").with(systemError(errno)), path);
        if (stop.stop_requested())
            return failure(Text::tr("stopped while the file was being hashed"), path);
        hash.add({buffer.constData(), std::max<ssize_t>(count, 0)});
    }
    return hash.finish();
}

Result<QString> HashCache::hashOf(const QString& path) {
    const FileStamp now = stampOf(path).value_or(FileStamp());
    const auto known = m_known.constFind({now.device, now.inode});
    if (known != m_known.cend() && known->first == now)
        return known->second;
    const std::optional<FileStamp> stamp = settledStampOf(path);
    if (!stamp)
        return failure(Text::tr("there is no such file"), path);
    Result<QString> hash = sha256OfFile(path, m_stop);
    if (hash)
        m_known.insert({stamp->device, stamp->inode}, {*stamp, *hash});
    return hash;
}

} // namespace pairbench
