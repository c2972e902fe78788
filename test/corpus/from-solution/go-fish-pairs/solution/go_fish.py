import random

deck = [rank for rank in range(1, 7) for _ in range(4)]
random.shuffle(deck)
hand = [deck.pop() for _ in range(5)]
computer = [deck.pop() for _ in range(5)]
print("Welcome to Go Fish!")
for turn in range(4):
    print("Your hand:", *sorted(hand))
    rank = int(input("Which rank do you ask for? "))
    while rank not in hand:
        print("You must hold that rank.")
        rank = int(input("Which rank do you ask for? "))
    count = computer.count(rank)
    if count:
        print(f"The computer hands over {count}.")
        hand += [rank] * count
        computer = [card for card in computer if card != rank]
    else:
        print("Go fish!")
        hand.append(deck.pop())
        print(f"You drew a {hand[-1]}.")
print("Final hand:", *sorted(hand))
print("Pairs:", sum(hand.count(rank) // 2 for rank in range(1, 7)))
