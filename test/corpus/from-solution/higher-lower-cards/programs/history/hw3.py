from random import randrange
def main():
    cards = [randrange(13) + 1]
    while True:
        print("Current card:", cards[-1])
        print("Type h or l")
        g = input()
        cards.append(randrange(13) + 1)
        print("New card:", cards[-1])
        d = cards[-1] - cards[-2]
        if d == 0 or (d > 0) != (g == "h"):
            break
        print("Right!")
        if len(cards) > 3:
            print("You're on fire!")
    print("Wrong! The cards were", cards)
    print("You scored", len(cards) - 2, "points")
main()
