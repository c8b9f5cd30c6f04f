#include "core/text.hpp"
#include "support/catch.hpp"

namespace starlane::test {

TEST_CASE("an article follows the sound of its word") {
  CHECK(with_article("union treasurer") == "a union treasurer");
  CHECK(with_article("undertaker") == "an undertaker");
  CHECK(with_article("uninvited guest") == "an uninvited guest");
  CHECK(with_article("Heiress") == "an Heiress");
  CHECK(with_article("hauler") == "a hauler");
}

TEST_CASE("a small count is spelt out") {
  CHECK(counted_in_words(0, "hex", "hexes") == "no hexes");
  CHECK(counted_in_words(1, "month") == "one month");
  CHECK(counted_in_words(12) == "twelve");
  CHECK(counted_in_words(1300, "system") == "1,300 systems");
}

}  // namespace starlane::test
