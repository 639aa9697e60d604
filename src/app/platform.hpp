#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "ai/setting.hpp"

// All that differs between operating systems. Only the Linux paths have been run.
namespace qi::app {

// Where the content and pages are: ../share/quizisles from the program itself.
std::filesystem::path share_folder();

// The AI's own program: ../libexec/quizisles-ai.
std::filesystem::path ai_program();

std::filesystem::path default_data_folder();

ai::Machine this_machine();
ai::Setting ai_setting(const std::filesystem::path& data, const std::filesystem::path& models);

// In bytes, or 0 where the system does not say.
std::int64_t resident_memory();

// Keeps new files private to this user, allows a socket for every pupil, and lets a write that is
// past a quota fail where it would stop the program.
void prepare_process();

// This computer's IPv4 addresses on its networks, those that pupils can likely reach first.
// They come from listing the interfaces, so no outside host is contacted.
std::vector<std::string> network_addresses();

// Does nothing where there is no desktop.
void open_in_browser(const std::string& url);

}  // namespace qi::app
