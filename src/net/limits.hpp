#pragma once

#include <cstddef>

#include "core/allowance.hpp"

namespace qi::net {

// How often codes are answered once an address has no wrong ones to spare.
struct CodeTurns {
  Millis rooms_ms{};
  Millis cards_ms{};
  Millis links_ms{};
};

// What keeps one client from spoiling things for the rest. They are in content/tuning.json.
struct Limits {
  int connections = 0;
  int connections_per_address = 0;
  Rate messages;  // On one WebSocket.
  Rate requests;  // On one connection from another machine.
  std::size_t unread_bytes = 0;
  int sockets_per_seat = 0;
  int sockets_without_seat = 0;  // In one room.
  Rate wrong_codes;              // From one address.
  CodeTurns code_turns;
  Rate wrong_passwords;  // From one address, for one name or for the secret.
};

}  // namespace qi::net
