import random
total = 0
while True:
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    total += a + b
    print(f"You rolled {a} and {b}. Your total is {total}.")
    if total > 18 or input("Roll again (y/n)? ") != "y":
        break
if total > 18:
    print("You went over 18. You lose.")
else:
    comp = random.randint(1, 6) + random.randint(1, 6) + random.randint(1, 6)
    print(f"The computer's total is {comp}.")
    if total > comp:
        print("You win!")
    elif total < comp:
        print("The computer wins.")
    else:
        print("It is a tie.")
