#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Values that must not be guessed. They come from the system's random source.
namespace qi::app {

constexpr std::size_t secret_length = 32;

// A device makes up its own token.
constexpr std::size_t shortest_token = 16;
constexpr std::size_t longest_token = 64;

// 128 random bits, in hexadecimal.
std::string new_secret();

std::uint64_t new_seed();

// Six consonants, so that no code spells a word. The first names the server.
std::string new_room_code();

// Five consonants, for a class card or a handover.
std::string new_short_code();

// For a practice or free play link: short enough to type, and far too long to guess.
std::string new_link_key();

// A code as it was made, from how it was typed: in either case, and with spaces.
std::string tidy_code(std::string_view typed);

// What is stored in place of a seat's token.
std::string hash_of(std::string_view token);

// Argon2id. Each takes a tenth of a second and 64 MB, even when there is no hash to check against.
std::string hash_password(std::string_view password);
bool is_password(std::string_view given, const std::string& hash);

// Takes the same time wherever the two differ. An empty secret matches nothing.
bool matches(std::string_view given, std::string_view secret);

}  // namespace qi::app
