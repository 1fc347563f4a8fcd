#include <sinew/memory.h>

#include <tests/support/counting_resource.h>
#include <tests/support/definitions.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AllocatorTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setAllocator(nullptr); }

    void clipsAndCharactersComeFromTheGamesAndGoBackToIt() {
        CountingResource first;
        CountingResource second;
        setAllocator(&first);
        DefinitionPtr definition = defineMachine(sliderModel(), R"({"meta": {"animation": {"clip": "ramp"}}})");
        const std::size_t ofClips = first.held;
        QVERIFY(ofClips > 0);
        std::optional<Character> hero(definition);
        QVERIFY(first.held >= ofClips + hero->bytes().size());

        setAllocator(&second);
        std::optional<Character> twin = hero;
        QCOMPARE(second.held, first.held - ofClips);
        hero = std::move(twin);
        QCOMPARE(first.held, ofClips);

        setAllocator(nullptr);
        hero.reset();
        definition.reset();
        QCOMPARE(first.held + second.held, 0U);
    }
};

SINEW_TEST(AllocatorTest)

} // namespace sinew::test

#include "allocator_test.moc"
