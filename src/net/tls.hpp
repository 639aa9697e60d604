#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "core/refusal.hpp"

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming)
}  // namespace boost::asio::ssl

namespace qi::net {

// A certificate with its key, ready to serve HTTPS.
struct Tls {
  std::shared_ptr<boost::asio::ssl::context> context;
  std::vector<std::string> names;  // The host names that it is for, wildcards too.
  std::chrono::days days_left{};
};

// Both are PEM text, and may be the same text.
Result<Tls> read_certificate(const std::string& chain, const std::string& key);

// A new key and a certificate signed with it, as one PEM text. Browsers warn of such a one.
std::string make_certificate(const std::vector<std::string>& ip_addresses, std::chrono::days life);

}  // namespace qi::net
