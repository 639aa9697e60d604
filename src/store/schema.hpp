#pragma once

#include "store/database.hpp"

namespace qi::store {

// The owner of everything, while a computer has one teacher.
constexpr std::int64_t only_teacher = 1;

// Brings a new or older database to today's format. One from a newer release is refused.
void migrate(Database& database);

}  // namespace qi::store
