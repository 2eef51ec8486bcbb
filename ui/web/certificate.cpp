#include "ui/web/certificate.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QUrl>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "core/base/error.h"
#include "core/workflows/invitations/invitations.h"

namespace crivo::web {
namespace {

template <auto Free>
struct Freeing {
    void operator()(auto* object) const { Free(object); }
};
using Buffer = std::unique_ptr<BIO, Freeing<BIO_free>>;
using PublicPart = std::unique_ptr<X509, Freeing<X509_free>>;
using PrivateKey = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;
using Extension = std::unique_ptr<X509_EXTENSION, Freeing<X509_EXTENSION_free>>;

constexpr long secondsInDay = 86'400;
constexpr long daysValid = 800; // Apple's systems refuse more than 825.

std::string readPem(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Could not read %1: %2.").arg(path, file.errorString()));
    return file.read(1 << 20).toStdString();
}

Buffer bufferOf(const std::string& pem) {
    return Buffer(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
}

PublicPart firstCertificateIn(const std::string& pem) {
    return PublicPart(PEM_read_bio_X509(bufferOf(pem).get(), nullptr, nullptr, nullptr));
}

bool lastsForAnotherWeek(const QString& path) {
    const PublicPart certificate = QFile::exists(path) ? firstCertificateIn(readPem(path)) : nullptr;
    return certificate &&
           ASN1_TIME_cmp_time_t(X509_get0_notAfter(certificate.get()), std::time(nullptr) + 7 * secondsInDay) > 0;
}

/// The certificate and its key in one text.
std::string makeSelfSigned(const QString& host) {
    const PrivateKey key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const PublicPart certificate(X509_new());
    X509* const made = certificate.get();
    X509_set_version(made, X509_VERSION_3);
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(made), QRandomGenerator::system()->generate64() >> 1);
    X509_gmtime_adj(X509_getm_notBefore(made), -secondsInDay);
    X509_gmtime_adj(X509_getm_notAfter(made), daysValid * secondsInDay);
    X509_NAME* const name = X509_get_subject_name(made);
    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, reinterpret_cast<const unsigned char*>("Crivo"), -1, -1, 0);
    X509_set_issuer_name(made, name);

    const QByteArray subject = QHostAddress(host).isNull() ? "DNS:" + QUrl::toAce(host) : "IP:" + host.toLatin1();
    bool succeeded = key && X509_set_pubkey(made, key.get());
    for (const auto& [kind, value] :
         {std::pair(NID_subject_alt_name, subject.constData()), {NID_ext_key_usage, "serverAuth"}}) {
        const Extension extension(X509V3_EXT_conf_nid(nullptr, nullptr, kind, value));
        succeeded = succeeded && extension && X509_add_ext(made, extension.get(), -1);
    }
    const Buffer pem(BIO_new(BIO_s_mem()));
    if (!succeeded || !X509_sign(made, key.get(), EVP_sha256()) || !PEM_write_bio_X509(pem.get(), made) ||
        !PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr))
        throw Error(Message::tr("Could not make a certificate for %1.").arg(host));
    char* bytes = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(pem.get(), &bytes));
    return {bytes, size};
}

} // namespace

Certificate readCertificate(const QString& chainPath, const QString& keyPath) {
    Certificate read{readPem(chainPath), readPem(keyPath)};
    const PublicPart certificate = firstCertificateIn(read.chain);
    if (!certificate)
        throw Error(Message::tr("%1 holds no certificate in PEM format.").arg(chainPath));
    const auto noPassword = [](char*, int, int, void*) { return -1; };
    const PrivateKey key(PEM_read_bio_PrivateKey(bufferOf(read.key).get(), nullptr, noPassword, nullptr));
    if (!key || !X509_check_private_key(certificate.get(), key.get()))
        throw Error(Message::tr("%1 does not hold the certificate's private key, in PEM format and with no password.")
                        .arg(keyPath));

    QByteArray digest(32, 0);
    X509_digest(certificate.get(), EVP_sha256(), reinterpret_cast<unsigned char*>(digest.data()), nullptr);
    read.fingerprint = digest.toHex(':').toUpper();
    return read;
}

Certificate selfSignedCertificate(const QString& host) {
    const QString path = servingFolder() + '/' + QUrl::toPercentEncoding(host) + ".pem";
    if (!lastsForAnotherWeek(path)) {
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || !file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) ||
            file.write(makeSelfSigned(host).c_str()) < 0 || !file.commit())
            throw Error(Message::tr("Could not write %1: %2.").arg(path, file.errorString()));
    }
    return readCertificate(path, path);
}

} // namespace crivo::web
