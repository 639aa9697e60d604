#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Between the files that every system shares and those of each.
namespace qi::os {

// Empty if it is not set.
std::string variable(const char* name);

// Keeps every other user out of a folder.
bool make_private(const std::filesystem::path& folder);

void make_link(const std::filesystem::path& file, const std::filesystem::path& link,
               std::error_code& error);

// The files of this name in the folders of PATH, which `separator` parts, and then in some others.
std::vector<std::filesystem::path> programs_called(const std::string& file, char separator,
                                                   std::vector<std::filesystem::path> also_in = {});

struct Interface {
  std::string address;
  bool is_virtual = false;  // Containers, virtual machines and VPNs, which no pupil can reach.
};

// Those that are connected and have an IPv4 address, but not the loopback.
std::vector<Interface> interfaces();

}  // namespace qi::os
