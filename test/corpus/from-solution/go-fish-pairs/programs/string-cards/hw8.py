import random

def draw(deck):
    return deck.pop(random.randint(0, len(deck) - 1))

def main():
    deck = list("111122223333444455556666")
    a, b = [], []
    for _ in range(5):
        a.append(draw(deck))
        b.append(draw(deck))
    for n in range(1, 5):
        print("===== ROUND", n, "=====")
        print("Player cards: " + " ".join(sorted(a)))
        want = input("Request a rank: ").strip()
        while want not in a:
            want = input("Not one of your ranks! Request a rank: ").strip()
        if want in b:
            print("Match! Number of cards taken:", b.count(want))
            for _ in range(b.count(want)):
                b.remove(want)
                a.append(want)
        else:
            card = draw(deck)
            a.append(card)
            print("No match, go fish.")
            print("Card drawn:", card)
    print("===== RESULTS =====")
    print("Player cards: " + " ".join(sorted(a)))
    print("Pairs found:", sum(a.count(r) // 2 for r in "123456"))
    print("(The computer was left with " + (" ".join(b) or "nothing") + ")")

main()
