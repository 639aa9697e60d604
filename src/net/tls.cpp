#include "net/tls.hpp"

#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>

#include <boost/asio/ssl/context.hpp>
#include <format>
#include <stdexcept>

namespace qi::net {
namespace {

namespace ssl = boost::asio::ssl;

template <class Value, auto release>
using Owned = std::unique_ptr<Value, decltype([](Value* value) { release(value); })>;

void require(bool done) {
  if (!done) throw std::runtime_error("OpenSSL could not make a certificate.");
}

void extend(X509* certificate, int kind, const std::string& value) {
  const Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
      X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()));
  require(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

std::vector<std::string> host_names(const X509* certificate) {
  const Owned<GENERAL_NAMES, GENERAL_NAMES_free> all(static_cast<GENERAL_NAMES*>(
      X509_get_ext_d2i(certificate, NID_subject_alt_name, nullptr, nullptr)));
  std::vector<std::string> names;
  for (int position = 0; position < sk_GENERAL_NAME_num(all.get()); ++position) {
    int kind = 0;
    const auto* name = static_cast<const ASN1_STRING*>(
        GENERAL_NAME_get0_value(sk_GENERAL_NAME_value(all.get(), position), &kind));
    if (kind != GEN_DNS) continue;
    names.emplace_back(reinterpret_cast<const char*>(ASN1_STRING_get0_data(name)),
                       ASN1_STRING_length(name));
  }
  return names;
}

}  // namespace

Result<Tls> read_certificate(const std::string& chain, const std::string& key) {
  const auto context = std::make_shared<ssl::context>(ssl::context::tls_server);
  SSL_CTX* native = context->native_handle();
  SSL_CTX_set_min_proto_version(native, TLS1_2_VERSION);
  // Without this, OpenSSL would wait for a password at the terminal.
  context->set_password_callback([](std::size_t, auto) { return std::string(); });
  try {
    context->use_certificate_chain(boost::asio::buffer(chain));
  } catch (const boost::system::system_error&) {
    return refuse(Cause::malformed,
                  "The certificate cannot be read. It must be PEM text, with a line that says "
                  "BEGIN CERTIFICATE.");
  }
  const X509* certificate = SSL_CTX_get0_certificate(native);
  Tls tls{context, host_names(certificate)};
  int days = 0;
  int seconds = 0;
  ASN1_TIME_diff(&days, &seconds, nullptr, X509_get0_notAfter(certificate));
  tls.days_left = std::chrono::days{seconds < 0 ? days - 1 : days};
  try {
    context->use_private_key(boost::asio::buffer(key), ssl::context::pem);
    if (SSL_CTX_check_private_key(native) == 1) return tls;
  } catch (const boost::system::system_error&) {
    if (key.contains("ENCRYPTED")) {
      return refuse(Cause::malformed, "The certificate's key has a password. Save it without one.");
    }
  }
  return refuse(Cause::malformed,
                key.contains("PRIVATE KEY")
                    ? say("The key does not belong to the certificate.")
                    : say("The certificate's key is missing. Give it with --key, as PEM text."));
}

std::string make_certificate(const std::vector<std::string>& ip_addresses, std::chrono::days life) {
  const Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  const Owned<X509, X509_free> owned(X509_new());
  X509* certificate = owned.get();
  std::uint64_t serial = 0;
  require(key && owned &&
          RAND_bytes(reinterpret_cast<unsigned char*>(&serial), sizeof serial) == 1);
  X509_set_version(certificate, X509_VERSION_3);
  ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate), serial);
  // It begins a little early, for devices whose clocks are slow.
  X509_time_adj_ex(X509_getm_notBefore(certificate), -2, 0, nullptr);
  X509_time_adj_ex(X509_getm_notAfter(certificate), static_cast<int>(life.count()), 0, nullptr);
  X509_NAME* name = X509_get_subject_name(certificate);
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>("Quiz Isles"), -1, -1, 0);
  X509_set_issuer_name(certificate, name);
  X509_set_pubkey(certificate, key.get());
  std::string subjects = "DNS:localhost,IP:127.0.0.1";
  for (const std::string& address : ip_addresses) subjects += std::format(",IP:{}", address);
  extend(certificate, NID_subject_alt_name, subjects);
  extend(certificate, NID_ext_key_usage, "serverAuth");
  // Even on a device that was told to trust it, it can vouch for no other site.
  extend(certificate, NID_basic_constraints, "critical,CA:FALSE");

  const Owned<BIO, BIO_free> text(BIO_new(BIO_s_mem()));
  require(X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
          PEM_write_bio_PrivateKey(text.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) ==
              1 &&
          PEM_write_bio_X509(text.get(), certificate) == 1);
  std::string pem(BIO_ctrl_pending(text.get()), '\0');
  BIO_read(text.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

}  // namespace qi::net
