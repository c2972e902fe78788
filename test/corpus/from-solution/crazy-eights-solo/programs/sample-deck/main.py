import random
RANKS = [str(n) for n in range(2, 11)] + list("JQKA")

def main():
    print("*" * 24, "CRAZY 8s", "Match rank or suit. Eights are wild.", "*" * 24, sep="\n")
    cards = random.sample([(r, s) for s in "CDHS" for r in RANKS], 52)
    hand, top, stock = cards[:4], cards[4], cards[5:]
    used = 0
    while hand and used < 10:
        print("\nOn top:", "".join(top))
        print("Your cards")
        for i, c in enumerate(hand, 1):
            print(f"  [{i}] {c[0]}{c[1]}")
        pick = int(input("Play which one (0 draws)? "))
        used += 1
        if pick == 0:
            hand.append(stock.pop(0))
            print("New card:", "".join(hand[-1]))
        elif pick <= len(hand):
            r, s = hand[pick - 1]
            if r == "8" or r == top[0] or s == top[1]:
                top = hand.pop(pick - 1)
                print("Crazy eight!" if r == "8" else "Nice!")
            else:
                print("Wrong rank and wrong suit.")
        else:
            print("No card at position", pick)
    if hand:
        print("Time is up, you still have", len(hand), "cards")
    else:
        print("You got rid of everything in", used, "turns. You win")

main()
