#include <sinew/memory.h>

#include <tests/support/definitions.h>
#include <tests/support/registry.h>

namespace sinew::test {

class AllocatorTest : public QObject {
    Q_OBJECT

    struct Counting : std::pmr::memory_resource {
        void* do_allocate(std::size_t bytes, std::size_t alignment) override {
            held += bytes;
            return std::pmr::new_delete_resource()->allocate(bytes, alignment);
        }
        void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
            held -= bytes;
            std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
        }
        bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

        std::size_t held = 0;
    };

private slots:
    void cleanup() { setAllocator(nullptr); }

    void clipsAndCharactersComeFromTheGamesAndGoBackToIt() {
        Counting first;
        Counting second;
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
