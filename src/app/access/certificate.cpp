#include "app/access/certificate.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "os/os.hpp"

namespace qi::app {
namespace {

// Apple's devices refuse a certificate that lasts more than 825 days.
constexpr std::chrono::days life{800};
constexpr std::chrono::days renew_within{30};

// A browser remembers that its warning was accepted only for as long as the certificate is the
// same, so it is kept even when this computer's address changes.
Result<Certificate> own_certificate(const std::filesystem::path& file) {
  std::string pem = os::read_file(file).value_or("");
  Result<net::Tls> tls = net::read_certificate(pem, pem);
  if (!tls || tls->days_left < renew_within) {
    pem = net::make_certificate(os::network_addresses(), life);
    if (const auto written = os::write_file(file, pem); !written) return pass_on(written);
    tls = net::read_certificate(pem, pem);
  }
  return Certificate{tls.value()};
}

Result<Certificate> school_certificate(const CertificateOptions& options) {
  const Result<std::string> chain = os::read_file(options.file);
  if (!chain) return pass_on(chain);
  const Result<std::string> key = options.key.empty() ? chain : os::read_file(options.key);
  if (!key) return pass_on(key);
  const Result<net::Tls> tls = net::read_certificate(*chain, *key);
  if (!tls) return pass_on(tls);
  if (tls->days_left.count() < 0)
    spdlog::warn("The certificate has expired, so browsers will warn.");
  if (!options.name.empty() || tls->names.empty()) return Certificate{*tls, true, options.name};
  // A wildcard certificate often names the bare domain too, which is the school's web site.
  if (std::ranges::any_of(tls->names, [](const auto& name) { return name.starts_with('*'); })) {
    return refuse(Cause::malformed,
                  "The certificate is for many hosts. Give this computer's name with --name.");
  }
  return Certificate{*tls, true, tls->names.front()};
}

}  // namespace

Result<Certificate> load_certificate(const CertificateOptions& options,
                                     const std::filesystem::path& data) {
  return options.file.empty() ? own_certificate(data / "certificate.pem")
                              : school_certificate(options);
}

}  // namespace qi::app
