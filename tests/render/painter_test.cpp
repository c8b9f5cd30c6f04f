#include "render/canvas/paint_job.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

using namespace starlane;
using namespace starlane::render;
using namespace starlane::test;

namespace {

constexpr Colour painted_black{0, 0, 0, 255};

Picture white_page(Items items) { return {200, 100, "", {255, 255, 255, 255}, {{"all", std::move(items)}}}; }

struct PainterShell : Shell {
  /// Paints the pages as p.pdf.
  void paint(std::vector<Picture> pages) const {
    const Ran ran =
        run("starlane-paint > p.pdf && qpdf --check p.pdf", encoded({PaintJob::Kind::pdf, {"", std::move(pages)}}));
    INFO(ran.err);
    REQUIRE(ran.status == 0);
  }

  /// Returns the grey of one point of the first page, from 0 for black to 255.
  int grey_at(int x, int y) const {
    return static_cast<unsigned char>(
        out(formatted("pdftoppm -gray -r 72 -l 1 -x {} -y {} -W 1 -H 1 p.pdf", x, y)).back());
  }

  /// Hides every font but Noto Sans from the commands that follow the returned words.
  std::string with_one_font() const {
    out("mkdir fonts && ln -s \"$(fc-match -f '%{file}' 'Noto Sans')\" fonts/");
    write("fonts.conf",
          formatted("<fontconfig><dir>{}</dir><cachedir>{}</cachedir></fontconfig>", path("fonts"), path("cache")));
    return formatted("export FONTCONFIG_FILE='{}'; ", path("fonts.conf"));
  }
};

}  // namespace

TEST_CASE_METHOD(PainterShell, "a PDF stores a symbol once, and shows it at each stamp of each page") {
  Picture page = white_page({Stamp{0, {30, 50}}, Stamp{0, {120, 50}, 2}});
  page.symbols = {{Shape{rectangle(Box::around({}, 10)), painted_black}}};
  paint({page, page});
  CHECK(out("qpdf --qdf p.pdf - | grep -ac '/Subtype /Form'") == "1\n");
  CHECK(std::vector{grey_at(21, 41), grey_at(45, 50), grey_at(101, 31), grey_at(138, 68), grey_at(143, 50)} ==
        std::vector{0, 255, 0, 0, 255});
}

TEST_CASE_METHOD(PainterShell, "a PDF shows a group of symbols the same, whether it is used once or often") {
  Picture page = white_page(Items(GENERATE(1, 20), Stamp{1, {100, 50}, 0.5}));
  page.symbols = {{horizontal_line(-10, 10, 0, {painted_black, 4})}, {Stamp{0, {-100, 0}, 2}, Stamp{0, {100, 40}, 4}}};
  paint({page});
  // One line runs from 40 to 60 and is 4 thick, and the other from 130 to 170 and is 8 thick.
  CHECK(std::vector{grey_at(41, 49), grey_at(41, 54), grey_at(131, 67), grey_at(168, 72), grey_at(150, 76)} ==
        std::vector{0, 255, 0, 0, 255});
}

TEST_CASE_METHOD(PainterShell, "a PDF shows a symbol at any scale") {
  const double scale = GENERATE(0.001, 0.03, 0.13, 40.0);
  Picture page = white_page({Stamp{0, {100, 50}, scale}});
  page.symbols = {{Shape{circle({}, 10 / scale), {}, {painted_black, 4 / scale}}}};
  paint({page});
  CHECK(std::vector{grey_at(100, 50), grey_at(109, 50), grey_at(115, 50)} == std::vector{255, 0, 255});
}

TEST_CASE_METHOD(PainterShell, "a PDF keeps a hairline") {
  paint({white_page({horizontal_line(10, 190, 50.5, {painted_black, 0.05})})});
  CHECK(grey_at(100, 50) < 255);
}

TEST_CASE_METHOD(PainterShell, "a glow fades from the middle of its shape to its edges") {
  paint({white_page({Shape{ellipse({100, 50}, 80, 40), painted_black, {}, true}})});
  CHECK(grey_at(100, 50) < 15);
  // Halfway out the strength is 0.36, which leaves 64% of the white.
  CHECK(grey_at(140, 50) == Approx(163).margin(8));
  CHECK(grey_at(100, 70) == Approx(163).margin(8));
  CHECK(grey_at(178, 50) > 248);
}

TEST_CASE_METHOD(PainterShell, "letters can be spaced and turned") {
  // At this size the stem of an I is 3.6 wide and 29 high, in the middle of a width of 13.6.
  paint({white_page({Text{{10, 40}, "II", {40, false, 1}, painted_black},
                     Text{{150, 20}, "I", {40}, painted_black, Align::left, 90}})});
  CHECK(std::vector{grey_at(16, 25), grey_at(30, 25), grey_at(70, 25)} == std::vector{0, 255, 0});
  CHECK(std::vector{grey_at(170, 26), grey_at(156, 5)} == std::vector{0, 255});
}

TEST_CASE_METHOD(PainterShell, "shaped scripts and ligatures can be found in a PDF") {
  const std::string words = GENERATE("official", "Ångström", "שלום", "نور", "किला");
  paint({white_page({Text{{10, 30}, "Port", {12}, painted_black}, Text{{10, 70}, words, {12}, painted_black}})});
  CHECK_THAT(out("pdftotext p.pdf -"), says("Port") && says(words));
}

TEST_CASE_METHOD(PainterShell, "letters that no font has get a warning, and nothing is drawn for them") {
  const std::string format = GENERATE("pdf", "png");
  const std::string start = with_one_font();
  const auto map_of = [&](const std::string& name) {
    write("s.yaml", formatted("systems: [{{id: OUT-CAS-A0101, name: '{}', sep: 12T3S2H}}]", name));
    return run(start + "starlane map s.yaml --format " + format);
  };
  const Ran chinese = map_of("天狼星");
  CHECK(chinese.status == 0);
  CHECK_THAT(chinese.err, says("warning") && says("'天狼星'") && says("fonts-noto-cjk"));
  // Boxes would show the numbers of the letters, and so differ.
  CHECK((chinese.out == map_of("北極星").out));
  CHECK_THAT(map_of("Port שלום 🚀").err, says("'שלום'") && says("fonts-noto-core") && says("fonts-noto-color-emoji"));
  CHECK(map_of("Ångström").err.empty());
}
