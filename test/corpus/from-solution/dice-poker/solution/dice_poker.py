import random


def read_positions():
    while True:
        positions = [int(w) for w in input("Positions to reroll (0 for none): ").split()]
        if positions == [0]:
            return []
        if all(1 <= p <= 5 for p in positions):
            return positions
        print("Positions must be from 1 to 5.")


def hand_name(dice):
    counts = sorted((dice.count(face) for face in set(dice)), reverse=True)
    if counts[0] == 5:
        return "Five of a kind"
    if counts[0] == 4:
        return "Four of a kind"
    if counts == [3, 2]:
        return "Full house"
    if len(counts) == 5 and max(dice) - min(dice) == 4:
        return "Straight"
    if counts[0] == 3:
        return "Three of a kind"
    if counts == [2, 2, 1]:
        return "Two pair"
    if counts[0] == 2:
        return "One pair"
    return "Nothing"


def main():
    dice = [random.randint(1, 6) for _ in range(5)]
    print("Your dice:", *dice)
    for p in read_positions():
        dice[p - 1] = random.randint(1, 6)
    print("Final dice:", *dice)
    print("Hand:", hand_name(dice))


main()
