#pragma once

#include "app/access/entrance.hpp"
#include "app/school/school.hpp"

// How a teacher without a cookie comes by one. A computer with one teacher needs neither.
namespace qi::app {

// POST signs in by name and password, and DELETE signs out.
void route_session(School& school, Entrance& entrance, const net::Request& request,
                   const net::Reply& reply);

// Tells whom an invitation is for or, given a password, takes it up.
void route_invitation(School& school, Entrance& entrance, const net::Request& request,
                      const net::Reply& reply);

}  // namespace qi::app
