#include "model/statistics/distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace pairbench {
namespace {

using Fast = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

} // namespace

double studentCritical(int degreesOfFreedom, double tail) {
    return quantile(complement(boost::math::students_t_distribution<double, Fast>(degreesOfFreedom), tail));
}

int signTestRank(int count, double tail) {
    const boost::math::binomial_distribution<double, Fast> heads(count, 0.5);
    int low = 0;
    int high = (count + 1) / 2;
    while (low < high) {
        const int rank = (low + high + 1) / 2;
        if (cdf(heads, rank - 1) <= tail)
            low = rank;
        else
            high = rank - 1;
    }
    return low;
}

} // namespace pairbench
