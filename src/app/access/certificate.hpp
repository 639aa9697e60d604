#pragma once

#include <filesystem>
#include <string>

#include "core/refusal.hpp"
#include "net/tls.hpp"

namespace qi::app {

// What a school gives in place of the certificate that the program would make.
struct CertificateOptions {
  std::filesystem::path file;
  std::filesystem::path key;  // If it is not in the same file.
  std::string name;           // The host name, if it is not the certificate's first.
};

struct Certificate {
  net::Tls tls;
  bool from_school = false;
  std::string name;  // Empty if devices use this computer's IP address.
};

// The school's, or else the one kept in the data folder, which is made or renewed as needed.
Result<Certificate> load_certificate(const CertificateOptions& options,
                                     const std::filesystem::path& data);

}  // namespace qi::app
