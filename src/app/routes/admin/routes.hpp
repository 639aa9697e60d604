#pragma once

#include <vector>

#include "app/routes/common/route.hpp"

// The routes that look after accounts and the server, and so may use the whole store.
namespace qi::app {

std::vector<Route> phone_routes();
std::vector<Route> account_routes();
std::vector<Route> backup_routes();
std::vector<Route> program_routes();

// These are outside /api/v1. By the first two, a teacher without a cookie comes by one. A computer
// with one teacher needs neither.
std::vector<Route> session_routes();
std::vector<Route> pairing_routes();
std::vector<Route> metrics_routes();

// Where to put the body of a request that brings a backup, if it is the first teacher's.
std::filesystem::path upload_file_for(School& school, const Services& services,
                                      const net::Request& request);

}  // namespace qi::app
