from random import choice, randint
good = ["Very good!", "Nice work!", "Correct, keep it up!"]
bad = ["No, that's wrong.", "Incorrect.", "Sorry, not right."]
print("~~~ MATH TIME ~~~")
lv = int(input("Choose a difficulty (1, 2 or 3): "))
while lv < 1 or lv > 3:
    print("That is not a valid level!")
    lv = int(input("Choose a difficulty (1, 2 or 3): "))
lo = [0, 10, 100][lv - 1]
hi = [9, 99, 999][lv - 1]
right = 0
for q in range(1, 11):
    a = randint(lo, hi)
    b = randint(lo, hi)
    print("\nQuestion", q, "of 10")
    tries = 0
    while tries < 3:
        if int(input("What is " + str(a) + " + " + str(b) + "? ")) == a + b:
            print(choice(good))
            right += 1
            break
        tries += 1
        print(choice(bad))
    if tries == 3:
        print("It was", a + b)
print(f"\nYou got {right}/10 ({right * 10}%)")
