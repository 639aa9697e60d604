#include "app/common/secrets.hpp"

#include <sodium.h>

#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <format>
#include <stdexcept>

#include "core/text.hpp"

namespace qi::app {
namespace {

using Bits = std::array<unsigned char, 16>;

void start_sodium() {
  if (sodium_init() < 0) throw std::runtime_error("The system has no source of random numbers.");
}

template <class Value>
Value random_value() {
  start_sodium();
  Value value{};
  randombytes_buf(&value, sizeof value);
  return value;
}

std::string hexadecimal(const Bits& bits) {
  std::string text;
  for (const unsigned char byte : bits) text += std::format("{:02x}", byte);
  return text;
}

}  // namespace

std::string new_secret() {
  return hexadecimal(random_value<Bits>());
}

std::uint64_t new_seed() {
  return random_value<std::uint64_t>();
}

std::string new_room_code() {
  return "Q" + new_short_code();
}

std::string new_short_code() {
  constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVWXZ";
  std::string code;
  while (code.size() < 5) code += letters[random_value<std::uint64_t>() % letters.size()];
  return code;
}

std::string new_link_key() {
  return new_short_code() + new_short_code();
}

std::string tidy_code(std::string_view typed) {
  std::string code = boost::to_upper_copy(std::string(typed), std::locale::classic());
  std::erase(code, ' ');
  return code;
}

std::string hash_of(std::string_view token) {
  start_sodium();
  Bits hash{};
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(token.data()),
                     token.size(), nullptr, 0);
  return hexadecimal(hash);
}

// A password is the same whichever way a keyboard composes its accents.
std::string hash_password(std::string_view password) {
  start_sodium();
  const std::string plain = one_line(password);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str(hash.data(), plain.c_str(), plain.size(),
                        crypto_pwhash_OPSLIMIT_INTERACTIVE,
                        crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0) {
    throw std::runtime_error("There is too little memory to keep a password.");
  }
  return hash.data();
}

bool is_password(std::string_view given, const std::string& hash) {
  if (hash.empty()) return hash_password(given).empty();
  const std::string plain = one_line(given);
  return crypto_pwhash_str_verify(hash.c_str(), plain.c_str(), plain.size()) == 0;
}

bool matches(std::string_view given, std::string_view secret) {
  return !secret.empty() && given.size() == secret.size() &&
         sodium_memcmp(given.data(), secret.data(), secret.size()) == 0;
}

}  // namespace qi::app
