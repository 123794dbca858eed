#include <fnmatch.h>
#include <gtest/gtest.h>

#include <random>

#include "base/pep440.h"
#include "base/scan.h"
#include "base/source.h"
#include "base/strings.h"
#include "base/suggest.h"
#include "support/damaged_text.h"

namespace gpulint {
namespace {

TEST(Strings, TrimsSplitsAndJoins) {
  EXPECT_EQ(trim(" \t a b\r\n"), "a b");
  EXPECT_EQ(trim("  "), "");
  EXPECT_EQ(to_lower("CuDNN-É"), "cudnn-É");
  EXPECT_EQ(replace_all("aaa.a", "aa", "a"), "aa.a");
  EXPECT_EQ(replace_all("abc", "", "x"), "abc");
  EXPECT_EQ(join(split(",a,,b,", ','), "|"), "|a||b|");
  EXPECT_EQ(split("", ',').size(), 1U);
  EXPECT_EQ(join(split_words(" a\t b\n"), "|"), "a|b");
  EXPECT_EQ(split_once("a=b=c", '=').second, "b=c");
  EXPECT_EQ(split_once("a", '=').first, "a");
  EXPECT_EQ(split_once("a", '=').second, "");
  EXPECT_EQ(concat("sm", '_', 75, std::string("a")), "sm_75a");
  EXPECT_EQ(join_prose({}), "");
  EXPECT_EQ(join_prose({"a"}), "a");
  EXPECT_EQ(join_prose({"a", "b"}), "a and b");
  EXPECT_EQ(join_prose({"a", "b", "c"}, "or"), "a, b or c");
}

TEST(Strings, CountsCharactersAndFindsLines) {
  EXPECT_EQ(to_upper("cuDNN-é"), "CUDNN-é");
  EXPECT_EQ(count_characters("aé€"), 3U);
  EXPECT_EQ(count_of(1, "error") + ", " + count_of(0, "note"), "1 error, 0 notes");
  constexpr std::string_view text = "ab\r\ncd";
  EXPECT_EQ(line_start(text, 0), 0U);
  EXPECT_EQ(line_start(text, 3), 0U);
  EXPECT_EQ(line_start(text, 4), 4U);
  EXPECT_EQ(line_end(text, 0), 2U);
  EXPECT_EQ(line_end(text, 4), text.size());
  EXPECT_EQ(next_line(text, 0), 4U);
  EXPECT_EQ(next_line(text, 4), text.size());
}

TEST(Strings, GlobsMatchTheWholeText) {
  using Row = std::tuple<const char*, const char*, bool>;
  for (const auto& [pattern, text, matches] : std::initializer_list<Row>{{"", "", true},
                                                                         {"*", "", true},
                                                                         {"cuda", "cuda11", false},
                                                                         {"cuda11", "cuda", false},
                                                                         {"*cuda1?.*", "py3_cuda10.2_0", true},
                                                                         {"a*z", "a/b/z", true},
                                                                         {"sm_[6-8]0", "sm_90", false},
                                                                         {"a\\*", "a*", true},
                                                                         {"a\\*", "ab", false}}) {
    EXPECT_EQ(glob_match(pattern, text), matches) << pattern << " on " << text;
  }
}

TEST(Strings, GlobsAgreeWithTheSystem) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  const auto text_of = [&](std::string_view letters) {
    std::string text(random() % 7, ' ');
    std::ranges::generate(text, [&] { return letters[random() % letters.size()]; });
    return text;
  };
  for (int round = 0; round < 50000; ++round) {
    const std::string pattern = text_of("aabb***?[]\\");
    const std::string text = text_of("aaabbb*]");
    ASSERT_EQ(glob_match(pattern, text), fnmatch(pattern.c_str(), text.c_str(), 0) == 0) << pattern << " on " << text;
  }
}

TEST(Scan, TakesLinesAndWholeCharacters) {
  std::string_view text = "a\r\nb\rc\n\nd";
  for (const char* line : {"a", "b", "c", "", "d", ""}) {
    EXPECT_EQ(take_line(text), line);
  }
  EXPECT_EQ(first_character("≥1"), "≥");
  EXPECT_EQ(first_character(""), "");
  EXPECT_EQ(whole_characters("aéb", 2), "aé");
}

TEST(Suggest, OffersOnlyWhatIsNear) {
  const std::vector<std::string_view> choices = {"T4", "A100", "Standard_NC6", "Standard_NC12"};
  EXPECT_EQ(did_you_mean("1a00", choices), "; did you mean 'A100'?");
  EXPECT_EQ(did_you_mean("STANDARD-NC12", choices), "; did you mean 'Standard_NC12'?");
  EXPECT_EQ(did_you_mean("K80", choices), "");
  EXPECT_EQ(did_you_mean("", choices), "");
  EXPECT_EQ(did_you_mean(std::string(1'000'000, 'x'), choices), "");
  EXPECT_EQ(did_you_mean("T4", {}), "");
}

TEST(Source, PositionsCountCharacters) {
  const SourceFile file{"f", "ab\r\né=x\n"};
  EXPECT_EQ(position_of(file, 0).column, 1);
  EXPECT_EQ(position_of(file, 7).line, 2);
  EXPECT_EQ(position_of(file, 7).column, 3);
  EXPECT_EQ(position_of(file, 99).line, 3);
  EXPECT_EQ(place_of({&file, 4, 5}), "f:2");
  EXPECT_EQ(place_of({}), "the command line");
}

TEST(Source, JoinedTextKnowsWhereEachByteWas) {
  const SourceFile file{"f", "one \\\ntwo \\\nthree"};
  Text text;
  text.append(Span{&file, 0, 4});
  text.append(Span{&file, 6, 10});
  text.append(Text(Span{&file, 12, 17}));
  ASSERT_EQ(text.str(), "one two three");
  EXPECT_EQ(text_at(text.span()), file.text);
  EXPECT_EQ(text_at(text.span(0, 4)), "one ");
  EXPECT_EQ(text_at(text.span(8, 99)), "three");
  for (size_t begin = 0; begin < text.str().size(); ++begin) {
    const Text part = text.substr(begin);
    for (size_t at = 0; at < part.str().size(); ++at) {
      EXPECT_EQ(text_at(part.span(at, at + 1)), part.str().substr(at, 1));
    }
  }
  EXPECT_EQ(text.substr(99).str(), "");
}

TEST(Source, ComputedTextPointsAtItsWholeOrigin) {
  const SourceFile file{"f", "a$B"};
  Text text(Span{&file, 0, 1});
  text.append(Text("value", {&file, 1, 3}));
  EXPECT_EQ(text.str(), "avalue");
  EXPECT_EQ(text_at(text.substr(3, 1).span()), "a$B");
}

Version version(std::string_view text) { return Version::parse(text).value(); }

TEST(Pep440, NormalisesVersions) {
  using Row = std::pair<const char*, const char*>;
  for (const auto& [text, normal] : std::initializer_list<Row>{{" V01.2 ", "1.2"},
                                                               {"1!2.0-Alpha", "1!2.0a0"},
                                                               {"1.0preview_2", "1.0rc2"},
                                                               {"1.0-3", "1.0.post3"},
                                                               {"1.0rev-dev", "1.0.post0.dev0"},
                                                               {"2.1+CU121_007-x", "2.1+cu121.7.x"},
                                                               {"99999999999999999999", "18446744073709551615"}}) {
    EXPECT_EQ(version(text).str(), normal);
  }
  for (const char* text :
       {"", "v", "1.", ".1", "1..2", "1.x", "1.0+", "1.0+a..b", "1!", "1.0 a", "1.0.*", "1.0dev1a"}) {
    EXPECT_FALSE(Version::parse(text)) << text;
  }
  EXPECT_EQ(version("2.1.0+cu121").release(), (std::vector<uint64_t>{2, 1, 0}));
  EXPECT_EQ(version("2.1.0+cu121").local(), "cu121");
  EXPECT_EQ(version("2.1.0+cu121").without_local().str(), "2.1.0");
  EXPECT_TRUE(version("1.post1.dev1").is_prerelease());
  EXPECT_FALSE(version("1.post1").is_prerelease());
}

TEST(Pep440, OrdersVersions) {
  const auto ascending = split_words(
      "1.dev0 1a1.dev0 1a1 1a1.post0 1b1 1rc1 1 1+cpu 1+cu118 1+cu118.1 1+cu92 1+9 1+10 1.post0.dev0 1.post0 1.0.1 1.9 "
      "1.10 1!0");
  for (size_t i = 0; i < ascending.size(); ++i) {
    for (size_t j = 0; j < ascending.size(); ++j) {
      EXPECT_TRUE((version(ascending[i]) <=> version(ascending[j])) == (i <=> j))
          << ascending[i] << ' ' << ascending[j];
    }
  }
  EXPECT_TRUE(version("1") == version("1.0.0"));
}

TEST(Pep440, SpecifiersAdmitVersions) {
  using Row = std::tuple<const char*, const char*, const char*>;
  for (const auto& [text, admitted, refused] :
       std::initializer_list<Row>{{"", "1 2rc1", ""},
                                  {"==2.1", "2.1.0 2.1+cu121", "2.1.1 2.1.post1"},
                                  {"==2.1+cu121", "2.1.0+cu121", "2.1 2.1+cu118"},
                                  {"!=2.1", "2.1.1", "2.1+cpu"},
                                  {"==2.0.*", "2 2.0rc1 2.0.9+cpu", "2.1 1!2.0"},
                                  {"~=2.1.1", "2.1.1 2.1.9", "2.1 2.2.dev0"},
                                  {"<2", "1.9rc1", "2rc1 2.dev0 2"},
                                  {"<2rc2", "2rc1", "2rc2"},
                                  {"<2.post1", "2rc1 2 2.post0", "2.post1.dev0"},
                                  {"<=2", "2+cpu", "2.post0"},
                                  {">2", "2.0.1", "2+cpu 2.post1"},
                                  {">2rc1", "2 2.post1 2+cpu", "2rc1.post1"},
                                  {" >= 1 , <2, ", "1.5", "0.9 2"},
                                  {"===1.0", "1.0", "1.0.0 1.0+cpu"},
                                  {"===nightly", "", "0"}}) {
    const SpecifierSet set = SpecifierSet::parse(text).value();
    for (const std::string_view candidate : split_words(admitted)) {
      EXPECT_TRUE(set.contains(version(candidate))) << text << ' ' << candidate;
    }
    for (const std::string_view candidate : split_words(refused)) {
      EXPECT_FALSE(set.contains(version(candidate))) << text << ' ' << candidate;
    }
  }
}

TEST(Pep440, SpecifiersAreStrict) {
  for (const char* text : {"1.0", "=1", "==", "===", ">=1.*", ">=1+cpu", "~=1", "==1rc1.*", "==1 .*", ">=1<2"}) {
    EXPECT_FALSE(SpecifierSet::parse(text)) << text;
  }
  EXPECT_TRUE(SpecifierSet::parse(">1,==2")->is_exact());
  EXPECT_TRUE(SpecifierSet::parse("===2")->is_exact());
  EXPECT_FALSE(SpecifierSet::parse("==2.*,!=2.1")->is_exact());
}

}  // namespace
}  // namespace gpulint
