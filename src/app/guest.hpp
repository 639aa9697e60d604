#pragma once

#include <memory>

#include "app/site.hpp"
#include "net/server.hpp"

namespace qi::app {

// Listens to a new WebSocket: a pupil or a stage, once it has said hello.
std::unique_ptr<net::Listener> greet(Site& site, const net::Request& request,
                                     std::shared_ptr<net::Socket> socket);

}  // namespace qi::app
