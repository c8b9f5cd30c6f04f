#pragma once

#include <vector>

namespace starlane::render {

/// An axis with round marks, and where its values fall in a picture.
class Scale {
 public:
  /// Widens `least` to `most` until both ends are marks. `start` and `end` are where those ends are drawn.
  static Scale rounded(double least, double most, double start, double end);
  /// Keeps both ends as they are.
  Scale(double least, double most, double start, double end);

  double place_of(double value) const { return start_ + ((end_ - start_) * (value - least_) / (most_ - least_)); }
  std::vector<double> marks() const;

 private:
  double least_;
  double most_;
  double start_;
  double end_;
  double step_;
};

}  // namespace starlane::render
