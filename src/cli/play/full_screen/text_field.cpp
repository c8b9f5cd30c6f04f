#include "cli/play/full_screen/text_field.hpp"

#include "core/unicode.hpp"

namespace starlane::cli {

std::string TextField::text() const { return utf8(points_); }
std::string TextField::before_caret() const { return utf8(points_.substr(0, caret_)); }

void TextField::insert(std::string_view text) {
  const std::u32string added = code_points(text);
  points_.insert(caret_, added);
  caret_ += added.size();
}

void TextField::replace(std::string_view text) {
  points_ = code_points(text);
  caret_ = points_.size();
}

void TextField::edit(Key key) {
  const auto erase_back_to = [&](std::size_t start) {
    points_.erase(start, caret_ - start);
    caret_ = start;
  };
  const std::size_t previous = caret_ > 0 ? caret_ - 1 : 0;
  switch (key) {
    case keys::left: caret_ = previous; break;
    case keys::right: caret_ = std::min(caret_ + 1, points_.size()); break;
    case keys::home:
    case keys::control('a'): caret_ = 0; break;
    case keys::end:
    case keys::control('e'): caret_ = points_.size(); break;
    case keys::backspace: erase_back_to(previous); break;
    case keys::erase:
    case keys::control('d'): points_.erase(caret_, 1); break;
    case keys::control('u'): erase_back_to(0); break;
    case keys::control('k'): points_.erase(caret_); break;
    case keys::control('w'): {
      const std::u32string_view before = std::u32string_view(points_).substr(0, caret_);
      erase_back_to(before.find_last_of(' ', before.find_last_not_of(' ')) + 1);
      break;
    }
    default:
      if (keys::is_text(key)) points_.insert(caret_++, 1, key);
  }
}

void TextField::draw(Frame& frame, int line, int width) const {
  const int left = frame.cells.put(0, line, {label_, Tone::accent});
  std::size_t first = caret_;
  int used = 0;
  for (; first > 0 && used < width - left - 4; --first) used += display_width(utf8(points_.substr(first - 1, 1)));
  const int start = first > 0 ? frame.cells.put(left, line, {"…", Tone::faint}) : left;
  frame.cells.put_within(start, line, {utf8(points_.substr(first))}, width - start);
  frame.caret = {start + used, line};
}

}  // namespace starlane::cli
