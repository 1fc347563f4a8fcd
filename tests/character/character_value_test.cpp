#include <tests/character/busy_machine.h>
#include <tests/support/allocations.h>
#include <tests/support/registry.h>

namespace sinew::test {

class CharacterValueTest : public QObject {
    Q_OBJECT

    static Character inTheMiddleOfAFade() {
        Character character(busyDefinition());
        tickFor(character, 3);
        character.send("SWAP");
        character.send("FIRE");
        tickFor(character, 1);
        return character;
    }

private slots:
    void aCopyMadeInAFadeTicksToIdenticalBytes() {
        Character original = inTheMiddleOfAFade();
        const std::optional<ActiveFade> fade = original.activeLayers()[0].fade;
        QVERIFY(fade && fade->progress > 0.0 && fade->progress < 1.0);
        Character copy = original;
        Random originalInputs(4);
        Random copyInputs(4);
        for (int tick = 0; tick < 500; ++tick) {
            tickAtRandom(original, originalInputs);
            QVERIFY(!std::ranges::equal(original.bytes(), copy.bytes()));
            tickAtRandom(copy, copyInputs);
            QVERIFY(std::ranges::equal(original.bytes(), copy.bytes()));
        }
        // The pose is among those bytes.
        const auto* pose = reinterpret_cast<const std::byte*>(copy.pose().models().data());
        QVERIFY(pose > copy.bytes().data() && pose < copy.bytes().data() + copy.bytes().size());
    }

    void rebindingToTheSameDefinitionChangesNothingThatFollows() {
        Character original(busyDefinition());
        Character edited = original;
        Random originalInputs(5);
        Random editedInputs(5);
        for (int tick = 0; tick < 600; ++tick) {
            tickAtRandom(original, originalInputs);
            tickAtRandom(edited, editedInputs);
            QVERIFY(std::ranges::equal(std::as_bytes(original.pose().models()), std::as_bytes(edited.pose().models())));
            QVERIFY(std::ranges::equal(std::as_bytes(original.events()), std::as_bytes(edited.events())));
            QVERIFY(original.placement().position == edited.placement().position);
            rebind(edited, edited.definition());
        }
    }

    void savedBytesRunOnAlikeUnderAnEqualDefinition() {
        Character original = inTheMiddleOfAFade();
        const std::vector<std::byte> saved(original.bytes().begin(), original.bytes().end());
        Character restored(busyDefinition());
        QVERIFY(restored.restore(saved));
        tickFor(original, 20);
        tickFor(restored, 20);
        QVERIFY(std::ranges::equal(original.bytes(), restored.bytes()));
    }

    void bytesOfAnotherDefinitionAreRefused() {
        const auto started = [](std::string_view key) {
            return Character(
                defineMachine(sliderModel(), R"({"states": {")" + std::string(key) + R"(": {}}, "type": "parallel"})"));
        };
        Character character = started("a");
        const Character other = started("b");
        QCOMPARE(other.bytes().size(), character.bytes().size());
        QVERIFY(!character.restore(other.bytes()));
        QVERIFY(!character.restore(character.bytes().first(8)));
        QVERIFY(std::ranges::equal(character.bytes(), started("a").bytes()));
    }

    void assigningTakesTheDefinitionToo() {
        Character character(define(sliderModel()));
        const Character source = inTheMiddleOfAFade();
        character = source;
        QVERIFY(character.definition() == source.definition());
        QVERIFY(std::ranges::equal(character.bytes(), source.bytes()));
    }

    void inputsAndTicksAllocateNothing() {
        Character character(busyDefinition());
        std::vector<Affine> skin(character.definition()->skinSize({0}));
        Random random(8);
        bool hasHeldAPose = false;
        for (int tick = 0; tick < 1000; ++tick) {
            const std::size_t before = allocationCount();
            tickAtRandom(character, random);
            character.pose().skinMatrices({0}, skin);
            QCOMPARE(allocationCount(), before);
            hasHeldAPose |= character.activeLayers()[0].clips[0].name == "(held)";
            QVERIFY2(allocationCount() > before, "Inspection allocates, so the count must have seen it");
        }
        QVERIFY(hasHeldAPose);
        QVERIFY(character.get(character.definition()->findParameter("shots")).number() > 3);
    }
};

SINEW_TEST(CharacterValueTest)

} // namespace sinew::test

#include "character_value_test.moc"
