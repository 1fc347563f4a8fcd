#pragma once

#include <cmath>

namespace sinew::io {

inline double bezier(double from, double leaving, double arriving, double to, double t) {
    const double rest = 1.0 - t;
    return rest * rest * (rest * from + 3 * t * leaving) + t * t * (3 * rest * arriving + t * to);
}

/// The `t` at which a curve from 0 to 1 with these handles reaches `share`, found by halving.
inline double bezierParameter(double leaving, double arriving, double share) {
    double t = 0.5;
    for (int halving = 2; halving < 32; ++halving) {
        t += std::ldexp(bezier(0.0, leaving, arriving, 1.0, t) < share ? 1.0 : -1.0, -halving);
    }
    return t;
}

} // namespace sinew::io
