#include "ai/protocol/shelf.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/ai.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;

std::string offered(std::int64_t gigabytes, int cores, std::int64_t on_card = 0) {
  const std::string nowhere = (test_models() / "none").string();
  const Setting setting{
      project_folder().string(), nowhere, nowhere, {gigabytes << 30U, 0, cores, on_card << 30U}};
  const ModelList list = open_shelf(setting).value().list();
  return std::ranges::find(list.models, true, &ModelInfo::recommended)->name;
}

TEST(Shelf, OffersTheLargestGraniteThatSuitsTheMachine) {
  EXPECT_EQ(offered(16, 16), "granite-3.3-8b");
  EXPECT_EQ(offered(8, 16), "granite-3.3-2b");
  EXPECT_EQ(offered(32, 4), "granite-3.3-2b");
  EXPECT_EQ(offered(2, 2), "granite-3.3-2b");
  EXPECT_EQ(offered(8, 4, 8), "granite-3.3-8b");
  EXPECT_EQ(offered(8, 4, 4), "granite-3.3-2b");
}

TEST(Shelf, AnEndpointIsTakenAsPeopleTypeIt) {
  for (const char* typed : {" http://ai.test:8000 ", "http://ai.test:8000/v1/",
                            "http://ai.test:8000/v1/chat/completions"}) {
    EXPECT_EQ(tidy({typed, "m", {}}).value().url, "http://ai.test:8000/v1");
  }
  EXPECT_FALSE(tidy({"file:///v1", "m", {}}));
}

}  // namespace
}  // namespace qi::test
