import random
card = random.randint(1, 13)
streak = 0
while True:
    print("The card is", card)
    guess = input("Higher or lower? (h/l): ").strip()
    new = random.randint(1, 13)
    print("The next card is", new)
    if (guess == "h" and new > card) or (guess == "l" and new < card):
        streak += 1
        print("Correct! Streak:", streak)
        card = new
    else:
        print("Wrong!")
        break
print("Final streak:", streak)
