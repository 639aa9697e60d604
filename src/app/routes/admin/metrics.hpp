#pragma once

#include "app/school/school.hpp"
#include "net/gate.hpp"

namespace qi::app {

// The server's figures in Prometheus's text format. None of them names anyone.
net::Response metrics(School& school, const net::Gate& gate);

}  // namespace qi::app
