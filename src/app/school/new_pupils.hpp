#pragma once

#include <string>
#include <vector>

#include "formats/class_list/class_list.hpp"
#include "store/classes.hpp"

namespace qi::app {

// Pupils to add to a list from pasted names, each with a name and a code of their own.
Result<std::vector<store::Pupil>> new_pupils(const formats::NewPupils& wanted,
                                             const std::vector<store::Pupil>& listed);

std::string unused_code(const std::vector<store::Pupil>& listed);

}  // namespace qi::app
