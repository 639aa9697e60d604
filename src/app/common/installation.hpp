#pragma once

#include <filesystem>

#include "ai/protocol/setting.hpp"

// Where the parts of Quiz Isles are on this computer.
namespace qi::app {

// The content and pages: ../share/quizisles from the program itself.
std::filesystem::path share_folder();

// The AI's own program.
std::filesystem::path ai_program();

std::filesystem::path default_data_folder();

ai::Machine this_machine();
ai::Setting ai_setting(const std::filesystem::path& data, const std::filesystem::path& models);

}  // namespace qi::app
