# Geography bee
from random import randrange

CARDS = [("Colorado", "Denver"), ("Louisiana", "Baton Rouge"),
         ("Massachusetts", "Boston"), ("New Mexico", "Santa Fe"),
         ("New York", "Albany"), ("Ohio", "Columbus"),
         ("Oregon", "Salem"), ("Texas", "Austin")]


def play_card(round_no, card):
    place, seat = card
    print()
    print(f"--- Round {round_no} ---")
    print(f"Your state is {place}.")
    reply = input("Name its capital city > ").strip()
    if reply.casefold() == seat.casefold():
        print("Yes, you nailed it!")
        return 1
    print(f"Sorry, no. I was looking for {seat}.")
    return 0


print("*" * 30)
print("*     THE GEOGRAPHY BEE      *")
print("*" * 30)
print("Spelling counts, so take your time.")
while True:
    rounds = int(input("Pick a quiz length, 1 to 8 > "))
    if rounds in range(1, 9):
        break
    print("That length won't work. Stay between 1 and 8.")

deck = CARDS[:]
points = 0
for r in range(1, rounds + 1):
    points += play_card(r, deck.pop(randrange(len(deck))))

print()
print("======== REPORT CARD ========")
print(f"Score: {points}/{rounds}")
if points == rounds:
    print("Flawless, not a single miss!")
elif points * 2 >= rounds:
    print("Good enough for a pass.")
else:
    print("Time to hit the books again.")
print("See you next time.")
