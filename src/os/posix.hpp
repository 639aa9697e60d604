#pragma once

#include <cstdint>
#include <string>

// Between posix.cpp and the file of each system that uses it.
namespace qi::os {

std::int64_t physical_memory();

// Runs the program that opens addresses, and does not wait for it.
void open_with(const char* opener, const std::string& url, char** environment);

}  // namespace qi::os
