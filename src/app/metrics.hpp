#pragma once

#include "app/site.hpp"

namespace qi::app {

// The server's figures in Prometheus's text format. None of them names anyone.
net::Response metrics(Site& site);

}  // namespace qi::app
