#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "app/access/certificate.hpp"
#include "core/refusal.hpp"

namespace qi::app {

struct ServeOptions {
  std::string host = "0.0.0.0";
  std::uint16_t port = 7777;
  std::filesystem::path data;
  std::filesystem::path models;
  CertificateOptions certificate;
  std::string public_url;  // Where a proxy serves it, if one does.
  bool no_browser = false;
  // There is nobody to type another option. So a port in use gives way to a free one, and a server
  // that is running already has its dashboard opened.
  bool from_desktop = false;
};

// Serves until the program is asked to stop.
Result<> serve(const ServeOptions& options);

}  // namespace qi::app
