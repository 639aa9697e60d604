#include <gtest/gtest.h>

#include "app/common/secrets.hpp"
#include "os/os.hpp"
#include "store/database.hpp"

namespace qi::test {
namespace {

namespace fs = std::filesystem;

class Folder : public testing::Test {
 protected:
  void SetUp() override { fs::create_directories(folder); }
  void TearDown() override { fs::remove_all(folder); }

  fs::path folder = fs::temp_directory_path() / ("données 李 " + app::new_secret());
};

TEST_F(Folder, CertificateAuthoritiesAreFoundWhereRedHatAndDebianKeepThem) {
  EXPECT_FALSE(os::certificate_authorities(folder));
  for (const char* file :
       {"etc/pki/tls/certs/ca-bundle.crt", "etc/ssl/certs/ca-certificates.crt"}) {
    fs::create_directories((folder / file).parent_path());
    ASSERT_TRUE(os::write_file(folder / file, "PEM"));
    EXPECT_EQ(os::certificate_authorities(folder), folder / file);
  }
}

TEST_F(Folder, ALinkFollowsAFileThatWasReplaced) {
  for (const char* bytes : {"damaged\r\n\x1a", "mended\n", "mended\n"}) {
    ASSERT_TRUE(os::write_file(folder / "model", bytes));
    ASSERT_TRUE(os::link_file(folder / "model", folder / "link"));
    EXPECT_EQ(os::read_file(folder / "link").value(), bytes);
  }
}

TEST_F(Folder, ACommitIsFlushedPastTheDrivesCacheOnMacOS) {
  store::Database database(folder / "test.db");
  EXPECT_EQ(database.query("PRAGMA fullfsync").only_text(), "1");
}

}  // namespace
}  // namespace qi::test
