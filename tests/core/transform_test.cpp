#include <sinew/transform.h>

#include <tests/support/property.h>
#include <tests/support/registry.h>

namespace sinew::test {

class TransformTest : public QObject {
    Q_OBJECT

    static float between(float least, float most) {
        return least + (most - least) * static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, 1001))) / 1000;
    }

    static Transform anyTransform() {
        const glm::vec3 angles(between(-3, 3), between(-3, 3), between(-3, 3));
        const float mirror = *rc::gen::element(-1.0F, 1.0F);
        return {{between(-5, 5), between(-5, 5), between(-5, 5)},
                glm::quat(angles),
                {between(0.1F, 3), mirror * between(0.1F, 3), between(0.1F, 3)}};
    }

    static float difference(const glm::mat4& a, const glm::mat4& b) {
        return std::max({glm::distance(a[0], b[0]), glm::distance(a[1], b[1]), glm::distance(a[2], b[2]),
                         glm::distance(a[3], b[3])});
    }

private slots:
    void productsAgreeWithGlm() {
        SINEW_VERIFY_PROPERTY([] {
            const Transform parent = anyTransform();
            const Affine child = toAffine(anyTransform());
            const glm::mat4 expected = glm::translate(glm::mat4(1), parent.translation) *
                                       glm::mat4_cast(parent.rotation) * glm::scale(glm::mat4(1), parent.scale);
            RC_ASSERT(difference(toMat4(toAffine(parent) * child), expected * toMat4(child)) < 1e-4F);
        });
    }

    void decomposingKeepsTheMatrix() {
        SINEW_VERIFY_PROPERTY([] {
            Transform transform = anyTransform();
            transform.scale *= *rc::gen::element(glm::vec3(1), glm::vec3(1, 0, 1), glm::vec3(0, 0, 1), glm::vec3(0));
            const Affine matrix = toAffine(transform);
            RC_ASSERT(difference(toMat4(toAffine(decompose(matrix))), toMat4(matrix)) < 1e-4F);
        });
    }
};

SINEW_TEST(TransformTest)

} // namespace sinew::test

#include "transform_test.moc"
