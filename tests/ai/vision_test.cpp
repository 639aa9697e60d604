#include <gtest/gtest.h>
#include <unistd.h>

#include <cmath>

#include "ai/vision/detector.hpp"
#include "ai/vision/painter.hpp"
#include "ai/vision/tokenizer.hpp"
#include "formats/disk/load.hpp"
#include "formats/pictures/image_file.hpp"
#include "os/os.hpp"
#include "support/ai.hpp"

namespace qi::test {
namespace {

using namespace qi::ai;
namespace fs = std::filesystem;
using Numbers = std::vector<float>;

Image image_at(const fs::path& path) {
  return formats::read_image(os::read_file(test_models() / path).value()).value();
}

int largest_difference(const Image& first, const Image& second) {
  if (first.width != second.width || first.height != second.height) return 255;
  int largest = 0;
  for (std::size_t at = 0; at < first.pixels.size(); ++at) {
    largest = std::max(largest, std::abs(first.pixels[at] - second.pixels[at]));
  }
  return largest;
}

std::vector<Item> seen_by(const char* model) {
  return find_objects(model_at(test_models() / model).value(), image_at("photos/1.png"),
                      ai_content().tuning);
}

const formats::Json& diffusers() {
  static const formats::Json json =
      formats::load(test_models() / "diffusers.json", formats::parse_json_file).value();
  return json;
}

// The noise that diffusers drew.
Noise noise_of(const formats::Json& reference) {
  return [&reference, next = 0](std::size_t count) mutable {
    auto values = reference.at("noise").at(next++).get<Numbers>();
    values.resize(count);
    return values;
  };
}

TEST(Photos, EveryExifOrientationComesOutUpright) {
  const Image wanted = resized(image_at("photos/1.png"), 4, 2, Resampling::nearest_four);
  for (const char* name :
       {"2.jpg", "3.jpg", "4.jpg", "5.jpg", "6.jpg", "7.jpg", "8.jpg", "6.png", "6.webp"}) {
    const Image photo = image_at(fs::path("photos") / name);
    EXPECT_EQ(photo.width, 64) << name;
    EXPECT_LT(largest_difference(resized(photo, 4, 2, Resampling::nearest_four), wanted), 20)
        << name;
  }
}

TEST(Photos, OneThatIsCutAnywhereOrClaimsToBeHugeIsRefused) {
  for (const char* name : {"6.jpg", "6.png", "6.webp"}) {
    const std::string bytes = os::read_file(test_models() / "photos" / name).value();
    for (std::size_t size = 0; size < bytes.size() / 2; ++size) {
      EXPECT_FALSE(formats::read_image(bytes.substr(0, size))) << name << size;
    }
  }
  std::string huge = os::read_file(test_models() / "photos/2.jpg").value();
  huge.replace(huge.find("\xff\xc0") + 5, 4, "\x7f\xff\x7f\xff");
  EXPECT_EQ(formats::read_image(huge).error().cause, Cause::too_large);
}

// The test detectors see an apple three times, twice in one place, and always a person.
TEST(Detector, YoloUndoesItsLetterboxAndKeepsOneBoxForAnObject) {
  const std::vector<Item> items = seen_by("yolo");
  ASSERT_EQ(items.size(), 2U);
  EXPECT_EQ(items[1].label, "teacher's mug");
  EXPECT_NEAR(items[0].score, (7.0 / 8 + 114.0 / 255) / 2, 1e-4);
  ASSERT_EQ(items[0].boxes.size(), 2U);
  EXPECT_EQ(formats::to_text(items[0].boxes[0]), R"({"x":0.25,"y":0.25,"width":0.5,"height":0.5})");
}

TEST(Detector, DetrLeavesOutWhatItTakesForNothing) {
  const std::vector<Item> items = seen_by("detr");
  ASSERT_EQ(items.size(), 1U);
  const double apple = std::exp(4 * (7.0 / 8 - 0.485) / 0.229);
  EXPECT_NEAR(items[0].score, apple / (apple + 2 + std::exp(2)), 1e-3);
  EXPECT_EQ(formats::to_text(items[0].boxes[0]),
            R"({"x":0.25,"y":0.375,"width":0.5,"height":0.25})");
}

TEST(Detector, PeopleAreNeverOffered) {
  Image green(64, 64, 0);
  for (std::size_t at = 1; at < green.pixels.size(); at += 3) green.pixels[at] = 255;
  const Model model = model_at(test_models() / "yolo").value();
  Tuning tuning = ai_content().tuning;
  EXPECT_TRUE(find_objects(model, green, tuning).empty());
  tuning.people.clear();
  EXPECT_EQ(find_objects(model, green, tuning).at(0).label, "person");
}

TEST(Painter, TokenIdsAgreeWithDiffusers) {
  const Tokenizer tokenizer(test_models() / "painter/tokenizer");
  for (const formats::Json& each : diffusers().at("tokens")) {
    EXPECT_EQ(tokenizer.encode(each.at("text").get<std::string>()),
              each.at("ids").get<std::vector<int>>());
  }
}

TEST(Painter, EachSchedulerStepAgreesWithDiffusers) {
  for (const char* name : {"painter", "lcm", "ddim"}) {
    const formats::Json& reference = diffusers().at(name);
    const Scheduler scheduler(test_models() / name / "scheduler/scheduler_config.json");
    const int steps = reference.at("steps");
    EXPECT_EQ(scheduler.timesteps(steps), reference.at("timesteps").get<std::vector<int>>());
    const Noise noise = noise_of(reference);
    Numbers latents = noise(8);
    for (int step = 0; step < steps; ++step) {
      scheduler.advance(latents, reference.at("predicted").at(step), step, steps, noise);
      for (std::size_t at = 0; at < latents.size(); ++at) {
        EXPECT_NEAR(latents[at], reference.at("after").at(step).at(at).get<float>(), 1e-4) << name;
      }
    }
  }
}

TEST(Painter, FinalPixelsAgreeWithDiffusersToOneLevel) {
  const fs::path folder = fs::path(testing::TempDir()) / std::format("painter-{}", getpid());
  // Each model is the one before with some files replaced.
  for (const std::string name : {"painter", "ddim", "lcm"}) {
    copy(test_models() / name, folder,
         fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    const formats::Json& reference = diffusers().at(name);
    const Brush brush{reference.at("steps"), reference.at("guidance")};
    const Image image =
        paint(folder, {diffusers().at("prompt"), diffusers().at("unwanted"), {48, 32}},
              {.distilled = brush, .few_step = brush, .ordinary = brush}, noise_of(reference),
              [](int, int) {});
    EXPECT_LE(largest_difference(formats::read_image(formats::write_png(image)).value(),
                                 image_at(name + ".png")),
              1)
        << name;
  }
  remove_all(folder);
}

TEST(Painter, TheSafetyCheckerSeesTheEndsOfAWidePicture) {
  Image picture(300, 100, 128);
  EXPECT_FALSE(is_unfit(test_models() / "dislikes-red", picture));
  paste(image_at("photos/1.png"), picture, 236, 0);
  EXPECT_TRUE(is_unfit(test_models() / "dislikes-red", picture));
}

TEST(Painter, PromptsTakeTheSubjectAndAgeAndAskForNoPeople) {
  const std::string known = ai_content().picture("Year 2 MATHS", 6, formats::Place::board);
  EXPECT_TRUE(known.contains("cubes") && known.contains("picture-book") &&
              known.contains("no people"));
  const std::string other = ai_content().picture("Smart cookery", 15, formats::Place::quiz);
  EXPECT_TRUE(other.contains("Smart cookery") && other.contains("calm") &&
              other.contains("no people"));
}

}  // namespace
}  // namespace qi::test
