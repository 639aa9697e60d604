#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <vector>

#include "app/access/guesses.hpp"
#include "app/access/phones.hpp"
#include "app/access/sign_outs.hpp"
#include "app/common/responses.hpp"
#include "core/refusal.hpp"
#include "formats/api/resources.hpp"
#include "net/http.hpp"
#include "store/accounts.hpp"

namespace qi::app {

// Reads the first teacher's secret from the data folder, making one the first time.
Result<std::string> load_secret(const std::filesystem::path& data);

// Whether a secret may travel this way: never over the Wi-Fi in the clear, nor for another site.
bool is_private(const net::Request& request);
net::Response not_private();

// Decides which teacher a request is from. A browser's cookie is signed, so signing in stores
// nothing. It is void once its session has been signed out, or its teacher has changed their
// password or been removed.
class Access {
 public:
  Access(std::string secret, Phones phones, SignOuts sign_outs, store::Accounts& accounts,
         Guesses guesses);

  // The teacher, or else the response that turns the request away.
  std::expected<store::Account, net::Response> teacher_of(const net::Request& request);

  // Trades the token in a dashboard link for the cookie, and takes it out of the address bar.
  net::Response follow_link(const net::Request& request);

  // Gives the browser this teacher's cookie. Another teacher's session in it is signed out.
  [[nodiscard]] Header remember(const net::Request& request, const store::Account& account);

  // Ends this browser's session, or unpairs this phone, and takes its cookie away.
  Result<Header> sign_out(const net::Request& request);

  [[nodiscard]] bool is_browser(const net::Request& request) const {
    return claim_in(request).has_value();
  }

  // Tells a phone the code to show, or that it has been paired.
  std::expected<WithHeader<formats::Pairing>, net::Response> offer_pairing(
      const net::Request& request);

  // A wrong one counts against the address that it came from.
  Result<bool> is_secret(const net::Request& request, std::string_view given);

  Phones& phones() { return phones_; }
  SignOuts& sign_outs() { return sign_outs_; }
  Guesses& guesses() { return guesses_; }

  // The token of the printed link. Whatever is printed may be logged, so it is not the secret: it
  // works only on this computer, until the program stops.
  [[nodiscard]] const std::string& link_token() const { return link_token_; }

  // A token that signs in once. A command line can be read by other users, so the browser is
  // started with this.
  std::string new_ticket();

 private:
  // What a browser's cookie says, whether or not it is rightly signed.
  struct Claim {
    std::int64_t until = 0;
    formats::TeacherId teacher{};
    std::string session;
  };

  [[nodiscard]] std::optional<Claim> claim_in(const net::Request& request) const;
  [[nodiscard]] std::string cookie_name(const net::Request& request) const;
  [[nodiscard]] Header cookie_of(const net::Request& request, std::string_view value) const;
  [[nodiscard]] std::string signed_for(const store::Account& account, const Claim& claim) const;
  std::optional<store::Account> holder_of_cookie(const net::Request& request);

  std::string secret_;
  std::string link_token_;
  std::vector<std::string> tickets_;
  Phones phones_;
  SignOuts sign_outs_;
  store::Accounts& accounts_;
  Guesses guesses_;
};

}  // namespace qi::app
