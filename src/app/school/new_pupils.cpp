#include "app/school/new_pupils.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "app/common/secrets.hpp"
#include "core/text.hpp"
#include "room/rules/common/names.hpp"

namespace qi::app {

std::string unused_code(const std::vector<store::Pupil>& listed) {
  std::string code = new_short_code();
  while (std::ranges::contains(listed, code, &store::Pupil::code)) code = new_short_code();
  return code;
}

Result<std::vector<store::Pupil>> new_pupils(const formats::NewPupils& wanted,
                                             const std::vector<store::Pupil>& listed) {
  const Result<std::vector<std::string>> names =
      formats::read_class_list(wanted.names, wanted.layout);
  if (!names) return pass_on(names);
  if (listed.size() + names->size() > room::most_pupils) {
    return refuse(Cause::too_large, "A class can have {} pupils.", room::most_pupils);
  }
  std::vector<store::Pupil> all = listed;
  std::set<std::string> taken;
  for (const store::Pupil& pupil : listed) taken.insert(folded(pupil.name));
  for (const std::string& name : *names) {
    all.push_back({.name = room::numbered_name(name, taken), .code = unused_code(all)});
    taken.insert(folded(all.back().name));
  }
  return all | std::views::drop(listed.size()) | std::ranges::to<std::vector>();
}

}  // namespace qi::app
