#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/phones.hpp"
#include "core/refusal.hpp"
#include "net/http.hpp"

namespace qi::app {

// Reads the teacher's secret from the data folder, making one the first time.
Result<std::string> load_secret(const std::filesystem::path& data);

// Decides whether a request is the teacher's.
class Access {
 public:
  Access(std::string secret, Phones phones);

  // The response that turns a request away, unless it is the teacher's.
  [[nodiscard]] std::optional<net::Response> turn_away(const net::Request& request) const;

  // Trades the token in a dashboard link for the cookie, and takes it out of the address bar.
  net::Response sign_in(const net::Request& request);

  // Tells a phone the code to show, or that it has been paired.
  net::Response offer_pairing(const net::Request& request);

  Phones& phones() { return phones_; }

  [[nodiscard]] const std::string& secret() const { return secret_; }

  // A token that signs in once. A command line can be read by other users, so the browser is
  // started with this and not with the secret.
  [[nodiscard]] const std::string& ticket() const { return ticket_; }

 private:
  [[nodiscard]] std::string cookie_name(const net::Request& request) const;
  [[nodiscard]] std::string cookie(const net::Request& request, std::string_view value) const;

  std::string secret_;
  std::string ticket_;
  std::string cookie_name_;
  Phones phones_;
};

}  // namespace qi::app
