import random
print("Welcome to the Pattern Quiz!")
print("----------------------------")
points = 0
for q in range(1, 6):
    a = random.randint(1, 5)
    d = random.randint(2, 4)
    print(f"Question {q}: {a}, {a + d}, {a + 2 * d}, ___")
    ans = int(input("Your answer: "))
    if ans == a + 3 * d:
        print("Thats right! +2 points")
        points += 2
    else:
        print(f"Nope. Hint: it goes up by {d}")
        ans = int(input("Your answer: "))
        if ans == a + 3 * d:
            print("Got it this time! +1 point")
            points += 1
        else:
            print(f"Sorry, it was {a + 3 * d}")
print(f"You scored {points}/10")
if points >= 4:
    print("PASS")
else:
    print("Keep practising")
