#pragma once

#include <cstdint>
#include <string>

#include "core/refusal.hpp"

namespace qi::net {

// Calls a teacher's route of the server that is running on this computer, and gives its reply.
Result<std::string> post_to_own_server(std::uint16_t port, const std::string& path,
                                       const std::string& secret);

}  // namespace qi::net
