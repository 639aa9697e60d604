#pragma once

#include <span>
#include <string>

#include "app/routes/common/route.hpp"
#include "generator/typescript.hpp"

namespace qi::generator {

// Declares the types of the routes' bodies and replies.
void add_bodies(TypeScript& types, std::span<const app::Route> routes);

// Declares an interface that says, under each route's name, what it is given and what it replies.
void add_client(TypeScript& types, const std::string& name, std::span<const app::Route> routes);

}  // namespace qi::generator
